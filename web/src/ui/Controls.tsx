import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { takeFocus } from "./guard";

interface Props {
  /** A command is on its way, so a second click must do nothing. */
  busy: boolean;
  /** Changes whenever other controls take the place of these. */
  step: string;
  /**
   * Enter may answer, as it does play after play. Otherwise the focus stops short of the buttons,
   * so that a player who is pressing Enter out of habit agrees to nothing.
   */
  routine?: boolean;
  class?: string;
  /** What a screen reader says when the focus comes here. */
  label?: string;
  children: ComponentChildren;
}

/** Where a player acts. When the control that had the focus goes, the focus comes here. */
export function Controls({ busy, step, routine, class: extra = "", label, children }: Props) {
  const area = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    const focusIsLost = document.activeElement?.matches("body, main, :disabled") ?? true;
    if (busy || !step || !focusIsLost) return;
    const usual = routine ? area.current?.querySelector<HTMLElement>(".primary:enabled") : null;
    const next = usual ?? area.current;
    if (next) takeFocus(next);
  }, [busy, step]);
  return (
    <fieldset
      ref={area}
      class={`controls ${extra}`}
      disabled={busy}
      aria-label={label}
      tabIndex={-1}
    >
      {children}
    </fieldset>
  );
}
