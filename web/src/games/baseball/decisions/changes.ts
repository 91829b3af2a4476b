// A substitution as it is being drafted.

import type { Change, EnteredRatings, Offer, Position, RosterMember, Side } from "../../../../wire";
import { type Ballgame, battingSide, lineupOf, rangeOf } from "../game";
import { enteredRatings, type Person } from "../ratings/person";
import { FIELD, isPitcher, POSITIONS, positionFaults, runnersOn } from "../terms";
import { t } from "../text";

/** Who comes in: a member of the roster, nobody (he only moves), or a name to be typed. */
export type Incoming = number | "stays" | "typed";

export interface Draft {
  /** In the lineup, where a two-way player has two. */
  place: number;
  incoming: Incoming;
  name: string;
  position: Position;
  /** A typed player's hands and ratings, once any has been changed. */
  copied?: Person;
  /** For a typed player who takes a position at which he has no ratings yet. */
  fielding?: EnteredRatings;
}

/** Those who may still come in, the likeliest for `position` first. */
export function bench(game: Ballgame, side: Side, position: Position): RosterMember[] {
  const playing = lineupOf(game, side).map((slot) => slot.lineup_id);
  const fit = ({ ratings }: RosterMember) =>
    position === "P"
      ? ["starter", "closer", "reliever"].indexOf(ratings.pitching?.role ?? "")
      : -(ratings.fielding[position]?.range ?? 6);
  return game.teams[side].roster
    .filter((one) => !one.used && !playing.includes(one.lineup_id))
    .sort((a, b) => Number(suits(b, position)) - Number(suits(a, position)) || fit(b) - fit(a));
}

export function suits(player: RosterMember, position: Position): boolean {
  return isPitcher(player) === (position === "P");
}

/** Someone off the bench for the man at `place`. */
export function replacing(game: Ballgame, side: Side, place: number, at?: Position): Draft {
  const position = at ?? usualPosition(game, side, place);
  const [likeliest] = bench(game, side, position);
  const mayType = game.league_id === "sba" && !(likeliest && suits(likeliest, position));
  const incoming = mayType ? "typed" : (likeliest?.lineup_id ?? "stays");
  return { place, incoming, name: "", position };
}

function usualPosition(game: Ballgame, side: Side, place: number): Position {
  const slot = lineupOf(game, side)[place];
  if (!slot || place > 8) return "P";
  if (slot.lineup_id === game.state.batter_id) return "PH";
  const isOnBase = runnersOn(game.state).some((runner) => runner.lineup_id === slot.lineup_id);
  return isOnBase ? "PR" : slot.position;
}

/** The likeliest changes: fill what is empty, or else replace the batter or the pitcher. */
export function firstDrafts(game: Ballgame, side: Side, vacancies?: Offer[]): Draft[] {
  const lineup = lineupOf(game, side);
  if (vacancies) {
    const pinch = lineup.flatMap((slot, place) => (POSITIONS.includes(slot.position) ? [] : place));
    return vacancies.map(({ choice }, n) => {
      const draft = replacing(game, side, pinch[n] ?? 0, choice as Position);
      const range = (id?: Incoming) =>
        typeof id === "number" ? rangeOf(game, id, draft.position) : Infinity;
      const fieldsAsWell = range(lineup[draft.place]?.lineup_id) <= range(draft.incoming);
      return choice !== "P" && fieldsAsWell ? { ...draft, incoming: "stays" } : draft;
    });
  }
  const mound = lineup.findIndex((slot) => slot.position === "P");
  const place = battingSide(game) === side ? game.state.batting_order : Math.max(0, mound);
  return [replacing(game, side, place)];
}

/** What is plainly wrong. The finer points of the DH rule are left to the server. */
export function faultsOf(game: Ballgame, side: Side, drafts: Draft[]): string[] {
  const lineup = lineupOf(game, side);
  const names = drafts.map(({ place, incoming }) =>
    typeof incoming === "number" ? incoming : -1 - place,
  );
  const places = drafts.map(({ place }) => place);
  if ([names, places].some((list) => new Set(list).size < list.length))
    return [t("fault.changed_twice")];
  const held = lineup.map(
    (slot, place) => drafts.find((draft) => draft.place === place)?.position ?? slot.position,
  );
  // A pitcher who bats takes the place of the one who did not.
  if (held.slice(0, 9).includes("P")) held.splice(9);
  return positionFaults(held, battingSide(game) === side ? [] : FIELD);
}

export function toChange(game: Ballgame, side: Side, draft: Draft): Change {
  const { place, incoming, name, position, copied, fielding } = draft;
  const out_id = lineupOf(game, side)[place]?.lineup_id ?? 0;
  if (incoming === "stays") return { out_id, position, ratings: fielding };
  if (incoming === "typed" && copied) {
    const { bats, throws } = copied;
    return { out_id, name, position, bats, throws, ratings: enteredRatings(copied, position) };
  }
  if (incoming === "typed") return { out_id, name, position };
  return { out_id, in_id: incoming, position };
}
