import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../text";

/** The blank margin that scanners expect, in modules. */
const QUIET_ZONE = 4;

export function QrCode({ url }: { url: string }) {
  const { size, data } = useMemo(() => encode(url, { border: QUIET_ZONE }), [url]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("share.qr")}>
      <path d={squares.join("")} />
    </svg>
  );
}
