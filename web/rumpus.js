// A client for any game on a Rumpus server. It talks to the server that it was imported from.

/**
 * @typedef {{ event: string, [field: string]: any }} Message
 * @typedef {{ player_id: number, pseudo: string, token: string }} Player
 * @typedef {{ code: string, message: string, reason?: string, values?: object }} Refusal
 * @typedef {"connecting" | "connected" | "reconnecting" | "paused" | "quarantined" | "closed"} Status
 * @typedef {object} Listeners
 * @property {(message: Message) => void} [onEvent] Hears all but `pong` and the answers to `send`.
 * @property {(status: Status, refusal?: Refused) => void} [onStatus] With the cause, if one was given.
 */

const SERVER = new URL(import.meta.url).origin;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
const RESEND_MS = 1500;
/** A socket that is quiet for this long is pinged, and then has as long again to answer. */
const PATIENCE_MS = 10_000;
/** What a room may say at any time, so also between `joined` and the snapshot. */
const NOTICES = [
  "joined",
  "ack",
  "error",
  "pong",
  "clock",
  "room_status",
  "room_moved",
  "stand_in",
];

/** The server's refusal, as an error. */
export class Refused extends Error {
  /** @param {Refusal} refusal */
  constructor({ code, message, reason, values }) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.values = values;
  }
}

/** Stands in for `localStorage` where the browser refuses it. */
const unstored = new Map();

/** @param {string} name */
function keyOf(name) {
  // On the server's own pages, this is the player that the bundled client knows too.
  return SERVER === location.origin ? `rumpus:${name}` : `rumpus:${name}@${SERVER}`;
}

/** @param {string} name */
function recall(name) {
  try {
    return unstored.get(name) ?? JSON.parse(localStorage.getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}

/** @type {<T>(name: string, value: T) => T} */
function remember(name, value) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    unstored.set(name, value);
  }
  return value;
}

/** Not `crypto.randomUUID`, which a page served over plain http does not have. */
function randomId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * Calls any route, as this browser's player if there is one.
 * @type {(method: string, path: string, body?: object) => Promise<any>}
 */
export async function request(method, path, body) {
  const headers = new Headers({ accept: "application/json" });
  if (body) headers.set("content-type", "application/json");
  if (player()) headers.set("authorization", `Bearer ${player()?.token}`);
  const response = await fetch(`${SERVER}${path}`, { method, headers, body: JSON.stringify(body) });
  if (response.status === 204) return undefined;
  if (response.ok) return response.json();
  // A proxy's own error page is not JSON.
  const outage = { code: "unavailable", message: `The server answered ${response.status}.` };
  throw new Refused(await response.json().catch(() => outage));
}

/** @returns {Player | null} Who this browser is, once `signIn` has been called in it. */
export function player() {
  return recall("player");
}

/**
 * Renames this browser's player, or makes one if the server knows of none.
 * @type {(pseudo: string) => Promise<Player>}
 */
export async function signIn(pseudo) {
  const known = player();
  const renamed = known && (await request("PATCH", "/players/me", { pseudo }).catch(ifForgotten));
  const person = renamed ?? (await request("POST", "/players", { pseudo }));
  return remember("player", { ...known, ...person });
}

/** @param {unknown} error */
function ifForgotten(error) {
  if (error instanceof Refused && error.code === "bad_token") return null;
  throw error;
}

/** If the server has forgotten this browser's player, makes one of that name and gives true. */
async function renewPlayer() {
  const known = player();
  if (!known || (await request("GET", "/players/me?limit=1").catch(ifForgotten))) return false;
  remember("player", await request("POST", "/players", { pseudo: known.pseudo }));
  return true;
}

/** @type {(gameType: string, options?: object) => Promise<{ room_id: string, code: string }>} */
export function createRoom(gameType, options) {
  return request("POST", "/rooms", { game_type: gameType, options });
}

/**
 * Join it at once: the place is held for 10 seconds.
 * @type {(gameType: string, options?: object) => Promise<{ room_id: string }>}
 */
export function findMatch(gameType, options) {
  return request("POST", "/matches", { game_type: gameType, options });
}

/** @type {(code: string) => Promise<{ room_id: string, game_type: string, path: string }>} */
export function findByCode(code) {
  return request("GET", `/join/${encodeURIComponent(code)}`);
}

/**
 * Takes a seat as this browser's player, or the seat that `invite` is for.
 * @param {string} roomId
 * @param {Listeners & { invite?: string, lang?: string }} [settings]
 */
export function join(roomId, settings = {}) {
  if (!player() && !settings.invite && !recall(`seat:${roomId}`)) {
    throw new Error("Call signIn(pseudo) before join, or pass an invite.");
  }
  return new Room(roomId, false, settings);
}

/** @type {(roomId: string, settings?: Listeners & { lang?: string }) => Room} */
export function watch(roomId, settings = {}) {
  return new Room(roomId, true, settings);
}

/** A place in a room, which outlasts its sockets and follows the players to their next room. */
class Room {
  /** @type {Status} */
  status = "connecting";
  /** @type {number | null} Null for a spectator, and until `joined`. */
  seat = null;
  #isWatching;
  #settings;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {"dialling" | "joined" | "drawn"} `drawn` once the snapshot has come. */
  #stage = "dialling";
  /** @type {{ command: Message, resolve: () => void, reject: (error: Refused) => void }[]} */
  #unanswered = [];
  /** @type {{ ms: number, heardAt: number, isHeld: boolean } | null} */
  #clock = null;
  #followsRematch = false;
  #retryMs = FIRST_RETRY_MS;
  #socketTimer = 0;
  #commandTimer = 0;
  #listening = new AbortController();

  /**
   * @param {string} id
   * @param {boolean} isWatching
   * @param {Listeners & { invite?: string, lang?: string }} settings
   */
  constructor(id, isWatching, settings) {
    this.id = id;
    this.#isWatching = isWatching;
    this.#settings = { ...settings };
    const { signal } = this.#listening;
    // A change of network ends a socket, and sleep stops the page's time. Neither says so.
    addEventListener("online", () => this.#retry(), { signal });
    let sleptMs = Date.now() - performance.now();
    const wake = () => {
      const before = sleptMs;
      sleptMs = Date.now() - performance.now();
      if (Math.abs(sleptMs - before) > 1000) this.#retry();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    this.#open();
  }

  /**
   * Has a command carried out once, in its turn, whatever is lost on the way.
   * @param {Message} command
   * @returns {Promise<void>} Rejected with a `Refused` if the command changed nothing.
   */
  send(command) {
    return new Promise((resolve, reject) => {
      if (this.status === "closed") return reject(closed());
      if (command.event === "rematch") this.#followsRematch = true;
      this.#unanswered.push({ command: { ...command, id: randomId() }, resolve, reject });
      if (this.#unanswered.length === 1) this.#sendNext();
    });
  }

  /** What the running clock has left, by this page's steady time. Null if there is no clock. */
  remainingMs() {
    if (!this.#clock) return null;
    const { ms, heardAt, isHeld } = this.#clock;
    return isHeld ? ms : Math.max(0, ms - (performance.now() - heardAt));
  }

  /** Disconnects for good. It does not give up the seat. */
  close() {
    this.#stop();
  }

  #open() {
    const url = new URL(`${SERVER.replace("http", "ws")}/rooms/${encodeURIComponent(this.id)}/ws`);
    if (this.#settings.lang) url.searchParams.set("lang", this.#settings.lang);
    const socket = new WebSocket(url);
    socket.onopen = () => socket.send(JSON.stringify({ event: "join", ...this.#credentials() }));
    socket.onmessage = ({ data }) => this.#socket === socket && this.#hear(JSON.parse(data));
    socket.onclose = () => this.#socket === socket && this.#retry();
    this.#socket = socket;
    this.#after(PATIENCE_MS, () => this.#retry());
  }

  #credentials() {
    if (this.#isWatching) return {};
    const { invite } = this.#settings;
    const { seat_token, id = randomId() } = recall(`seat:${this.id}`) ?? {};
    if (seat_token) return { seat_token };
    // An invite works once. Only a repeat with the same id gets a lost seat token again.
    return { token: player()?.token, ...(invite && remember(`seat:${this.id}`, { invite, id })) };
  }

  /** @param {Message} message */
  #hear(message) {
    const { event } = message;
    this.#after(PATIENCE_MS, () => {
      this.#socket?.send('{"event":"ping"}');
      this.#after(PATIENCE_MS, () => this.#retry());
    });
    if (event === "pong") return;
    if (event === "ack") return this.#settle(message.id);
    if (event === "error")
      return this.#refused(new Refused(/** @type {any} */ (message)), message.id);
    if (event === "room_moved") return this.#move(message);
    if (message.seat_token) remember(`seat:${this.id}`, { seat_token: message.seat_token });
    if ("remaining_ms" in message) {
      const { remaining_ms: ms, clock_held: isHeld } = message;
      this.#clock = ms === null ? null : { ms, isHeld, heardAt: performance.now() };
    }
    if (event === "joined") {
      this.seat = message.seat;
      if (this.#stage === "dialling") this.#stage = "joined";
    } else if (event === "room_status") {
      this.#report(message.status === "running" ? "connected" : message.status);
    } else if (this.#stage === "joined" && !NOTICES.includes(event)) {
      // The rematch was agreed while this page was cut off.
      const room_id = message.rematch_room_id;
      if (room_id && this.#followsRematch) return this.#move({ event: "room_moved", room_id });
      this.#followsRematch ||= this.seat === null && !room_id;
      this.#stage = "drawn";
      this.#retryMs = FIRST_RETRY_MS;
      this.#sendNext();
      this.#report("connected");
    }
    this.#settings.onEvent?.(message);
  }

  /** @param {Message} message */
  #move(message) {
    // The last game's seat token is good in its rematch too.
    const seat_token = message.seat_token ?? recall(`seat:${this.id}`)?.seat_token;
    if (seat_token && !this.#isWatching) remember(`seat:${message.room_id}`, { seat_token });
    this.#hangUp();
    for (const { command, resolve, reject } of this.#unanswered.splice(0)) {
      if (command.event === "rematch") resolve();
      else reject(new Refused({ code: "stale", message: "The players are in another room now." }));
    }
    this.id = message.room_id;
    this.#settings.invite = undefined;
    this.#followsRematch = false;
    this.#clock = null;
    this.#open();
    this.#report("connecting");
    this.#settings.onEvent?.(message);
  }

  /** @type {(refusal: Refused, id: string | null) => void} */
  #refused(refusal, id) {
    const { code } = refusal;
    if (code === "replaced" || code === "unseated") {
      this.#stop(refusal);
    } else if (this.#stage === "drawn") {
      // Sent again, a command that broke the room would break it until it is quarantined.
      const isFinal = code !== "unavailable" || refusal.reason === "faulted_on_this";
      if (isFinal) this.#settle(id, refusal);
      else this.#sendNextAfter(RESEND_MS);
    } else if (code === "unavailable" || code === "rate_limited") {
      this.#retry(refusal);
    } else if (code === "bad_token") {
      this.#hangUp();
      renewPlayer().then(
        (isNew) => (isNew ? this.#retry() : this.#stop(refusal)),
        () => this.#retry(),
      );
    } else {
      this.#stop(refusal);
    }
  }

  #sendNext() {
    clearTimeout(this.#commandTimer);
    const [next] = this.#unanswered;
    if (!next || this.#stage !== "drawn") return;
    this.#socket?.send(JSON.stringify(next.command));
    this.#sendNextAfter(PATIENCE_MS);
  }

  /** @param {number} ms */
  #sendNextAfter(ms) {
    clearTimeout(this.#commandTimer);
    this.#commandTimer = window.setTimeout(() => this.#sendNext(), ms);
  }

  /** @type {(id: string | null, refusal?: Refused) => void} */
  #settle(id, refusal) {
    const [first] = this.#unanswered;
    if (!first || first.command.id !== id) return;
    this.#unanswered.shift();
    if (refusal) first.reject(refusal);
    else first.resolve();
    this.#sendNext();
  }

  /**
   * Gives up this socket, and tries another after a growing, scattered delay.
   * @param {Refused} [refusal]
   */
  #retry(refusal) {
    if (this.status === "closed") return;
    this.#hangUp();
    this.#after(this.#retryMs * (0.5 + Math.random()), () => this.#open());
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
    this.#report("reconnecting", refusal);
  }

  /** @param {Refused} [refusal] */
  #stop(refusal) {
    if (this.status === "closed") return;
    this.#hangUp();
    this.#listening.abort();
    for (const { reject } of this.#unanswered.splice(0)) reject(refusal ?? closed());
    this.#report("closed", refusal);
  }

  #hangUp() {
    clearTimeout(this.#socketTimer);
    clearTimeout(this.#commandTimer);
    this.#socket?.close();
    this.#socket = undefined;
    this.#stage = "dialling";
  }

  /** @type {(ms: number, action: () => void) => void} */
  #after(ms, action) {
    clearTimeout(this.#socketTimer);
    this.#socketTimer = window.setTimeout(action, ms);
  }

  /** @type {(status: Status, refusal?: Refused) => void} */
  #report(status, refusal) {
    if (status === this.status && !refusal) return;
    this.status = status;
    this.#settings.onStatus?.(status, refusal);
  }
}

function closed() {
  return new Refused({ code: "closed", message: "This connection to the room has been closed." });
}
