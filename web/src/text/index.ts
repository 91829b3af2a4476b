// The words that every page shares: a row to a phrase, English and then French.

import type { Refusal } from "../../wire";
import { common } from "./common";
import { errors } from "./errors";
import { inLanguage, type Wording } from "./language";
import { lobby } from "./lobby";
import { reasons } from "./reasons";
import { type ReasonBook, wordReason } from "./reasons/wordings";
import { talk } from "./talk";
import { uploads } from "./uploads";

export * from "./language";

type Phrasebook = Record<string, Wording>;

export const sharedPhrases = {
  ...common,
  ...errors,
  ...lobby,
  ...talk,
  ...uploads,
} satisfies Phrasebook;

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

export const t = translator(sharedPhrases);

function fill(wording: Wording, values: Record<string, string | number>) {
  return inLanguage(wording).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** How a game words the refusals that are its own. */
export interface RefusalWordings {
  reasons: ReasonBook;
  codes?: Phrasebook;
}

const allReasons = { ...reasons };
const allCodes: Phrasebook = { ...errors };

/** Shared controls show a game's refusals too, and may not import the game. */
export function learnRefusals({ reasons, codes = {} }: RefusalWordings): void {
  Object.assign(allReasons, reasons);
  for (const [code, wording] of Object.entries(codes)) allCodes[`error.${code}`] = wording;
}

/** What went wrong and what to do: from the exact reason, or else from the code. */
export function explain(refusal: Refusal): string {
  // A code that is newer than this page means that the page is out of date.
  const general = allCodes[`error.${refusal.code}`] ?? errors["error.bad_message"];
  return wordReason(allReasons, refusal) ?? inLanguage(general);
}
