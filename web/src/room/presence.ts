/** A snapshot's list of those who are gone, after a `player_status` about `who`. */
export function withStatus<Who>(gone: Who[], who: Who | null, isGone: boolean): Who[] {
  const others = gone.filter((one) => one !== who);
  return isGone && who !== null ? [...others, who] : others;
}

export type Presence = "present" | "away" | "gone";

export function presenceOf(isConnected: boolean, isGone: boolean): Presence {
  if (isGone) return "gone";
  return isConnected ? "present" : "away";
}
