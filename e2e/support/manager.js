// A baseball client made of nothing but the stock socket.io-client.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { io } from "socket.io-client";

/** What each side claims that its cards say, over and over. Only the home side hits home runs. */
const SCRIPTS = {
  away: ["x_check SS", "single_1", "x_check CF", "strikeout", "groundball_a 2B", "x_check C"],
  home: ["x_check 3B", "walk", "homerun", "single_uncapped RF", "flyout_bq LF", "popout"],
};

export class Manager {
  /** Every event, in the order in which it came. */
  heard = [];
  #readings = 0;

  constructor(t, server, gameId, options) {
    this.gameId = gameId;
    this.socket = io(server.url, { forceNew: true, reconnection: false, ...options });
    this.socket.onAny((_, message) => this.heard.push(message));
    t.after(() => this.socket.disconnect());
  }

  get transport() {
    return this.socket.io.engine.transport.name;
  }

  events(name) {
    return this.heard.filter((message) => message.event === name);
  }

  /** Sends a command, and gives what its acknowledgement callback is called with. */
  async ask(event, fields) {
    const id = randomUUID();
    const answer = await this.socket.emitWithAck(event, { game_id: this.gameId, id, ...fields });
    assert.equal(answer.id, id);
    return answer;
  }

  async do(event, fields) {
    const answer = await this.ask(event, fields);
    assert.equal(answer.event, "ack", `${event} ${JSON.stringify(fields)}: ${answer.message}`);
  }

  /** Answers all that `side` is asked, and gives the game's last event. Null only listens. */
  play(side) {
    return new Promise((ended, failed) => {
      this.socket.on("awaiting", (awaiting) => {
        if (awaiting.side !== side) return;
        const [event, fields] = this.#answer(awaiting);
        this.do(event, { ...fields, play_number: awaiting.play_number }).catch(failed);
      });
      this.socket.on("game_ended", ended);
      this.socket.on("disconnect", (why) => failed(new Error(`Disconnected: ${why}`)));
    });
  }

  #answer({ decision, side, options }) {
    switch (decision) {
      case "defense":
        return ["set_defense", { infield: "normal" }];
      case "roll":
        return ["roll_dice", {}];
      case "outcome": {
        const script = SCRIPTS[side];
        const [outcome, hit_location] = script[this.#readings++ % script.length].split(" ");
        return ["submit_manual_outcome", { outcome, hit_location }];
      }
      case "advance":
      case "throw":
        return ["decide", { choice: options[0].choice }];
      case "proposal":
        return ["answer", { accept: true }];
      default:
        return ["decide", { choice: "auto" }];
    }
  }
}
