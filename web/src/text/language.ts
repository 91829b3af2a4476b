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

/** Making a format is slow, and the console's search writes thousands of moments. */
const momentFormats: Partial<Record<Language, Intl.DateTimeFormat>> = {};

export function formatMoment(unixMs: number): string {
  const style = { dateStyle: "short", timeStyle: "short" } as const;
  const format = momentFormats[current] ?? new Intl.DateTimeFormat(current, style);
  momentFormats[current] = format;
  return format.format(unixMs);
}

export function formatList(items: string[]): string {
  return new Intl.ListFormat(current).format(items);
}

type Unit = readonly [name: string, size: number];

const BYTES: Unit[] = [
  ["gigabyte", 2 ** 30],
  ["megabyte", 2 ** 20],
  ["kilobyte", 2 ** 10],
];

/** "4 MB", or "4 Mo". */
export function formatSize(bytes: number): string {
  const [unit, size] = BYTES.find(([, size]) => bytes >= size) ?? ["byte", 1];
  const unitDisplay = size === 1 ? "long" : "short";
  return formatNumber(bytes / size, { style: "unit", unit, unitDisplay, maximumFractionDigits: 1 });
}

const SECONDS: Unit[] = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** In its largest unit and the next: "1 day", "1 hour 30 minutes", "45 seconds". */
export function formatDuration(seconds: number): string {
  const say = (unit: string, count: number) =>
    formatNumber(count, { style: "unit", unit, unitDisplay: "long" });
  const whole = Math.max(0, Math.ceil(seconds));
  const [largest, next] = SECONDS.filter(([, size]) => whole >= size);
  if (!largest) return say("second", 0);
  const words = say(largest[0], Math.floor(whole / largest[1]));
  const rest = next ? Math.floor((whole % largest[1]) / next[1]) : 0;
  return next && rest > 0 ? `${words} ${say(next[0], rest)}` : words;
}
