import { useId, useRef } from "preact/hooks";
import { t } from "../text";
import { Button } from "./Button";

interface Props {
  label: string;
  question: string;
  tone?: "plain" | "quiet";
  onConfirm: () => void;
}

/** A button for what cannot be taken back. */
export function Confirm({ label, question, tone = "quiet", onConfirm }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const confirm = () => {
    dialog.current?.close();
    onConfirm();
  };
  return (
    <>
      <Button tone={tone} onClick={() => dialog.current?.showModal()}>
        {label}
      </Button>
      <dialog ref={dialog} class="panel" aria-label={label} aria-describedby={id}>
        <h2>{label}</h2>
        <p id={id}>{question}</p>
        <div class="row">
          <Button onClick={() => dialog.current?.close()}>{t("cancel")}</Button>
          <Button tone="primary" onClick={confirm}>
            {label}
          </Button>
        </div>
      </dialog>
    </>
  );
}
