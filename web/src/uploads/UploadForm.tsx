import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { FileReading } from "../../wire";
import { useRequest } from "../lib/http";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Problem, TextField } from "../ui/fields";
import { ReadingOptions } from "./ReadingOptions";
import { reworded } from "./refusals";
import type { Upload } from "./useUpload";

interface Props<Report> {
  upload: Upload<Report>;
  accept: string;
  hint: string;
  onSaved: (report: Report) => void;
  /** The preview. */
  children: ComponentChildren;
}

export function UploadForm<Report extends { reading: FileReading | null }>(props: Props<Report>) {
  const { upload, accept, hint, onSaved, children } = props;
  const [name, setName] = useState("");
  const [filesChosen, setFilesChosen] = useState(0);
  const request = useRequest();
  const choose = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    upload.choose(file);
    setFilesChosen(filesChosen + 1);
    setName(file.name.replace(/\.\w+$/, ""));
    // Or choosing the same file again, once it is mended, would go unnoticed.
    input.value = "";
  };
  const save = (submit: Event) => {
    submit.preventDefault();
    request.run(async () => onSaved(await upload.save(name)));
  };
  return (
    <>
      <p class="hint">{hint}</p>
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
      <Problem refusal={reworded(upload.refusal)} />
      <ReadingOptions key={filesChosen} upload={upload} />
      {children}
      {upload.report && (
        <form class="field-and-button" onSubmit={save}>
          <TextField label={t("upload.name")} value={name} onChange={setName} />
          <Button tone="primary" disabled={upload.reading || request.busy}>
            {t("upload.save")}
          </Button>
          <Problem refusal={request.refusal} />
          <p class="hint">{t("upload.replaces")}</p>
        </form>
      )}
    </>
  );
}
