import type { FileReading } from "../../wire";
import { t } from "../text";
import { quotes } from "../text/quotes";
import { Select } from "../ui/fields";
import type { Upload } from "./useUpload";

const NAMES_SHOWN = 20;

/** Each by its name, and the languages that it is used for. */
const ENCODINGS = [
  ["UTF-8", "unicode"],
  ["windows-1252", "western"],
  ["macintosh", "western"],
  ["ISO-8859-15", "western"],
  ["windows-1250", "central"],
  ["ISO-8859-2", "central"],
  ["windows-1257", "baltic"],
  ["windows-1251", "cyrillic"],
  ["KOI8-R", "cyrillic"],
  ["x-mac-cyrillic", "cyrillic"],
  ["windows-1253", "greek"],
  ["windows-1254", "turkish"],
  ["windows-1255", "hebrew"],
  ["windows-1256", "arabic"],
  ["windows-1258", "vietnamese"],
  ["windows-874", "thai"],
  ["Shift_JIS", "japanese"],
  ["EUC-JP", "japanese"],
  ["GBK", "chinese"],
  ["Big5", "chinese"],
  ["EUC-KR", "korean"],
  ["UTF-16LE", "unicode"],
  ["UTF-16BE", "unicode"],
] as const;

interface Props {
  upload: Upload<{ reading: FileReading | null }>;
  names: string[];
}

/** An encoding is only guessed, and only a person can tell that the names came out right. */
export function EncodingCheck({ upload: { report, refusal, options, change }, names }: Props) {
  const accented = names.filter((name) => /\P{ASCII}/u.test(name));
  const mayMatter = accented.length > 0 || options.encoding || refusal?.code === "invalid_request";
  if (report?.reading?.sheet || !mayMatter) return null;
  const more = Math.max(0, accented.length - NAMES_SHOWN);
  return (
    <div class="stack tight encoding-check">
      {accented.length > 0 && (
        <p>
          {t("encoding.check", { names: quotes({ first: accented.slice(0, NAMES_SHOWN), more }) })}
        </p>
      )}
      <Select<string | undefined>
        label={t("reading.encoding")}
        value={options.encoding}
        options={[
          [undefined, t("reading.automatic")],
          ...ENCODINGS.map(([name, use]) => [name, `${t(`encoding.${use}`)} (${name})`] as const),
        ]}
        onChange={(encoding) => change({ encoding })}
      />
    </div>
  );
}
