import type { BotLevel, CardRoom, CardVariant, CreateCardRoom, GameContext } from "../../../wire";
import { post } from "../../lib/http";
import { signIn, suggestedName } from "../../lib/player";
import { navigate } from "../../lib/router";
import { cardRoomPath, seatIn } from "./protocol";

export async function startCardGame(
  pseudo: string,
  variant: CardVariant,
  settings: CreateCardRoom,
  { replace = false } = {},
) {
  const player = await signIn(pseudo);
  const { room_id } = await post<CreateCardRoom, CardRoom>(`/${variant}/create_room`, settings);
  seatIn(room_id).set(player);
  navigate(cardRoomPath(variant, room_id), { replace });
}

/**
 * With the rules and the deck of the game that the player comes from. It takes the place of a
 * waiting room in the history, since going back there would join the queue again.
 */
export function playABot({ variant, deck, phase }: GameContext, bot_level: BotLevel) {
  const settings = { mode: "solo", deck_id: deck.deck_id, bot_level } as const;
  return startCardGame(suggestedName(), variant, settings, { replace: phase === "waiting" });
}
