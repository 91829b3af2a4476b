import { useState } from "preact/hooks";

/** State that is kept with this step of the history, and so outlasts Back, a reload or a new language. */
export function useRemembered<T>(name: string, first: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => history.state?.[name] ?? first);
  const remember = (to: T) => {
    setValue(to);
    try {
      history.replaceState({ ...history.state, [name]: to }, "");
    } catch {
      // Safari limits how often the history is written.
    }
  };
  return [value, remember];
}
