// Naming a league's ballplayers.

import type { LeaguePlayer, LeaguePlayers, Trade } from "../../../../../wire";
import { formatList } from "../../../../text";
import { positionName } from "../../terms";
import { t } from "../../text/league";
import { useLeague, useLive } from "../context";

/** By what he mostly did: some fielders mopped up an inning, and some pitchers took the field. */
export function isPitcher({ role, positions, real }: LeaguePlayer): boolean {
  const mostlyPitched = real !== null && 2 * real.games_pitched >= real.games;
  return role !== null && (mostlyPitched || positions.every((position) => position === "P"));
}

export function jobOf(player: LeaguePlayer): string {
  if (player.role && isPitcher(player)) return t(`pitcher.${player.role}`);
  return player.positions.map(positionName).join(" ") || positionName("DH");
}

export function described(player: LeaguePlayer): string {
  return `${player.name} · ${jobOf(player)}`;
}

export function conditionsOf(player: LeaguePlayer): string[] {
  return [
    player.team !== null && !player.is_active && t("tag.reserve"),
    player.games_to_sit > 0 && t("tag.resting", { games: player.games_to_sit }),
    player.injured_for > 0 && t("tag.injured", { games: player.injured_for }),
    player.is_past_limit ? t("tag.past_limit") : player.is_near_limit && t("tag.near_limit"),
  ].filter((condition) => condition !== false);
}

/** Everyone in the league, on a team or not. */
export function usePlayers() {
  const { nameOf } = useLeague();
  const { data, refusal } = useLive<LeaguePlayers>("/players");
  const byId = new Map(data?.players.map((player) => [player.ballplayer_id, player]));
  const playerName = (id: number) => byId.get(id)?.name ?? "…";
  const names = (ids: number[]) => formatList(ids.map(playerName)) || t("trade.nothing");
  const tradeWords = ({ from, to, gives, gets }: Trade) =>
    t("trade.words", {
      from: nameOf(from),
      to: nameOf(to),
      gives: names(gives),
      gets: names(gets),
    });
  return { players: data?.players, refusal, byId, playerName, tradeWords };
}
