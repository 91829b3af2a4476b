import { useLayoutEffect } from "preact/hooks";

/**
 * Single-key shortcuts, by `KeyboardEvent.key` in lower case. They work while the focus is inside
 * `area` (a selector) or nowhere, and never take a key from a field.
 */
export function useKeys(area: string, actions: Record<string, (() => void) | undefined>): void {
  // At once, since the next key may come before the next paint.
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const { target, key, ctrlKey, metaKey, altKey } = event;
      const isOurs = target instanceof Element && target.matches(`body, ${area}, ${area} *`);
      const action = actions[key.toLowerCase()];
      if (!action || !isOurs || target.matches("input, select") || ctrlKey || metaKey || altKey)
        return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
