import { randomId } from "../lib/random";

/** Commands that the room has not answered yet. Their ids make it safe to send them again. */
export class Outbox<Command> {
  readonly #unanswered = new Map<string, Command & { id: string }>();

  add(command: Command): Command & { id: string } {
    const message = { ...command, id: randomId() };
    this.#unanswered.set(message.id, message);
    return message;
  }

  settle(id: string | null | undefined): void {
    if (id) this.#unanswered.delete(id);
  }

  get unanswered(): (Command & { id: string })[] {
    return [...this.#unanswered.values()];
  }
}
