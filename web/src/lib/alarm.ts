/** One thing to do later. Setting it again cancels what was set before. */
export class Alarm {
  #timer: number | undefined;

  set(delayMs: number, ring: () => unknown): void {
    this.clear();
    this.#timer = window.setTimeout(ring, delayMs);
  }

  clear(): void {
    clearTimeout(this.#timer);
  }
}
