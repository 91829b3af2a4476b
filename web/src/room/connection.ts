// A seat in a room that outlasts its sockets. It knows neither the game nor the transport.

import type { Code, Notice, Refusal } from "../../wire";
import { randomId } from "../lib/random";

export interface Tagged {
  event: string;
}

export interface Line {
  send(message: Tagged): void;
  close(): void;
}

export interface Listener<Event> {
  hear(message: Event | Notice): void;
  dropped(): void;
}

export interface Protocol<Event, View> {
  /** Opens one socket and joins the room on it. */
  dial(listener: Listener<Event>): Line;
  /** The event that holds the whole game, and so says that a join has worked. */
  snapshot: string;
  reduce(view: View | null, message: Event | Notice): View | null;
}

export interface RoomState<View> {
  view: View | null;
  link: "connecting" | "running" | "reconnecting" | "paused" | "quarantined";
  /** Why this page cannot be in the room. Nothing is tried again until the player asks. */
  barred: Refusal | null;
  /** Why the last command changed nothing. */
  refusal: Refusal | null;
  busy: boolean;
}

const PASSING: Code[] = ["unavailable", "rate_limited"];
const FINAL: Code[] = ["replaced", "unseated"];
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
/** A socket that owes an answer for this long is taken for dead. */
const PATIENCE_MS = 10_000;

export class Connection<Event extends Tagged, Command extends Tagged, View> {
  state: RoomState<View> = {
    view: null,
    link: "connecting",
    barred: null,
    refusal: null,
    busy: false,
  };
  /** There is one command at a time, and its id makes it safe to send again. */
  #unanswered: (Command & { id: string }) | null = null;
  #line: Line | null = null;
  #joined = false;
  #retryMs = FIRST_RETRY_MS;
  #redial: number | undefined;

  constructor(
    private readonly protocol: Protocol<Event, View>,
    private readonly changed: () => void,
  ) {}

  open(): void {
    this.close();
    const line: Line = this.protocol.dial({
      hear: (message) => this.#line === line && this.#hear(message),
      dropped: () => this.#line === line && this.drop(),
    });
    this.#line = line;
    this.#redialIn(PATIENCE_MS);
    this.#update({ barred: null });
  }

  close(): void {
    const line = this.#line;
    this.#line = null;
    this.#joined = false;
    clearTimeout(this.#redial);
    line?.close();
  }

  /** Gives up this socket, and tries another after a growing, scattered delay. */
  drop(): void {
    if (this.state.barred) return;
    this.close();
    this.#redialIn(this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
    this.#update({ link: "reconnecting" });
  }

  send(command: Command): void {
    if (this.state.busy) return;
    this.#unanswered = { ...command, id: randomId() };
    this.#sendUnanswered();
    this.#update({ refusal: null });
  }

  #sendUnanswered(): void {
    if (!this.#joined || !this.#unanswered) return;
    this.#line?.send(this.#unanswered);
    this.#redialIn(PATIENCE_MS);
  }

  #hear(message: Event | Notice): void {
    if (message.event === this.protocol.snapshot) this.#resume();
    const notice = message as Notice;
    if (notice.event === "ack") this.#settle(notice.id);
    if (notice.event === "error") this.#refused(notice, notice.id);
    if (notice.event === "room_status") this.#update({ link: notice.status });
    this.#update({ view: this.protocol.reduce(this.state.view, message) });
  }

  #resume(): void {
    this.#joined = true;
    this.#retryMs = FIRST_RETRY_MS;
    clearTimeout(this.#redial);
    this.#sendUnanswered();
    this.#update({ link: "running" });
  }

  #settle(id: string | null): void {
    if (id !== this.#unanswered?.id) return;
    this.#unanswered = null;
    clearTimeout(this.#redial);
  }

  #refused(refusal: Refusal, id: string | null): void {
    if (!this.#joined && PASSING.includes(refusal.code)) {
      this.drop();
    } else if (!this.#joined || FINAL.includes(refusal.code)) {
      this.close();
      this.#update({ barred: refusal });
    } else if (refusal.code === "unavailable") {
      setTimeout(() => this.#sendUnanswered(), LAST_RETRY_MS);
    } else {
      this.#settle(id);
      this.#update({ refusal });
    }
  }

  #redialIn(delayMs: number): void {
    clearTimeout(this.#redial);
    this.#redial = window.setTimeout(() => (this.#line ? this.drop() : this.open()), delayMs);
  }

  #update(change: Partial<RoomState<View>>): void {
    this.state = { ...this.state, ...change, busy: this.#unanswered !== null };
    this.changed();
  }
}
