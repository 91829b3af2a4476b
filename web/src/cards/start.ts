import type { CardRoom, CardVariant, CreateCardRoom } from "../../wire";
import { post } from "../lib/http";
import { signIn } from "../lib/player";
import { navigate } from "../lib/router";
import { cardRoomPath, seatIn } from "./protocol";

export async function startCardGame(
  pseudo: string,
  variant: CardVariant,
  settings: CreateCardRoom,
) {
  const player = await signIn(pseudo);
  const { room_id } = await post<CreateCardRoom, CardRoom>(`/${variant}/create_room`, settings);
  seatIn(room_id).set(player);
  navigate(cardRoomPath(variant, room_id));
}
