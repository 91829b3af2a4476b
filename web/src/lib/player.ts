import { useEffect, useState } from "preact/hooks";
import type { Me, NewPlayer, Person, PlayerRequest, Refusal } from "../../wire";
import { type Language, language, t } from "../text";
import { asRefusal, patch, post, useFetched } from "./http";
import { me, typedName } from "./me";
import { pickAny } from "./random";

/** A newcomer who types nothing is offered the same name on every screen. */
const madeUp: Partial<Record<Language, string>> = {};

export function suggestedName(): string {
  const number = 10 + Math.floor(Math.random() * 90);
  const name = madeUp[language()] ?? `${pickAny(t("name.suggestions").split(","))} ${number}`;
  madeUp[language()] = name;
  return typedName.get() ?? me.get()?.pseudo ?? name;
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

/** It always asks the server: the name stored here may have been changed on another device. */
export async function rename(pseudo: string): Promise<NewPlayer> {
  const known = me.get();
  const renamed = await asPlayer(pseudo, async (player) => {
    const isNew = player.token !== known?.token;
    if (isNew) return player;
    return { ...player, ...(await patch<PlayerRequest, Person>("/players/me", { pseudo })) };
  });
  me.set(renamed);
  typedName.set(null);
  return renamed;
}

/** This browser's player, renamed if need be, so that their ratings and games follow them. */
export async function signIn(pseudo: string): Promise<NewPlayer> {
  const known = me.get();
  return known?.pseudo === pseudo.trim() && !typedName.get() ? known : rename(pseudo);
}

/** What the server has on this browser's player, with one page of their past games. */
export function useMe(limit: number, offset = 0) {
  const [known] = useState(me.get);
  const { data, refusal } = useFetched<Me>(known && `/players/me?limit=${limit}&offset=${offset}`);
  useEffect(() => {
    const player = me.get();
    if (!player || player.token !== known?.token) return;
    if (isStranger(refusal)) {
      typedName.set(typedName.get() ?? player.pseudo);
      me.set(null);
    }
    // The name may have been changed on another device.
    if (data) me.set({ ...player, pseudo: data.pseudo });
  }, [known, data, refusal]);
  return { data, refusal, isKnown: known !== null && !isStranger(refusal) };
}
