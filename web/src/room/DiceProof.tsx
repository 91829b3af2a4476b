import { t } from "../text";
import { RecordLink } from "./RecordLink";

export function DiceProof({ roomId, hash }: { roomId: string; hash: string }) {
  return (
    <details class="hint">
      <summary>{t("proof.title")}</summary>
      <p>{t("proof.text", { hash })}</p>
      <RecordLink class="button quiet" roomId={roomId}>
        {t("proof.download")}
      </RecordLink>
    </details>
  );
}
