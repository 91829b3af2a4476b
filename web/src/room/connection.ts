// A seat in a room that outlasts its sockets. It knows neither the game nor the transport.

import type { Code, Health, Notice, Refusal } from "../../wire";
import { Alarm } from "../lib/alarm";
import { Refused } from "../lib/http";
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
  /** With the WebSocket's close code, where there is one. */
  dropped(code?: number): void;
}

export interface Protocol<Event, View> {
  /** Opens one socket and joins the room on it. */
  dial(listener: Listener<Event>): Line;
  /** The event that holds the whole game, and so says that a join has worked. */
  snapshot: string;
  reduce(view: View | null, message: Event | Notice): View | null;
}

/** What keeps a game from going on. Each passes with nothing done by the player. */
export type Trouble =
  Exclude<Health, "running"> | "reconnecting" | "offline" | "updating" | "unavailable";

export interface RoomState<View> {
  view: View | null;
  trouble: Trouble | null;
  /** Why this page cannot be in the room. Nothing is tried again until the player asks. */
  barred: Refusal | null;
  /** Why the last command changed nothing, or why the join has to wait. */
  refusal: Refusal | null;
  busy: boolean;
  /** Goes up whenever something that no snapshot holds may have been missed. */
  arrivals: number;
}

const FINAL: Code[] = ["replaced", "unseated"];
/** The close code of a server that is making way for another. */
const SERVICE_RESTART = 1012;
const HANDOVER_MS = 50;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
const RESEND_MS = 1500;
/** A socket that is quiet for this long is pinged, and one that owes an answer is taken for dead. */
const PATIENCE_MS = 10_000;
const PATIENCE_ON_WAKING_MS = 3000;

export class Connection<Event extends Tagged, Command extends Tagged, View> {
  state: RoomState<View> = {
    view: null,
    trouble: null,
    barred: null,
    refusal: null,
    busy: false,
    arrivals: 0,
  };
  /** For what is no part of the view. */
  readonly listeners = new Set<(notice: Notice) => void>();
  /** There is one command at a time, and its id makes it safe to send again. */
  #unanswered: (Command & { id: string }) | null = null;
  /** Commands that are no moves, by their ids. They hold up nothing, and nothing holds them up. */
  readonly #asides = new Map<string | null, { command: Tagged; settle(refusal?: Refusal): void }>();
  #line: Line | null = null;
  #joined = false;
  #retryMs = FIRST_RETRY_MS;
  readonly #forLine = new Alarm();
  readonly #forCommand = new Alarm();

  constructor(
    private readonly protocol: Protocol<Event, View>,
    private readonly changed: () => void,
  ) {}

  open(): void {
    this.close();
    const line: Line = this.protocol.dial({
      hear: (message) => this.#line === line && this.#hear(message),
      dropped: (code) => this.#line === line && this.#dropped(code),
    });
    this.#line = line;
    this.#forLine.set(PATIENCE_MS, () => this.#retry());
    this.#update({ barred: null });
  }

  close(): void {
    const line = this.#line;
    this.#line = null;
    this.#joined = false;
    this.#forLine.clear();
    this.#forCommand.clear();
    line?.close();
  }

  /** Starts again at once, for when the socket or the clocks can no longer be trusted. */
  reopen(): void {
    if (this.state.barred) return;
    this.open();
    this.#update({ trouble: lostConnection() });
  }

  /** Finds out quickly whether the socket has survived while nobody was looking. */
  check(): void {
    if (this.#joined) this.#ping(PATIENCE_ON_WAKING_MS);
    else if (!this.#line) this.reopen();
  }

  send(command: Command): void {
    if (this.state.busy) return;
    this.#unanswered = { ...command, id: randomId() };
    this.#sendUnanswered();
    this.#update({ refusal: null });
  }

  sendAside(command: Tagged): Promise<void> {
    return new Promise((resolve, reject) => {
      const withId = { ...command, id: randomId() };
      const settle = (refusal?: Refusal) => {
        this.#asides.delete(withId.id);
        if (refusal) reject(new Refused(refusal));
        else resolve();
      };
      this.#asides.set(withId.id, { command: withId, settle });
      if (this.#joined) this.#line?.send(withId);
    });
  }

  #dropped(code?: number): void {
    if (code === SERVICE_RESTART && this.#joined) this.#retryMs = HANDOVER_MS;
    const isUpdating = code === SERVICE_RESTART || this.state.trouble === "updating";
    this.#retry(isUpdating && navigator.onLine ? "updating" : undefined);
  }

  /** Gives up this socket, and tries another after a growing, scattered delay. */
  #retry(trouble: Trouble | null = lostConnection()): void {
    this.close();
    this.#forLine.set(this.#retryMs * (0.5 + Math.random()), () => this.open());
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
    this.#update({ trouble });
  }

  /** A page cannot see a WebSocket's own pings, so it could not tell dead from quiet. */
  #ping(patienceMs: number): void {
    this.#line?.send({ event: "ping" });
    this.#forLine.set(patienceMs, () => this.#retry());
  }

  #sendUnanswered(): void {
    if (!this.#joined || !this.#unanswered) return;
    this.#line?.send(this.#unanswered);
    // A room that has said it is stopped owes no answer until its next snapshot.
    this.#forCommand.set(PATIENCE_MS, () => this.#isStopped() || this.#retry());
  }

  #isStopped(): boolean {
    return this.state.trouble === "paused" || this.state.trouble === "quarantined";
  }

  #hear(message: Event | Notice): void {
    const notice = message as Notice;
    if (message.event === this.protocol.snapshot) this.#resume();
    if (this.#joined) this.#forLine.set(PATIENCE_MS, () => this.#ping(PATIENCE_MS));
    if (notice.event === "pong") return;
    for (const listener of this.listeners) listener(notice);
    if ((notice.event === "ack" || notice.event === "error") && this.#asides.has(notice.id)) {
      this.#asides.get(notice.id)?.settle(notice.event === "error" ? notice : undefined);
      return;
    }
    if (notice.event === "ack") this.#settle(notice.id);
    if (notice.event === "error") this.#refused(notice, notice.id);
    if (notice.event === "room_status") {
      const { arrivals } = this.state;
      const { status } = notice;
      this.#update(
        status === "running" ? { trouble: null, arrivals: arrivals + 1 } : { trouble: status },
      );
    }
    this.#update({ view: this.protocol.reduce(this.state.view, message) });
  }

  #resume(): void {
    if (!this.#joined && this.state.refusal && isLimit(this.state.refusal)) {
      this.#update({ refusal: null });
    }
    if (!this.#joined) {
      for (const { command } of this.#asides.values()) this.#line?.send(command);
      this.#update({ arrivals: this.state.arrivals + 1 });
    }
    this.#joined = true;
    this.#retryMs = FIRST_RETRY_MS;
    this.#sendUnanswered();
    this.#update({ trouble: null });
  }

  #settle(id: string | null): void {
    if (id !== this.#unanswered?.id) return;
    this.#unanswered = null;
    this.#forCommand.clear();
    if (this.state.trouble === "unavailable") this.#update({ trouble: null });
  }

  #refused(refusal: Refusal, id: string | null): void {
    if (!this.#joined && isLimit(refusal)) {
      this.#retry(null);
      this.#update({ refusal });
    } else if (!this.#joined && refusal.code === "unavailable") {
      this.#retry(this.state.trouble === "updating" ? "updating" : "unavailable");
    } else if (!this.#joined || FINAL.includes(refusal.code)) {
      this.close();
      this.#update({ barred: refusal, trouble: null });
    } else if (refusal.code !== "unavailable") {
      this.#settle(id);
      this.#update({ refusal });
    } else if (id === this.#unanswered?.id) {
      this.#forCommand.set(RESEND_MS, () => this.#sendUnanswered());
      this.#update({ trouble: this.state.trouble ?? "unavailable" });
    }
  }

  #update(change: Partial<RoomState<View>>): void {
    this.state = { ...this.state, ...change, busy: this.#unanswered !== null };
    this.changed();
  }
}

/** Nothing is wrong with the server, and it says which of its limits has been reached. */
function isLimit({ code, reason }: Refusal): boolean {
  return code === "rate_limited" || reason === "server_full";
}

function lostConnection(): Trouble {
  return navigator.onLine ? "reconnecting" : "offline";
}
