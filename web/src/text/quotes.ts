// A file's own text, inside a sentence.

import type { Quote, Quotes } from "../../wire";
import { formatList, formatNumber, inLanguage } from "./language";

/** Control characters, and those that would turn the sentence around. */
const HIDDEN = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export function quote(text: Quote): string {
  const shown = text.replace(/\s+/g, " ").replace(HIDDEN, "\ufffd");
  return `${inLanguage(["“", "« "])}${shown}${inLanguage(["”", " »"])}`;
}

export function quotes({ first, more }: Quotes): string {
  const rest = inLanguage([`${formatNumber(more)} more`, `${formatNumber(more)} de plus`]);
  return formatList([...first.map(quote), ...(more > 0 ? [rest] : [])]);
}
