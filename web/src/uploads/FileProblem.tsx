import type { FileRefusal, Refusal } from "../../wire";
import { explain, t } from "../text";
import { wordNote } from "../text/notes";
import { quote } from "../text/quotes";

/** Only a refusal of the file's contents says where, and what would settle it. */
export type UploadRefusal = Refusal & Partial<FileRefusal>;

/** Where the fault is, what it is, and what was left aside on the way to it. */
export function FileProblem({ refusal }: { refusal?: UploadRefusal }) {
  if (!refusal) return null;
  const notes = refusal.note_causes?.map(wordNote) ?? [];
  return (
    <p class="problem" role="alert">
      {[place(refusal), explain(refusal), ...notes].filter(Boolean).join(" ")}
    </p>
  );
}

function place({ row, column, path }: UploadRefusal): string | undefined {
  if (path) return `${quote(path)}.`;
  if (!row) return undefined;
  if (!column) return t("fault.row", { row });
  return t("fault.place", { row, column: quote(column) });
}
