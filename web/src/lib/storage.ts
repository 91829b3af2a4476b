// What this browser remembers. Where storage is refused, it lasts as long as the page does.

const PREFIX = "rumpus:";
const thisPage = new Map<string, unknown>();

export interface Stored<T> {
  get(): T | null;
  set(value: T | null): void;
}

/** `sessionStorage` is for what must go when the tab is closed. */
export function stored<T>(
  name: string,
  place: "localStorage" | "sessionStorage" = "localStorage",
): Stored<T> {
  const key = PREFIX + name;
  return {
    get() {
      if (thisPage.has(key)) return thisPage.get(key) as T | null;
      try {
        return JSON.parse(window[place].getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    set(value) {
      try {
        if (value === null) window[place].removeItem(key);
        else window[place].setItem(key, JSON.stringify(value));
      } catch {
        thisPage.set(key, value);
      }
    },
  };
}

export function clearStorage(): void {
  thisPage.clear();
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) localStorage.removeItem(key);
    }
  } catch {
    // Storage is refused, so it holds nothing.
  }
}
