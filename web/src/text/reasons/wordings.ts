import { inLanguage, type Wording } from "../language";

/** A wording for every variant of one of the server's enums of reasons, and for nothing else. */
export type Wordings<Reason extends { reason: string }> = {
  [One in Reason as One["reason"]]: One extends { values: infer Values }
    ? Wording | ((values: Values) => Wording)
    : Wording;
};

/** Any number of `Wordings`, merged. */
export type ReasonBook = Record<string, Wording | ((values: never) => Wording)>;

/** Nothing where there is no reason, or one that is newer than this page. */
export function wordReason(book: ReasonBook, cause: { reason?: string; values?: unknown }) {
  const wording = cause.reason === undefined ? undefined : book[cause.reason];
  if (!wording) return undefined;
  return inLanguage(typeof wording === "function" ? wording(cause.values as never) : wording);
}
