import { t } from "../text";

export function DiceProof({ roomId, hash }: { roomId: string; hash: string }) {
  return (
    <details class="hint">
      <summary>{t("proof.title")}</summary>
      <p>{t("proof.text", { hash })}</p>
      <a class="button quiet" href={`/rooms/${roomId}/record`} download={`rumpus-${roomId}.json`}>
        {t("proof.download")}
      </a>
    </details>
  );
}
