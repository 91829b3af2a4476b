import type { LeaguePlayer } from "../../../../../wire";
import { PlayerLink } from "../parts";
import { realSummary } from "../season/figures";
import { conditionsOf, isPitcher, jobOf } from "./players";

/** A ballplayer in a list: what he plays, whether he can, and what he really did. */
export function PlayerLine({ player }: { player: LeaguePlayer }) {
  return (
    <div>
      <PlayerLink player={player} /> <span class="tag">{jobOf(player)}</span>{" "}
      {conditionsOf(player).map((condition) => (
        <span key={condition} class="tag condition">
          {condition}
        </span>
      ))}
      <p class="hint">{realSummary(player.real, isPitcher(player))}</p>
    </div>
  );
}
