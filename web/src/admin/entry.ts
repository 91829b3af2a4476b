// What the list says of a room, which is also what a search of it finds.

import type { ListedRoom } from "../../wire";
import { gameName } from "../games";
import { formatList, formatMoment } from "../text";
import { statusName, statusNames } from "./Status";
import { say } from "./text";

export function entryOf(room: ListedRoom) {
  const line = (parts: (string | null | false)[]) => parts.filter(Boolean).join(" · ");
  return {
    title: line([gameName(room.game_type), room.title]),
    players: formatList(room.players),
    facts: line([
      room.code,
      formatMoment(room.created_at_ms),
      room.awake ? room.node : say("room.asleep"),
      room.restarts > 0 && say("room.restart_count", { count: room.restarts }),
    ]),
  };
}

/** Short numbers and marks, as in a date, a time or a count. */
const FIGURES = /^(\d{0,4}[/:.,·])*\d{0,4}$/;

/**
 * Parts a search into the words that the server can look for, and those that this page may have
 * written itself, in the operator's language and time zone.
 */
export function readSearch(text: string) {
  const ownWords = [
    ...statusNames(),
    say("room.asleep"),
    say("room.restart_count", { count: "" }),
    formatList(["", ""]),
    formatMoment(new Date().setHours(9)),
    formatMoment(new Date().setHours(21)),
  ]
    .join(" ")
    .toLowerCase();
  const isOwn = (word: string) => FIGURES.test(word) || ownWords.includes(word);
  // A comma after a name is the list's own.
  const words = text
    .toLowerCase()
    .split(/,?\s+|,$/)
    .filter(Boolean);
  return { forServer: words.filter((word) => !isOwn(word)), forPage: words.filter(isOwn) };
}

export function shows(room: ListedRoom, words: string[]): boolean {
  const texts = [...Object.values(entryOf(room)), statusName(room.status), room.room_id];
  const shown = texts.join(" ").toLowerCase();
  return words.every((word) => shown.includes(word));
}
