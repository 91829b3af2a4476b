// A phone shows only part of the ballpark, so the part that matters is fitted and brought into view.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Drawer } from "./drawers";
import { type Ballgame, isAwaited, isBetweenPlays } from "./game";

const FIELD = ".scoreboard, .decision";
const BESIDE_THE_CARDS = "(min-width: 60rem)";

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

function heightOf(part: string): number {
  return document.querySelector(part)?.getBoundingClientRect().height ?? 0;
}

/** For the style sheet, which gives the diamond whatever height is left. */
function reserve(variable: string, pixels: number): void {
  document.querySelector<HTMLElement>(".ballpark")?.style.setProperty(variable, `${pixels}px`);
}

/** It changes as a phone is turned, but not as its keyboard or its address bar comes and goes. */
function useWidth(): number {
  const [width, setWidth] = useState(innerWidth);
  useEffect(() => {
    const measure = () => setWidth(innerWidth);
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return width;
}

export function useLiveScrolling(game: Ballgame, drawer: Drawer | null): void {
  const question = isAwaited(game) ? game.awaiting : null;
  const width = useWidth();
  useLayoutEffect(() => {
    reserve("--scoreboard-rest", heightOf(".scoreboard") - heightOf(".diamond svg"));
    // Between questions it keeps its room, or the diamond would swell and shrink at each.
    if (question) reserve("--decision-height", heightOf(".decision"));
  }, [game, width]);

  useLayoutEffect(() => show(drawer ? ".drawer" : FIELD), [drawer]);

  // An undo is asked for in the dugout, from where nothing would be seen to change.
  const undos = game.struckPlays.length;
  useLayoutEffect(() => {
    if (undos > 0 && !drawer) show(FIELD);
  }, [undos]);

  useLayoutEffect(() => {
    // The bullpen has the clock in it. With no clock, one who is reading the cards is let be.
    const isInTheBullpen = drawer === "sub" && isBetweenPlays(game);
    const isReporting = drawer === "report" && !question?.proposal;
    if (!question || isInTheBullpen || isReporting) return;
    const isFollowing = !drawer && isPartlyInView(FIELD) && !matchMedia(BESIDE_THE_CARDS).matches;
    if (game.clock || isFollowing || drawer === "report") show(FIELD);
  }, [question, width]);
}

export function useFinalScrolling({ status }: Ballgame): void {
  useLayoutEffect(() => {
    if (status !== "finished") return;
    scrollTo(0, 0);
    show(".final");
  }, [status]);
}
