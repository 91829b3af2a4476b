import type { PartyState } from "../../wire";
import { formatNumber } from "../text";
import { Row, Table } from "../ui/Table";
import { Trophy } from "../ui/Trophy";
import { t } from "./text";

const ON_THE_PODIUM = 3;

export function formatPoints(points: number): string {
  return formatNumber(points, { maximumFractionDigits: 2 });
}

/** The first `most`, and the viewer wherever they stand. */
export function Standings({ party, most }: { party: PartyState; most: number }) {
  const shown = party.members.filter(
    ({ player_id }, place) => place < most || player_id === party.player_id,
  );
  return (
    <Table label={t("standings")} columns={[t("standings"), t("points"), t("score")]}>
      {shown.map(({ player_id, pseudo, rank, points, score }) => (
        <Row
          key={player_id}
          class={player_id === party.player_id ? "mine" : ""}
          name={`${rank}. ${pseudo}`}
          cells={[formatPoints(points), formatNumber(score)]}
        />
      ))}
    </Table>
  );
}

export function Podium({ party }: { party: PartyState }) {
  const best =
    party.game_number > 0 ? party.members.filter(({ rank }) => rank <= ON_THE_PODIUM) : [];
  return (
    <div class="felt verdict">
      {best.length > 0 && <Trophy confetti />}
      <h1>{t("over")}</h1>
      <ol class="podium">
        {best.map(({ player_id, pseudo, rank, points }) => (
          <li key={player_id} data-rank={rank}>
            <b>{rank}</b>
            <span>{pseudo}</span>
            <small>{t("with_points", { points: formatPoints(points) })}</small>
          </li>
        ))}
      </ol>
    </div>
  );
}
