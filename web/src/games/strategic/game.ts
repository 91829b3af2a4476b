// A card game as this page knows it: the last snapshot, brought up to date by each event.

import type {
  CardCommand,
  CardEvent,
  CardPlayer,
  CardView,
  GameContext,
  Notice,
} from "../../../wire";
import type { Stake } from "../../room/Banners";
import { type Clock, clockFrom } from "../../room/clock";
import { withStatus } from "../../room/presence";

export interface CardGame extends GameContext {
  clock: Clock | null;
  /** The hand as the round began, before any swap or trade. */
  dealt: CardView[];
  /** How many of the last `actions` the player has yet to be shown. */
  untold: number;
  /** At a party, since the player has let the clock run out. */
  isPlayedFor?: boolean;
}

export type Exit = "home" | "bot";

/** What a screen of the game is given. */
export interface Seat {
  game: CardGame;
  busy: boolean;
  send(command: CardCommand): void;
  /** Gives up the seat, and then goes home or to a game against a bot. */
  leave(next: Exit): void;
  /** The party says what comes next, so the table offers no way on or out. */
  isAtParty?: boolean;
}

export function reduce(game: CardGame | null, message: CardEvent | Notice): CardGame | null {
  if (message.event === "game_context") {
    return { ...message, clock: clockFrom(message), dealt: message.hand, untold: 0 };
  }
  return game && { ...game, ...changes(game, message) };
}

export function nameOf(game: CardGame, playerId: number | null): string {
  return game.players.find((player) => player.player_id === playerId)?.pseudo ?? "?";
}

export function isAwaited(game: CardGame): boolean {
  return game.player_id !== undefined && game.waiting_for.includes(game.player_id);
}

export function viewerOf(game: CardGame): CardPlayer | undefined {
  return game.players.find((player) => player.player_id === game.player_id);
}

/** Bots do not mind waiting, so only a game with other people can be lost by staying away. */
export function stakeOf(game: CardGame): Stake {
  const isPlaying = game.phase !== "finished" && viewerOf(game)?.active === true;
  const people = game.players.filter((player) => player.active && !player.is_bot);
  const isAtRisk = isPlaying && game.phase !== "waiting" && people.length > 1;
  return { isPlaying, seatKeptSeconds: isAtRisk ? game.reconnect_seconds : undefined };
}

export function hasCompany(game: CardGame): boolean {
  const people = game.players.filter((player) => !player.is_bot);
  return game.player_id !== undefined && people.length > 1;
}

function changes(game: CardGame, message: CardEvent | Notice): Partial<CardGame> {
  const active = game.players.filter((player) => player.active);
  const ids = (players: CardPlayer[]) => players.map((player) => player.player_id);
  const doneWaitingFor = (id: number) => game.waiting_for.filter((other) => other !== id);
  const changePlayer = (id: number | null, change: (player: CardPlayer) => Partial<CardPlayer>) =>
    game.players.map((one) => (one.player_id === id ? { ...one, ...change(one) } : one));

  switch (message.event) {
    case "player_join": {
      const { player, host_id } = message;
      const known = ids(game.players).includes(player.player_id);
      const expected = game.expected.filter((name) => name !== player.pseudo);
      return { host_id, expected, players: known ? game.players : [...game.players, player] };
    }
    case "player_leave": {
      const { player, host_id } = message;
      const players =
        game.phase === "waiting"
          ? game.players.filter((one) => one.player_id !== player.player_id)
          : changePlayer(player.player_id, () => player);
      return { host_id, players, waiting_for: doneWaitingFor(player.player_id) };
    }
    case "player_status":
      return {
        players: changePlayer(message.player_id, () => ({ connected: message.connected })),
        gone: withStatus(game.gone, message.player_id, message.gone),
      };
    case "game_start":
      return { players: message.players, event_cards: message.event_cards };
    case "round_start": {
      const { round, indicator, round_indicators, hand, event_phase } = message;
      const holders = active.filter((player) => player.event_card_count > 0);
      return {
        round,
        indicator,
        round_indicators,
        hand,
        dealt: hand,
        phase: event_phase ? "event_time" : "game_time",
        waiting_for: ids(event_phase ? holders : active),
        clock: clockFrom(message),
        actions: [],
        revealed: null,
        selected_card_id: null,
      };
    }
    case "event_time_start":
      return { event_cards: message.event_cards, clock: clockFrom(message) };
    case "event_card_played":
      return {
        waiting_for: doneWaitingFor(message.player_id),
        players: changePlayer(message.player_id, (player) => ({
          event_card_count: player.event_card_count - 1,
        })),
      };
    case "event_time_skipped":
    case "card_selected":
      return { waiting_for: doneWaitingFor(message.player_id) };
    case "event_time_end":
      return { phase: "event_resolution", actions: message.actions, waiting_for: [], clock: null };
    case "indicator_changed":
      return { indicator: message.indicator };
    case "hand_updated":
      return { hand: message.hand };
    case "reveal_indicator":
      return { revealed: message };
    case "selection_start": {
      const { indicator } = message;
      return { phase: "game_time", indicator, waiting_for: ids(active), clock: clockFrom(message) };
    }
    case "round_result": {
      const playOf = (id?: number) => message.plays.find((play) => play.player_id === id);
      const spent = playOf(game.player_id)?.card.card_id;
      return {
        phase: "round_result",
        history: [...game.history, message],
        hand: game.hand.filter((card) => card.card_id !== spent),
        players: game.players.map((player) => {
          const { score, streak } = playOf(player.player_id) ?? player;
          return { ...player, score, streak };
        }),
        waiting_for: [],
        clock: null,
      };
    }
    case "game_finish": {
      const { reason, ranking, review, rated, tally, seed } = message;
      return {
        phase: "finished",
        reason,
        ranking,
        review,
        rated,
        tally,
        seed,
        waiting_for: [],
        clock: null,
      };
    }
    case "rematch_offered":
      return { rematch_offers: [...game.rematch_offers, message.player_id] };
    case "stand_in":
      return { isPlayedFor: message.is_on };
    case "clock":
      return { clock: clockFrom(message) };
    default:
      return {};
  }
}
