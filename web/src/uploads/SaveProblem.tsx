import { useEffect, useId, useRef } from "preact/hooks";
import type { Refusal } from "../../wire";
import { explain, t } from "../text";
import { Button } from "../ui/Button";
import { Problem } from "../ui/fields";

/** Why an upload was not saved. If it is that another would be replaced, this asks whether to. */
export function SaveProblem({ refusal, onReplace }: { refusal?: Refusal; onReplace: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), [refusal]);
  if (!refusal?.reason?.endsWith("_would_replace")) {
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
