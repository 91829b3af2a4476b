// Which of a manager's forms is open. One shuts once what it was opened for is done, or is past.

import { useEffect } from "preact/hooks";
import { useDraft } from "./drafts";
import { type Ballgame, battingSide, lineupOf, type Seat } from "./game";

export type Drawer = "sub" | "correction" | "orders" | "report";

export interface Drawers {
  open: Drawer | null;
  toggle(drawer: Drawer): void;
}

export function purposeOf(drawer: Drawer, game: Ballgame): string {
  const { side, state } = game;
  const batter = battingSide(game) === side && state.batter_id;
  return {
    sub: JSON.stringify([state.inning, batter, side && lineupOf(game, side)]),
    correction: `${state.play_number}`,
    report: `${state.play_number}`,
    orders: "",
  }[drawer];
}

export function useDrawers({ game, gameId }: Seat): Drawers {
  type Opened = { drawer: Drawer; purpose: string } | null;
  const [opened, setOpened] = useDraft<Opened>("drawer", gameId, () => null);
  const open = opened && opened.purpose === purposeOf(opened.drawer, game) ? opened.drawer : null;
  useEffect(() => {
    if (!open) setOpened(null);
  }, [open]);
  return {
    open,
    toggle: (drawer) =>
      setOpened(open === drawer ? null : { drawer, purpose: purposeOf(drawer, game) }),
  };
}
