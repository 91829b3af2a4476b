import { useLayoutEffect } from "preact/hooks";

/** Single-key shortcuts in the ballpark, by `KeyboardEvent.key` in lower case. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  // At once, since the next key may come before the next paint.
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const action = actions[event.key.toLowerCase()];
      if (!action || !isFree(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

/** Whether neither the browser nor the control that has the focus has a use for this key. */
function isFree({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return false;
  if (key === "Enter" && target.matches("a, button, summary")) return false;
  const isInUse = target.matches("input, select, dialog *, .figures");
  return !isInUse && target.matches("body, main, .ballpark *");
}
