// Who this browser is. Nobody has an account: a name and its token are made on first use.

import type { NewPlayer, PlayerRequest } from "../../wire";
import { t } from "../text";
import { post } from "./http";
import { pickAny } from "./random";
import { stored } from "./storage";

export const me = stored<NewPlayer>("player");

export function suggestedName(): string {
  const number = 10 + Math.floor(Math.random() * 90);
  return me.get()?.pseudo ?? `${pickAny(t("name.suggestions").split(","))} ${number}`;
}

/** The stored player if they bear this name, and otherwise a new one. */
export async function signIn(pseudo: string): Promise<NewPlayer> {
  const known = me.get();
  if (known?.pseudo === pseudo.trim()) return known;
  const player = await post<PlayerRequest, NewPlayer>("/players", { pseudo });
  me.set(player);
  return player;
}
