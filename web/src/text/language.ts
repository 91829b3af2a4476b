// The reader's language, and how it writes numbers, moments and lists.

import { stored } from "../lib/storage";

export type Language = "en" | "fr";
export type Wording = readonly [english: string, french: string];

const choice = stored<Language>("language");
let current: Language = choice.get() ?? (navigator.language.startsWith("fr") ? "fr" : "en");

export function language(): Language {
  return current;
}

export function chooseLanguage(language: Language): void {
  current = language;
  choice.set(language);
}

export function inLanguage([english, french]: Wording): string {
  // French has a space before some marks, and a line must not break there.
  return current === "en" ? english : french.replace(/ (?=[?!:;»])|(?<=«) /g, "\u00a0");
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
