import { useEffect, useState } from "preact/hooks";
import type { Me, NewPlayer, Person, PlayerRequest, Refusal } from "../../wire";
import { t } from "../text";
import { asRefusal, patch, post, useFetched } from "./http";
import { me } from "./me";
import { pickAny } from "./random";

export function suggestedName(): string {
  const number = 10 + Math.floor(Math.random() * 90);
  return me.get()?.pseudo ?? `${pickAny(t("name.suggestions").split(","))} ${number}`;
}

/** The player was forgotten from another device, or the server has a new database. */
function isStranger(refusal?: Refusal): boolean {
  return refusal?.code === "bad_token" || refusal?.code === "unauthorized";
}

/** Does `action` as the stored player, or as a new one where the server knows of none. */
export async function asPlayer<T>(pseudo: string, action: (player: NewPlayer) => Promise<T>) {
  const known = me.get();
  try {
    if (known) return await action(known);
  } catch (error) {
    if (!isStranger(asRefusal(error))) throw error;
  }
  const player = await post<PlayerRequest, NewPlayer>("/players", { pseudo });
  me.set(player);
  return action(player);
}

/** This browser's player, renamed if need be, so that their ratings and games follow them. */
export function signIn(pseudo: string): Promise<NewPlayer> {
  return asPlayer(pseudo, async (player) => {
    if (player.pseudo === pseudo.trim()) return player;
    const renamed = {
      ...player,
      ...(await patch<PlayerRequest, Person>("/players/me", { pseudo })),
    };
    me.set(renamed);
    return renamed;
  });
}

/** What the server has on this browser's player, with one page of their past games. */
export function useMe(limit: number, offset = 0) {
  const [known] = useState(me.get);
  const { data, refusal } = useFetched<Me>(known && `/players/me?limit=${limit}&offset=${offset}`);
  useEffect(() => {
    const player = me.get();
    if (!player || player.token !== known?.token) return;
    if (isStranger(refusal)) me.set(null);
    // The name may have been changed on another device.
    if (data) me.set({ ...player, pseudo: data.pseudo });
  }, [known, data, refusal]);
  return { data, refusal, isKnown: known !== null && !isStranger(refusal) };
}
