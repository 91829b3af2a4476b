// A manager who does anything that the rules allow, so that the unusual comes up in every game.

import assert from "node:assert/strict";
import { Manager } from "../support/manager.js";
import { chance, pick } from "./random.js";
import { anyReport } from "./reports.js";

/** Most reports made at random are impossible. */
const MOST_REPORTS_TRIED = 30;
const AWKWARD_NAMES = ['"Oil Can" Boyd', "Griffey, Jr.", "=1+1", "王 貞治", 'x",1,1,1', "<b>Peña"];

export class Meddler extends Manager {
  #side;
  #lineup;
  #roster;
  #state;
  #typed = 0;

  /** `habits` are `{typesNames, corrects, reports}`. */
  constructor(t, server, gameId, side, habits) {
    super(t, server, gameId, { transports: ["websocket"] });
    this.#side = side;
    this.habits = habits;
    this.socket.onAny((event, message) => {
      this.#state = message.state ?? this.#state;
      if (event === "game_state") {
        this.#lineup = message[`${side}_lineup`];
        this.#roster = message.teams[side].roster;
      } else if (event === "lineup_changed" && message.side === side) {
        this.#lineup = message.lineup;
        this.#roster = message.roster;
      }
    });
  }

  /** Answers all that his side is asked, until the game ends. */
  play() {
    return new Promise((ended, failed) => {
      this.socket.on("awaiting", (awaiting) => {
        if (awaiting.side === this.#side) this.#respond(awaiting).catch(failed);
      });
      this.socket.on("game_ended", ended);
      this.socket.on("disconnect", (why) => failed(new Error(`Disconnected: ${why}`)));
    });
  }

  async #respond(awaiting) {
    // A whim that is taken brings a new question. One that is refused leaves this one open.
    const whim = ["roll", "defense"].includes(awaiting.decision) && this.#whim(awaiting.decision);
    if (whim && (await this.ask(...whim)).event === "ack") return;
    const mayReport = this.habits.reports && awaiting.decision === "roll";
    if (mayReport && chance(0.4) && (await this.#report())) return;
    await this.do(...this.#answer(awaiting));
  }

  async #report() {
    for (let tries = 0; tries < MOST_REPORTS_TRIED; tries++) {
      const answer = await this.ask("report_play", anyReport(this.#state));
      if (answer.event === "ack") return true;
      assert.equal(answer.code, "illegal_move", answer.message);
    }
    return false;
  }

  #answer({ decision, options }) {
    const offer = pick(options);
    switch (decision) {
      case "defense": {
        const infield = pick(["normal", "normal", "in", "corners_in"]);
        const hold_runners = [1, 2].filter((base) => this.#state.on_base_code & base);
        return ["set_defense", { infield, hold_runners, intentional_walk: chance(0.03) }];
      }
      case "roll": {
        const kind = pick(["swing", "swing", "swing", "steal", "squeeze", "hit_and_run", "any"]);
        const wanted = kind === "any" ? offer : pick(options.filter((one) => one.choice === kind));
        return ["roll_dice", { action: wanted?.choice, from_base: wanted?.from_base }];
      }
      case "outcome": {
        const { outs, on_base_code } = this.#state;
        const canBeTriple = outs === 0 && ![0, 1, 2, 4].includes(on_base_code);
        if (canBeTriple && chance(0.15))
          return ["submit_manual_outcome", { outcome: "lineout_max" }];
        // Most readings are outs, or the game would go on all night.
        const kind = pick([/x_check/, /x_check/, /ground/, /out/, /single|walk/, /./]);
        const { choice, hit_locations } = pick(options.filter((one) => kind.test(one.choice)));
        // Only the catcher's chart has pop-ups.
        const places = choice === "x_check" && chance(0.3) ? ["C"] : (hit_locations ?? []);
        return ["submit_manual_outcome", { outcome: choice, hit_location: pick(places) }];
      }
      case "proposal":
        return ["answer", { accept: true }];
      case "lineup":
        return ["decide", { choice: "auto" }];
      default:
        return ["decide", { choice: offer.choice }];
    }
  }

  #whim(decision) {
    if (chance(0.02)) return ["propose", { undo: true }];
    if (this.habits.corrects && chance(0.15))
      return ["propose", { correction: this.#correction() }];
    const isBatting = decision === "roll";
    if (!chance(isBatting ? 0.08 : 0.3)) return null;
    const changes = pick(isBatting ? this.#changesAtBat() : this.#changesInTheField());
    return changes.every((change) => change.out_id) && ["substitute", { changes }];
  }

  #changesAtBat() {
    const { batter_id, on_first_id, on_second_id, on_third_id } = this.#state;
    return [
      [{ out_id: batter_id, ...this.#newcomer() }],
      [{ out_id: on_second_id ?? on_first_id ?? on_third_id, ...this.#newcomer() }],
      [{ out_id: batter_id, in_id: this.#at("P") }],
    ];
  }

  #changesInTheField() {
    const fielders = this.#lineup.filter(({ position }) => !["P", "DH"].includes(position));
    const [one, other] = [pick(fielders), pick(fielders)];
    const [pitcher, dh] = [this.#at("P"), this.#at("DH")];
    const relief = [{ out_id: pitcher, ...this.#newcomer(), position: "P" }];
    const move = (out_id, position) => ({ out_id, position });
    const replace = (out_id, position) => ({ out_id, position, ...this.#newcomer() });
    return [
      relief,
      relief,
      relief,
      [replace(one.lineup_id, one.position)],
      [move(one.lineup_id, other.position), move(other.lineup_id, one.position)],
      [move(one.lineup_id, "P"), move(pitcher, one.position)],
      [replace(one.lineup_id, "P"), replace(pitcher, one.position)],
      [move(dh, one.position), replace(one.lineup_id, "P")],
      [move(dh, one.position), { out_id: one.lineup_id, in_id: pitcher, position: "P" }],
      [move(one.lineup_id, "P"), replace(dh, one.position)],
    ];
  }

  #correction() {
    const { outs, away_score, batter_id } = this.#state;
    const men = this.#lineup.slice(0, 9).filter(({ lineup_id }) => lineup_id !== batter_id);
    const onBase = ["first", "second", "third"].map((bag) => this.#state[`on_${bag}_id`]);
    const bases = [1, 2, 3].filter(() => chance(0.5));
    const ids = [...onBase.filter(Boolean), pick(men).lineup_id, pick(men).lineup_id];
    const runners = bases.slice(0, ids.length).map((base, n) => ({ base, lineup_id: ids[n] }));
    const more = pick([{}, { outs: outs + 1 }, { outs: 0 }, { away_score: away_score + 1 }]);
    return { runners, ...more };
  }

  #at(position) {
    return this.#lineup.find((slot) => slot.position === position)?.lineup_id;
  }

  #newcomer() {
    if (this.habits.typesNames) return { name: `${pick(AWKWARD_NAMES)} ${++this.#typed}` };
    const isPlaying = (member) => this.#lineup.some((slot) => slot.lineup_id === member.lineup_id);
    const bench = this.#roster.filter((member) => !member.used && !isPlaying(member));
    return { in_id: pick(bench)?.lineup_id };
  }
}

export function typedLineup(hasDh) {
  const positions = ["C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", ...(hasDh ? ["DH"] : []), "P"];
  // Poor fielders and a wild battery, for the plays that good ones seldom give up.
  const ratings = { range: 5, balk: 10, passed_ball: 10 };
  return positions.map((position, n) => ({
    name: AWKWARD_NAMES[n] ?? `Jo ${position}`,
    position,
    ratings,
  }));
}
