import { useEffect } from "preact/hooks";
import { notify, wantsNotifications } from "../lib/notification";
import { playSound } from "../lib/sound";
import { t } from "../text";

/** Names the tab. While the game waits for this player, it flags the tab and alerts them. */
export function useTitle(screen: string, yourTurn = false): void {
  useEffect(() => {
    document.title = `${yourTurn ? `● ${t("your_turn")}` : screen} · Rumpus`;
  }, [screen, yourTurn]);

  useEffect(() => {
    if (!yourTurn) return;
    playSound("turn");
    const isWanted = document.hidden && wantsNotifications.get();
    const notification = isWanted ? notify(t("your_turn"), screen) : undefined;
    return () => notification?.close();
  }, [yourTurn]);
}
