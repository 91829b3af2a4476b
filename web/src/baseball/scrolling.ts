// A phone shows only part of the ballpark, so the page is moved to the part that matters.

import { useLayoutEffect } from "preact/hooks";
import type { Drawer } from "./drawers";
import { type Ballgame, isAwaited, isBetweenPlays } from "./game";

const FIELD = ".scoreboard, .decision";

/** Moves no further than it must. Where they do not all fit, the last one wins. */
function show(parts: string): void {
  for (const part of document.querySelectorAll(parts)) part.scrollIntoView({ block: "nearest" });
}

function isPartlyInView(parts: string): boolean {
  return [...document.querySelectorAll(parts)].some((part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
}

export function useLiveScrolling(game: Ballgame, drawer: Drawer | null): void {
  useLayoutEffect(() => show(drawer ? ".drawer" : FIELD), [drawer]);

  const question = isAwaited(game) ? game.awaiting : null;
  useLayoutEffect(() => {
    // The bullpen has the clock in it. With no clock, one who is reading further down is let be.
    const isInTheBullpen = drawer === "sub" && isBetweenPlays(game);
    if (!question || isInTheBullpen) return;
    if (game.clock || (!drawer && isPartlyInView(FIELD))) show(FIELD);
  }, [question]);
}

export function useFinalScrolling({ status }: Ballgame): void {
  useLayoutEffect(() => {
    if (status !== "finished") return;
    scrollTo(0, 0);
    show(".final");
  }, [status]);
}
