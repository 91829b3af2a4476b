// Why a room refuses, whatever its game. The French is model-made.

import type { RoomReason } from "../../../wire";
import { formatNumber } from "../language";
import type { Wordings } from "./wordings";

export const room: Wordings<RoomReason> = {
  too_many_spectators: ({ most }) => [
    `${formatNumber(most)} people are watching already, which is the limit. Try again later.`,
    `${formatNumber(most)} personnes regardent déjà, et c'est la limite. Réessayez plus tard.`,
  ],
};
