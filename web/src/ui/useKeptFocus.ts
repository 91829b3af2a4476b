import { useEffect } from "preact/hooks";
import { takeFocus } from "./guard";

const PLACES = "li, form, section, main";

/**
 * A control that is disabled or removed drops the focus, and a keyboard loses its place. This holds
 * the focus on what was around the control, and gives it back if the control is enabled again.
 */
export function useKeptFocus(): void {
  useEffect(() => {
    /** The control that last had the focus, and then what was around it, from the inside out. */
    let trail: HTMLElement[] = [];
    let standIn: HTMLElement | undefined;
    const note = (event: FocusEvent) => {
      if (event.target === standIn) return;
      standIn = undefined;
      trail = event
        .composedPath()
        .filter((one) => one instanceof HTMLElement)
        .filter((one, depth) => depth === 0 || one.matches(PLACES));
    };
    const restore = () => {
      const focused = document.activeElement;
      if (focused && focused !== standIn && !focused.matches("body, :disabled")) return;
      const next = trail.find((one) => one.isConnected && !one.matches(":disabled"));
      if (!next || next === focused) return;
      standIn = next === trail[0] ? undefined : next;
      if (standIn) standIn.tabIndex = -1;
      takeFocus(next);
    };
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("focusin", note, { signal });
    // A tap on nothing drops the focus on purpose.
    document.addEventListener("pointerdown", () => trail.splice(0), { signal });
    const observer = new MutationObserver(restore);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled"],
    });
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, []);
}
