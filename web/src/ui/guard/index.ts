// One press is one action, on every page: a tap or a key that was meant for the last control never
// reaches the next. No component has to ask for this.

import { guardKeys } from "./keys";
import { unsettleNewControls } from "./settling";
import { guardTaps } from "./taps";

export { takeFocus } from "./settling";

export function guardPresses(): void {
  unsettleNewControls();
  guardTaps();
  guardKeys();
}
