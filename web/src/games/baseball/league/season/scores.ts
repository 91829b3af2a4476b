import type { ScheduledGame } from "../../../../../wire";

export function winnersFirst({ winner, away_score, home_score }: ScheduledGame): [number, number] {
  const [away, home] = [away_score ?? 0, home_score ?? 0];
  return winner === "home" ? [home, away] : [away, home];
}

/** A game that is given up keeps the score at which it stopped, which may not be the winner's. */
export function isAgainstTheScore(game: ScheduledGame): boolean {
  const [winners, losers] = winnersFirst(game);
  return game.winner !== null && winners <= losers;
}
