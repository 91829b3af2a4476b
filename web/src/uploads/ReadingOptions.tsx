import type { DecimalMark, Delimiter, FileOptions, FileReading } from "../../wire";
import { t } from "../text";
import { Select } from "../ui/fields";
import type { Upload } from "./useUpload";

const DECIMAL_MARKS: DecimalMark[] = ["point", "comma"];
const DELIMITERS: Delimiter[] = ["comma", "semicolon", "tab", "pipe"];
const OPTIONS: (keyof FileOptions)[] = ["decimal", "delimiter", "header_row", "sheet"];

/** How the table was found in the file, and the means to say otherwise. */
export function ReadingOptions({ upload }: { upload: Upload<{ reading: FileReading | null }> }) {
  const { options, refusal, change } = upload;
  const reading = upload.report?.reading;
  const wouldHelp = OPTIONS.some((option) => option === refusal?.option);
  if (!reading && !refusal) return null;
  const marks = <Mark extends DecimalMark | Delimiter>(all: Mark[]) => [
    [undefined, t("reading.automatic")] as const,
    ...all.map((mark) => [mark, t(`reading.${mark as DecimalMark | Delimiter}`)] as const),
  ];
  return (
    <details open={wouldHelp || OPTIONS.some((option) => options[option] !== undefined)}>
      <summary>
        {t("reading.title")} {reading && <span class="hint">{summary(reading)}</span>}
      </summary>
      <div class="reading-options">
        <Select<DecimalMark | undefined>
          label={t("reading.decimal")}
          value={options.decimal}
          options={marks(DECIMAL_MARKS)}
          onChange={(decimal) => change({ decimal })}
        />
        <Select<Delimiter | undefined>
          label={t("reading.delimiter")}
          value={options.delimiter}
          options={marks(DELIMITERS)}
          onChange={(delimiter) => change({ delimiter })}
        />
        <Override
          inputMode="numeric"
          label={t("reading.header_row")}
          onChange={(row) => change({ header_row: rowNumber(row) })}
        />
        <Override label={t("reading.sheet")} onChange={(sheet) => change({ sheet })} />
      </div>
    </details>
  );
}

function summary({ encoding, delimiter, sheet, header_row }: FileReading): string {
  const header = header_row > 0 && t("reading.header", { row: header_row });
  const parts = [encoding, sheet, delimiter && t(`reading.${delimiter}`), header];
  return parts.filter(Boolean).join(" · ");
}

/** 0, which no row has, for what is not a row's number. */
function rowNumber(typed?: string): number | undefined {
  if (typed === undefined) return undefined;
  return /^\d{1,9}$/.test(typed) ? Number(typed) : 0;
}

interface OverrideProps {
  label: string;
  inputMode?: "numeric";
  onChange: (value: string | undefined) => void;
}

/** It counts once it is left, and not at each key, since the whole file is sent again. */
function Override({ label, inputMode, onChange }: OverrideProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        inputMode={inputMode}
        placeholder={t("reading.automatic")}
        onChange={({ currentTarget }) => onChange(currentTarget.value.trim() || undefined)}
      />
    </label>
  );
}
