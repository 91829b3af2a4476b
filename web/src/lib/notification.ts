// Telling a player whose tab is hidden that their turn has come.

import { stored } from "./storage";

export const wantsNotifications = stored<boolean>("notifications");

/** Safari on a phone has none, and no browser has them without HTTPS. */
export const HAS_NOTIFICATIONS = isSecureContext && "Notification" in window;

/** Gives nothing where the browser shows none: Chrome on a phone refuses only when asked to. */
export function notify(title: string, body: string): Notification | undefined {
  if (!HAS_NOTIFICATIONS || Notification.permission !== "granted") return undefined;
  try {
    const notification = new Notification(title, { body, tag: location.pathname });
    notification.onclick = () => window.focus();
    return notification;
  } catch {
    return undefined;
  }
}
