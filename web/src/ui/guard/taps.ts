import { controlAt, isSoonAfter, isStepper, unsettle, unsettledAt } from "./settling";

/** How far apart the two halves of a double tap may land. */
const SAME_PLACE_PX = 24;

/** Drops a tap on a control that is settling, or on whatever lies where the last tap fell. */
export function guardTaps(): void {
  let last: MouseEvent | null = null;
  let isStray = false;

  const judge = (tap: PointerEvent) => {
    const isEcho =
      last !== null &&
      isSoonAfter(last.timeStamp, tap.timeStamp) &&
      Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) <= SAME_PLACE_PX;
    isStray = isEcho || isSoonAfter(unsettledAt(controlAt(tap.target)), tap.timeStamp);
  };
  // Or a stray tap would still move the focus, select a word or open a list.
  const hold = (press: MouseEvent) => isStray && press.preventDefault();
  const finish = (click: MouseEvent) => {
    const isFromKeyboard = click.detail === 0;
    if (isFromKeyboard) return;
    const control = controlAt(click.target);
    if (isStray) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else if (control && !isStepper(control)) {
      unsettle(control, click.timeStamp);
    } else {
      return;
    }
    last = click;
    unsettle(document.documentElement);
  };
  addEventListener("pointerdown", judge, { capture: true });
  addEventListener("mousedown", hold, { capture: true });
  addEventListener("click", finish, { capture: true });
}
