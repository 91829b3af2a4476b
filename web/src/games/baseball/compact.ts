// With `?compact=true`, the most frequent events come as lists of values. A snapshot names their columns.

import type { Tagged } from "../../room/connection";

type Fields = Record<string, unknown>;
type Columns = Record<string, string[]>;

interface Compact extends Tagged {
  columns?: Columns;
  cells?: unknown[];
}

/** Makes one socket's messages whole again, but for a `prompt` or a `description`. */
export function expander<Message extends Tagged>(): (message: Compact) => Message {
  let columns: Columns = {};
  return ({ cells, columns: given, ...message }) => {
    columns = given ?? columns;
    if (cells) {
      for (const [place, name] of (columns[message.event] ?? []).entries()) {
        put(message, name.split("."), cells[place]);
      }
    }
    return message as Message;
  };
}

function put(fields: Fields, [name = "", ...deeper]: string[], value: unknown): Fields {
  fields[name] = deeper.length > 0 ? put((fields[name] ?? {}) as Fields, deeper, value) : value;
  return fields;
}
