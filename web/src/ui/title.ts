import { useEffect } from "preact/hooks";
import { t } from "../text";

/** Names the tab, and flags it while the game waits for this player. */
export function useTitle(screen: string, yourTurn = false): void {
  useEffect(() => {
    document.title = `${yourTurn ? `● ${t("your_turn")}` : screen} · Rumpus`;
  }, [screen, yourTurn]);
}
