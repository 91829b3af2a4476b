// A table of four at Super Strategic: one player in a browser, and three rivals on bare sockets.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import WebSocket from "ws";

/** As long as a name may be, with nowhere to break. */
export const LONG_NAMES = [
  "Maximiliennedelamontagne",
  "Wolfgangamadeusmozartino",
  "Bartholomewmountbattenia",
  "WWWWWWWWWWWWMMMMMMMMMMMM",
];
const MOST_DEALS = 400;

class Player extends EventEmitter {
  #heard = [];

  constructor(url, name) {
    super();
    this.name = name;
    this.socket = new WebSocket(`${url}/${name}`);
    this.socket.on("message", (data) => {
      this.#heard.push(JSON.parse(data));
      this.emit("heard");
    });
  }

  /** The first event of that name that has not been taken yet. */
  async next(name) {
    for (;;) {
      const place = this.#heard.findIndex(({ event }) => event === name);
      if (place >= 0) return this.#heard.splice(place, 1)[0];
      await once(this, "heard");
    }
  }

  send(event, fields) {
    this.socket.send(JSON.stringify({ event, ...fields }));
  }
}

/** Deals until, in some order of the seats, each holds the event cards `wanted` of it. */
export async function deal(server, wanted, settings) {
  for (let deals = 0; deals < MOST_DEALS; deals++) {
    const request = { mode: "private", max_players: 4, ...settings };
    const { room_id } = await server.post("/super_strategic/create_room", request);
    const url = `${server.url.replace("http", "ws")}/super_strategic/ws/${room_id}`;
    const players = LONG_NAMES.map((name) => new Player(url, name));
    for (const player of players) {
      const { player_id, token } = await player.next("game_context");
      const { event_cards } = await player.next("game_start");
      const { hand } = await player.next("round_start");
      Object.assign(player, { room_id, player_id, token, event_cards, hand });
    }
    const cast = wanted.map((cards) => {
      const holds = (one) => cards.every((card) => one.event_cards.includes(card));
      const place = players.findIndex(holds);
      return place < 0 ? undefined : players.splice(place, 1)[0];
    });
    if (cast.every(Boolean)) return [...cast, ...players];
    for (const player of [...cast, ...players]) player?.socket.close();
  }
  assert.fail(`No deal gave ${JSON.stringify(wanted)}.`);
}

/** The page takes this player's seat over. */
export async function sitAs(page, { room_id, player_id, name, token }) {
  const player = JSON.stringify({ player_id, pseudo: name, token });
  await page.evaluate((text) => localStorage.setItem("rumpus:player", text), player);
  await page.goto(`/play/super_strategic/${room_id}`);
  await page.locator(".event-cards").waitFor();
}

export const eventCard = (page, type) => page.locator(`.event-card[data-type="${type}"]`);
