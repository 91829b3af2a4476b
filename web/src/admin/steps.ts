// A room's steps, in words.

import { say } from "./text";

const BARE = ["timeout", "deadline", "audience", "rematch"] as const;

/** The other kinds of `Input` in src/rules/table.rs, of which a step has one. */
interface Input {
  join?: { person: { pseudo: string } | null };
  command?: { seat: number; command: { event: string } };
  /** The seat alone, in a step of format 1. */
  departure?: number | [seat: number, how: string];
  child?: object;
  end?: "closed" | "expired";
}

/** A kind of step that is newer than this page is left as JSON. */
export function describeInput(input: unknown): string {
  const bare = BARE.find((kind) => kind === input);
  if (bare) return say(`step.${bare}`);
  const { join, command, departure, child, end } = input as Input;
  if (join) return say("step.join", { name: join.person?.pseudo ?? say("seat.guest") });
  const gone = Array.isArray(departure) ? departure[0] : departure;
  if (gone !== undefined) return say("step.departure", { number: gone });
  if (child) return say("step.child");
  if (end) return say(`step.${end}`);
  if (!command) return JSON.stringify(input);
  const { event, ...fields } = command.command;
  const given = Object.entries(fields).filter(([, value]) => value !== null);
  const details = given.map(([field, value]) => `${field}=${JSON.stringify(value)}`);
  return [say("seat", { number: command.seat }), "·", event, ...details].join(" ");
}
