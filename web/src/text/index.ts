// Every word that the pages show: one table, a row to a phrase, English and then French.

import type { Refusal } from "../../wire";
import { stored } from "../lib/storage";
import { baseball } from "./baseball";
import { cards } from "./cards";
import { common } from "./common";
import { errors } from "./errors";
import { lineups } from "./lineups";
import { lobby } from "./lobby";
import { scorebook } from "./scorebook";
import { uploads } from "./uploads";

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

type Phrasebook = Record<string, readonly [english: string, french: string]>;
export type Language = "en" | "fr";
export type Phrase = keyof typeof table;

type Blanks<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Blanks<Rest>
  : never;
type Fillings<Names extends string> = [Names] extends [never]
  ? []
  : [Record<Names, string | number>];

const choice = stored<Language>("language");
let current: Language = choice.get() ?? (navigator.language.startsWith("fr") ? "fr" : "en");

export function language(): Language {
  return current;
}

export function chooseLanguage(language: Language): void {
  current = language;
  choice.set(language);
}

/** Gives phrases in the reader's language. The compiler checks that `{blanks}` are all filled. */
export function translator<Book extends Phrasebook>(book: Book) {
  return <P extends keyof Book>(phrase: P, ...[fillings]: Fillings<Blanks<Book[P][number]>>) =>
    fill(book[phrase] as Book[P], fillings ?? {});
}

export const t = translator(table);

function fill([english, french]: Phrasebook[string], values: Record<string, string | number>) {
  // French has a space before some marks, and a line must not break there.
  const text = current === "en" ? english : french.replace(/ (?=[?!:;»])|(?<=«) /g, "\u00a0");
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** A refusal whose message has been put into the reader's language, and needs nothing added. */
export type Worded = Refusal & { worded?: true };

/** What went wrong and what to do. A code that is newer than this page has only its message. */
export function explain({ code, message, worded }: Worded): string {
  const phrase: Phrasebook[string] | undefined = errors[`error.${code}`];
  const cause = /[.!?]$/.test(message) ? message : `${message}.`;
  return phrase && !worded ? fill(phrase, { cause }) : message;
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(current, options);
}

export function formatMoment(unixMs: number): string {
  return new Date(unixMs).toLocaleString(current, { dateStyle: "short", timeStyle: "short" });
}

export function formatList(items: string[]): string {
  return new Intl.ListFormat(current).format(items);
}
