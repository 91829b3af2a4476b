import { useRef, useState } from "preact/hooks";
import type { About } from "../../wire";
import { useFetched } from "../lib/http";
import { t } from "../text";
import { Button } from "./Button";

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

export function ShareLink({ path }: { path: string }) {
  const { data: about } = useFetched<About>("/about");
  const url = (about?.public_url ?? location.origin).replace(/\/$/, "") + path;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // Over plain http there is no clipboard object, only the older command.
      setCopied(document.execCommand("copy"));
    }
  };
  return (
    <div class="share">
      <label class="field">
        <span>{t("share.invite")}</span>
        <input
          ref={field}
          type="url"
          readOnly
          value={url}
          onFocus={() => field.current?.select()}
        />
      </label>
      <Button tone="primary" onClick={copy}>
        <span aria-live="polite">{t(copied ? "share.copied" : "share.copy")}</span>
      </Button>
      {LOOPBACK.test(new URL(url).hostname) && <p class="hint">{t("share.loopback")}</p>}
    </div>
  );
}
