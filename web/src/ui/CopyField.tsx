import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "./Button";

interface Props {
  label: string;
  text: string;
  /** What goes under it. */
  children?: ComponentChildren;
}

export function CopyField({ label, text, children }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // Over plain http there is no clipboard object, only the older command.
      setCopied(document.execCommand("copy"));
    }
  };
  return (
    <div class="field-and-button">
      <label class="field">
        <span>{label}</span>
        <input
          ref={field}
          type="text"
          readOnly
          value={text}
          onFocus={() => field.current?.select()}
        />
      </label>
      <Button tone="primary" onClick={copy}>
        <span aria-live="polite">{t(copied ? "share.copied" : "share.copy")}</span>
      </Button>
      {children}
    </div>
  );
}
