// The exact causes of refusals: a file for each of the server's enums of reasons.

import { limits } from "./limits";
import { lobby } from "./lobby";
import { outages } from "./outages";
import { requests } from "./requests";
import { room } from "./room";
import { store } from "./store";
import { tables } from "./tables";
import { talk } from "./talk";
import type { ReasonBook } from "./wordings";

export const reasons: ReasonBook = {
  ...tables,
  ...limits,
  ...requests,
  ...lobby,
  ...outages,
  ...room,
  ...store,
  ...talk,
};
