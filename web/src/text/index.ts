// Every word that the pages show: one table, a row to a phrase, English and then French.

import type { Refusal } from "../../wire";
import { baseball } from "../games/baseball/text/baseball";
import { lineups } from "../games/baseball/text/lineups";
import { scorebook } from "../games/baseball/text/scorebook";
import { cards } from "../games/strategic/text/cards";
import { common } from "./common";
import { errors } from "./errors";
import { inLanguage, type Wording } from "./language";
import { lobby } from "./lobby";
import { wordReason } from "./reasons";
import { uploads } from "./uploads";

export * from "./language";

const table = {
  ...common,
  ...errors,
  ...lobby,
  ...cards,
  ...baseball,
  ...lineups,
  ...scorebook,
  ...uploads,
} satisfies Phrasebook;

type Phrasebook = Record<string, Wording>;
export type Phrase = keyof typeof table;

type Blanks<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Blanks<Rest>
  : never;
type Fillings<Names extends string> = [Names] extends [never]
  ? []
  : [Record<Names, string | number>];

/** Gives phrases in the reader's language. The compiler checks that `{blanks}` are all filled. */
export function translator<Book extends Phrasebook>(book: Book) {
  return <P extends keyof Book>(phrase: P, ...[fillings]: Fillings<Blanks<Book[P][number]>>) =>
    fill(book[phrase] as Book[P], fillings ?? {});
}

export const t = translator(table);

function fill(wording: Wording, values: Record<string, string | number>) {
  return inLanguage(wording).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** What went wrong and what to do: from the exact reason, or else from the code. */
export function explain(refusal: Refusal): string {
  // A code that is newer than this page means that the page is out of date.
  const general: Wording | undefined = errors[`error.${refusal.code}`];
  return wordReason(refusal) ?? inLanguage(general ?? errors["error.bad_message"]);
}
