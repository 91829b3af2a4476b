import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  /** A command is on its way, so a second click must do nothing. */
  busy: boolean;
  /** Changes whenever other controls take the place of these. */
  step: string;
  class?: string;
  /** What a screen reader says when the focus comes here. */
  label?: string;
  children: ComponentChildren;
}

/** Where a player acts. When the control that had the focus goes, the next one takes it. */
export function Controls({ busy, step, class: extra = "", label, children }: Props) {
  const area = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    const focusIsLost = document.activeElement?.matches("body, main, :disabled") ?? true;
    if (busy || !step || !focusIsLost) return;
    const next = area.current?.querySelector<HTMLElement>(".primary:enabled") ?? area.current;
    next?.focus({ preventScroll: true });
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
