import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { FileReading } from "../../wire";
import { useRequest } from "../lib/http";
import { t } from "../text";
import { wordNote } from "../text/notes";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { EncodingCheck } from "./EncodingCheck";
import { FileProblem } from "./FileProblem";
import { ReadingOptions } from "./ReadingOptions";
import { SaveProblem } from "./SaveProblem";
import type { Upload } from "./useUpload";

interface Props<Report> {
  upload: Upload<Report>;
  accept: string;
  /** Those that were read, in which a wrong encoding would show. */
  names: string[];
  onSaved: (report: Report) => void;
  /** The preview. */
  children: ComponentChildren;
}

export function UploadForm<Report extends { reading: FileReading | null }>(props: Props<Report>) {
  const { upload, accept, names, onSaved, children } = props;
  const [name, setName] = useState("");
  const [filesChosen, setFilesChosen] = useState(0);
  const [isUnreadable, setUnreadable] = useState(false);
  const choose = async (input: HTMLInputElement) => {
    const chosen = input.files?.[0];
    if (!chosen) return;
    // Or choosing the same file again, once it is mended, would go unnoticed.
    input.value = "";
    // A browser will not send a file that has changed on disk. A copy stays what was previewed.
    const bytes = await chosen.arrayBuffer().catch(() => undefined);
    setUnreadable(!bytes);
    if (!bytes) return;
    upload.choose(new File([bytes], chosen.name));
    setFilesChosen((count) => count + 1);
    setName(chosen.name.replace(/\.\w+$/, ""));
  };
  const notes = upload.report?.reading?.note_causes ?? [];
  return (
    <>
      <div class="row">
        <label class={`button ${upload.report ? "plain" : "primary"} file-button`}>
          {t("upload.choose")}
          <input
            type="file"
            class="unseen"
            accept={accept}
            onChange={({ currentTarget }) => choose(currentTarget)}
          />
        </label>
        <span role="status">{upload.reading ? t("upload.reading") : upload.file?.name}</span>
      </div>
      {isUnreadable && (
        <p class="problem" role="alert">
          {t("upload.unreadable")}
        </p>
      )}
      <FileProblem refusal={upload.refusal} />
      <ReadingOptions key={filesChosen} upload={upload} />
      <EncodingCheck upload={upload} names={names} />
      {notes.length > 0 && (
        <ul class="hint file-notes">
          {notes.map((note, index) => (
            <li key={index}>{wordNote(note)}</li>
          ))}
        </ul>
      )}
      {children}
      {upload.report && <SaveForm {...{ upload, name, onSaved }} onRename={setName} />}
    </>
  );
}

interface SaveProps<Report> {
  upload: Upload<Report>;
  name: string;
  onRename: (name: string) => void;
  onSaved: (report: Report) => void;
}

function SaveForm<Report>({ upload, name, onRename, onSaved }: SaveProps<Report>) {
  const request = useRequest();
  const save = (replace: boolean) =>
    request.run(async () => onSaved(await upload.save(name, replace)));
  const submit = (event: Event) => {
    event.preventDefault();
    save(false);
  };
  return (
    <form class="field-and-button" onSubmit={submit}>
      <TextField label={t("upload.name")} value={name} onChange={onRename} />
      <Button tone="primary" disabled={upload.reading || request.busy}>
        {t("upload.save")}
      </Button>
      <SaveProblem refusal={request.refusal} onReplace={() => save(true)} />
      <p class="hint">{t("upload.unsaved")}</p>
    </form>
  );
}
