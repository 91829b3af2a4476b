import type { About } from "../../wire";

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

/** Where other people reach this server, with no slash at its end. */
export function publicOrigin(about?: About): string {
  return (about?.public_url ?? location.origin).replace(/\/$/, "");
}

/** Whether only this computer could follow a link there. */
export function isLoopback(url: string): boolean {
  return LOOPBACK.test(new URL(url).hostname);
}
