// Every word that the pages show: one table, a row to a phrase, English and then French.

import type { Refusal } from "../../wire";
import { stored } from "../lib/storage";
import { baseball } from "./baseball";
import { cards } from "./cards";
import { common } from "./common";
import { lineups } from "./lineups";
import { lobby } from "./lobby";
import { scorebook } from "./scorebook";
import { uploads } from "./uploads";

const table = {
  ...common,
  ...lobby,
  ...cards,
  ...baseball,
  ...lineups,
  ...scorebook,
  ...uploads,
} satisfies Record<string, readonly [english: string, french: string]>;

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

/** A phrase in the reader's language. The compiler checks that its `{blanks}` are all filled. */
export function t<P extends Phrase>(
  phrase: P,
  ...[fillings]: Fillings<Blanks<(typeof table)[P][number]>>
): string {
  const values: Record<string, string | number> = fillings ?? {};
  // French has a space before some marks, and a line must not break there.
  const text = table[phrase][current === "en" ? 0 : 1].replace(/ (?=[?!:;»])|(?<=«) /g, "\u00a0");
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** The server's message names the cause, in English; some codes can say more about what to do. */
export function explain({ code, message }: Refusal): string {
  const phrase = `error.${code}`;
  return phrase in table ? t(phrase as Extract<Phrase, `error.${string}`>) : message;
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
