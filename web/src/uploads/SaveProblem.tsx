import { useEffect, useId, useRef } from "preact/hooks";
import type { KeepingReason, Refusal } from "../../wire";
import { explain, t } from "../text";
import { Button } from "../ui/Button";
import { Problem } from "../ui/fields";

const QUESTIONS: KeepingReason["reason"][] = ["deck_would_replace", "team_would_replace"];

/** Why a deck or a team was not saved. If it is that one would be replaced, this asks whether to. */
export function SaveProblem({ refusal, onReplace }: { refusal?: Refusal; onReplace: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), [refusal]);
  if (!refusal || !QUESTIONS.some((reason) => reason === refusal.reason)) {
    return <Problem refusal={refusal} />;
  }
  const replace = () => {
    dialog.current?.close();
    onReplace();
  };
  return (
    <dialog ref={dialog} class="panel" aria-label={t("upload.replace")} aria-describedby={id}>
      <h2>{t("upload.replace")}</h2>
      <p id={id}>{explain(refusal)}</p>
      <div class="row">
        <Button onClick={() => dialog.current?.close()}>{t("cancel")}</Button>
        <Button tone="primary" onClick={replace}>
          {t("upload.replace")}
        </Button>
      </div>
    </dialog>
  );
}
