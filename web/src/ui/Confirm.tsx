import { useRef } from "preact/hooks";
import { t } from "../text";
import { Button } from "./Button";

interface Props {
  label: string;
  question: string;
  onConfirm: () => void;
}

/** A button for what cannot be taken back. */
export function Confirm({ label, question, onConfirm }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const confirm = () => {
    dialog.current?.close();
    onConfirm();
  };
  return (
    <>
      <Button tone="quiet" onClick={() => dialog.current?.showModal()}>
        {label}
      </Button>
      <dialog ref={dialog} class="panel" aria-label={label}>
        <p>{question}</p>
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
