import { controlAt, isSoonAfter, isStepper, unsettle, unsettledAt } from "./settling";

/** Drops a key that acts if it is held, pressed twice, or falls on a control that is settling. */
export function guardKeys(): void {
  let last: KeyboardEvent | null = null;

  const isStray = (press: KeyboardEvent) => {
    const isSameKey = last?.key === press.key;
    const lastAt = last?.timeStamp ?? -Infinity;
    if (press.repeat || (isSameKey && isSoonAfter(lastAt, press.timeStamp))) return true;
    const since = unsettledAt(controlAt(press.target));
    // A shortcut or a Tab has led to this control, so the player knows what it is.
    const wasSought = !isSameKey && isSoonAfter(lastAt, since);
    return activates(press) && isSoonAfter(since, press.timeStamp) && !wasSought;
  };
  const judge = (press: KeyboardEvent) => {
    if (press.isComposing || isStepper(controlAt(press.target))) return;
    if (activates(press) || isShortcut(press)) {
      if (isStray(press)) {
        press.stopImmediatePropagation();
        if (activates(press)) press.preventDefault();
      }
      unsettle(document.documentElement);
    }
    last = press;
  };
  addEventListener("keydown", judge, { capture: true });
}

/** Whether the browser would press a control or submit a form for this key. */
function activates({ key, target }: KeyboardEvent): boolean {
  if (key === "Enter") return !(target instanceof HTMLTextAreaElement);
  return key === " " && controlAt(target) !== null;
}

/** Any character may be one, outside a field. The arrows only ever step, and may repeat. */
function isShortcut({ key, target }: KeyboardEvent): boolean {
  const isInField = target instanceof Element && target.matches("input, select, textarea");
  return key.length === 1 && !isInField;
}
