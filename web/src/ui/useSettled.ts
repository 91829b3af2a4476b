import { useEffect, useState } from "preact/hooks";

/** `value`, once it has stopped changing: for what is typed, or run through with the arrow keys. */
export function useSettled<T>(value: T, delayMs = 250): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}
