import type { FileRefusal, Refusal } from "../../wire";
import { language, t, type Worded } from "../text";

/** Only a refusal of the file's contents says where, and what would settle it. */
export type UploadRefusal = Refusal & Partial<FileRefusal>;

const ON_THE_PAGE = [
  "decimal",
  "header_row",
  "sheet",
  "encoding",
  "name_column",
  "columns",
] as const;

/** The server explains a file in English. Other readers are told which control would settle it. */
export function reworded(refusal?: UploadRefusal): Worded | undefined {
  const option = ON_THE_PAGE.find((option) => option === refusal?.option);
  if (!refusal || !option || language() === "en") return refusal;
  const { row, column } = refusal;
  const place = row && column ? `${t("fault.place", { row, column })} ` : "";
  return { ...refusal, message: place + t(`fault.${option}`), worded: true };
}
