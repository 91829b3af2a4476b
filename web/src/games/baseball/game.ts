// A ballgame as this page knows it: the last snapshot, brought up to date by each event.

import type {
  BaseballCommand,
  BaseballEvent,
  BaseballPlay,
  GameState,
  Half,
  Notice,
  Position,
  Refusal,
  RosterMember,
  Side,
  SlotView,
  TeamView,
} from "../../../wire";
import { type Clock, clockFrom } from "../../room/clock";
import { withStatus } from "../../room/presence";

type Aside = "no_jump" | "lineup_changed" | "answered" | "time_called" | "rolled";

export type Ballgame = GameState & {
  clock: Clock | null;
  /** How many snapshots have come. Each may stand for plays that were missed. */
  snapshots: number;
  heardPlays: BaseballPlay[];
  struckPlays: number[];
  /** The play before which the side in the field last called time. */
  timeCalledFor: number | null;
  /** What has happened since the last play, short of being one. */
  aside: Extract<BaseballEvent, { event: Aside }> | null;
};

/** What a screen of the game is given. */
export interface Seat {
  gameId: string;
  game: Ballgame;
  busy: boolean;
  /** Why the play that this manager last reported cannot have happened. */
  impossiblePlay: Refusal | null;
  send(command: BaseballCommand): void;
}

export const SIDES: Side[] = ["away", "home"];

export function otherSide(side: Side): Side {
  return side === "away" ? "home" : "away";
}

export function sideAtBat(half: Half): Side {
  return half === "top" ? "away" : "home";
}

export function battingSide({ state }: Ballgame): Side {
  return sideAtBat(state.half);
}

export function lineupOf(game: Ballgame, side: Side): SlotView[] {
  return game[`${side}_lineup`];
}

export function member({ teams }: Ballgame, id?: number | null): RosterMember | undefined {
  return [...teams.away.roster, ...teams.home.roster].find((one) => one.lineup_id === id);
}

export function nameOf(game: Ballgame, id?: number | null): string {
  return member(game, id)?.name ?? "—";
}

/** 1 is best. A man with no rating there is average, unless his card shows that he is out of place. */
export function rangeOf(game: Ballgame, id: number, position: Position): number {
  const player = member(game, id);
  const fielding = player?.ratings.fielding ?? {};
  const isKnown = game.league_id === "pd" && (player?.has_card || Object.keys(fielding).length > 0);
  return fielding[position]?.range ?? (isKnown ? 5 : 3);
}

/** Two people, of whom at least one reads his own cards. */
export function isManualBetweenPeople({ teams }: Ballgame): boolean {
  return (
    SIDES.every((side) => !teams[side].manager.is_bot) && !(teams.away.auto && teams.home.auto)
  );
}

export function isAwaited(game: Ballgame): boolean {
  return game.awaiting?.side === game.side;
}

export function isBetweenPlays({ awaiting }: Ballgame): boolean {
  return !awaiting || ["lineup", "defense", "roll"].includes(awaiting.decision);
}

/** The play whose dice have yet to be rolled. */
function nextRoll(game: Ballgame): number {
  return game.state.play_number + (isBetweenPlays(game) ? 0 : 1);
}

export function mayCallTime(game: Ballgame): boolean {
  const isFielding = game.side === otherSide(battingSide(game));
  return isFielding && !isAwaited(game) && game.timeCalledFor !== nextRoll(game);
}

export function reduce(game: Ballgame | null, message: BaseballEvent | Notice): Ballgame | null {
  if (message.event !== "game_state") return game && { ...game, ...changes(game, message) };
  return {
    ...message,
    clock: message.awaiting && clockFrom(message.awaiting),
    snapshots: (game?.snapshots ?? 0) + 1,
    heardPlays: game?.heardPlays ?? [],
    struckPlays: game?.struckPlays ?? [],
    timeCalledFor: game?.timeCalledFor ?? null,
    aside: null,
  };
}

/** Whatever was being waited for is over; an `awaiting` follows if a person is next. */
const DECIDED = { awaiting: null, clock: null };

function changes(game: Ballgame, message: BaseballEvent | Notice): Partial<Ballgame> {
  const changeTeam = (side: Side, change: Partial<TeamView>) => ({
    teams: { ...game.teams, [side]: { ...game.teams[side], ...change } },
  });
  switch (message.event) {
    case "awaiting":
      return { awaiting: message, clock: clockFrom(message) };
    case "clock":
      return { clock: clockFrom(message) };
    case "dice_rolled":
      return { pending_roll: message, aside: null };
    case "play_resolved":
      return {
        ...DECIDED,
        state: message.state,
        last_play: message,
        heardPlays: [...game.heardPlays, message],
        rolls: [],
        pending_roll: null,
        aside: null,
      };
    case "rolled":
      return { rolls: [...game.rolls, message], aside: message };
    case "pace_set": {
      const isTakenOver = message.coach_until !== null && game.awaiting?.decision !== "outcome";
      return { ...(isTakenOver && DECIDED), pace: message };
    }
    case "no_jump":
      return { ...DECIDED, aside: message };
    case "lineup_changed":
      return {
        ...DECIDED,
        ...changeTeam(message.side, { roster: message.roster, name: message.team_name }),
        [`${message.side}_lineup`]: message.lineup,
        state: message.state,
        aside: message,
      };
    case "defense_set": {
      const { infield, hold_runners } = message;
      return { ...DECIDED, state: { ...game.state, infield, hold_runners } };
    }
    case "answered": {
      const struck = message.struck_play_number;
      const undone =
        struck === null ? {} : { last_play: null, struckPlays: [...game.struckPlays, struck] };
      return { ...DECIDED, ...undone, state: message.state, aside: message };
    }
    case "time_called":
      return { aside: message, timeCalledFor: nextRoll(game) };
    case "orders_set":
      return { ask_defense: message.ask_defense };
    case "manager_changed":
      return changeTeam(message.side, { manager: message.manager });
    case "player_status": {
      const { manager } = game.teams[message.side];
      return {
        ...changeTeam(message.side, { manager: { ...manager, connected: message.connected } }),
        gone: withStatus(game.gone, message.side, message.gone),
      };
    }
    case "rematch_offered":
      return { rematch_offers: [...game.rematch_offers, message.side] };
    case "game_ended": {
      const { reason, winner, rated, seed, series } = message;
      const ending = { reason, winner, rated, seed, series };
      return { ...DECIDED, ...ending, status: "finished", pending_roll: null };
    }
    default:
      return {};
  }
}
