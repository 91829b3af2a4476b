import type { About } from "../../wire";
import { useFetched } from "../lib/http";
import { isLoopback, publicOrigin } from "../lib/origin";
import { t } from "../text";
import { Button } from "./Button";
import { CopyField } from "./CopyField";
import { QrCode } from "./QrCode";

interface Props {
  path: string;
  /** The room's short code. */
  code?: string | null;
  /** With `note`, for a link that is not an invite. */
  label?: string;
  note?: string;
}

export function ShareLink({ path, code, label = t("share.invite"), note }: Props) {
  const { data: about } = useFetched<About>("/about");
  const url = publicOrigin(about) + path;
  // Closing the sheet without sharing is a rejection too.
  const share = () => navigator.share({ url }).catch(() => {});
  return (
    <CopyField label={label} text={url}>
      <div class="scan">
        <QrCode url={url} />
        <div>
          <p class="hint">{note ?? t(code ? "share.code" : "share.scan")}</p>
          {code && (
            <p class="short-code" translate={false}>
              {code}
            </p>
          )}
          {"share" in navigator && <Button onClick={share}>{t("share.send")}</Button>}
        </div>
      </div>
      {isLoopback(url) && <p class="hint">{t("share.loopback")}</p>}
    </CopyField>
  );
}
