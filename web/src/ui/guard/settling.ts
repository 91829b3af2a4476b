// Which controls take no press for the moment: those that have just appeared, taken the focus or
// been pressed. They carry `data-settling`, as the page's root does after any press.

const CONTROLS = "a, button, summary, [type=checkbox], [type=radio], [type=file]";

const SETTLING_MS = Number(
  getComputedStyle(document.documentElement).getPropertyValue("--settling-ms"),
);

const settling = new WeakMap<Element, { since: number; timer: number }>();

/** Events are judged by their own times, since a busy page hears of them late. */
export function isSoonAfter(earlier: number, later: number): boolean {
  return Math.max(0, later - earlier) < SETTLING_MS;
}

/** The control that a press on `target` would work. Fields to type in are not among them. */
export function controlAt(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest(CONTROLS) ?? target.closest("label")?.control?.closest(CONTROLS) ?? null;
}

/** A stepper is meant to be pressed again and again, and says so with `data-repeats`. */
export function isStepper(control: Element | null): boolean {
  return control?.hasAttribute("data-repeats") ?? false;
}

export function unsettle(element: Element, since = performance.now()): void {
  if (SETTLING_MS === 0 || isStepper(element)) return;
  clearTimeout(settling.get(element)?.timer);
  element.toggleAttribute("data-settling", true);
  const timer = window.setTimeout(() => element.removeAttribute("data-settling"), SETTLING_MS);
  settling.set(element, { since, timer });
}

export function unsettledAt(control: Element | null): number {
  return (control && settling.get(control)?.since) ?? -Infinity;
}

/** Moves the focus without the player having asked. */
export function takeFocus(element: HTMLElement): void {
  if (element.matches(CONTROLS)) unsettle(element);
  element.focus({ preventScroll: true });
}

export function unsettleNewControls(): void {
  const observer = new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      for (const node of type === "attributes" ? [target] : addedNodes) {
        if (!(node instanceof Element)) continue;
        if (node.matches(CONTROLS)) unsettle(node);
        for (const control of node.querySelectorAll(CONTROLS)) unsettle(control);
      }
    }
  });
  // A dialog's controls are there all along, and appear when it opens.
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
}
