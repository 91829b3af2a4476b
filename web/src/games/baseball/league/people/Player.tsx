import type { GameLogLine, PlayerPage } from "../../../../../wire";
import { Link } from "../../../../ui/Link";
import { Pending } from "../../../../ui/Pending";
import { Row, Table } from "../../../../ui/Table";
import { BATTING, PITCHING } from "../../box/figures";
import { ballgamePath } from "../../passes";
import { PrintedCard } from "../../printing/PrintedCard";
import { t } from "../../text/league";
import { useLeague, useLive } from "../context";
import { Panel, TeamLink } from "../parts";
import { innings, realSummary, titleOf } from "../season/figures";
import { PlayerActs } from "./PlayerActs";
import { conditionsOf, isPitcher, jobOf } from "./players";

export function Player({ id }: { id: number }) {
  const { nameOf } = useLeague();
  const { data, refusal } = useLive<PlayerPage>(`/players/${id}`);
  if (!data) return <Pending refusal={refusal} />;
  const { player, card, games } = data;
  const team = player.team === null ? "" : nameOf(player.team);
  const grids = {
    batter: isPitcher(player) ? null : card.batting_card,
    pitcher: card.pitching_card,
  };
  const faces = (["batter", "pitcher"] as const).flatMap((role) =>
    grids[role] ? [{ player: card, role, card: grids[role] }] : [],
  );
  return (
    <div class="league-columns">
      <Panel title={player.name}>
        <p>
          {player.team === null ? t("player.free") : <TeamLink team={player.team} />}{" "}
          <span class="tag">{jobOf(player)}</span>{" "}
          {conditionsOf(player).map((condition) => (
            <span key={condition} class="tag condition">
              {condition}
            </span>
          ))}
        </p>
        {player.real && (
          <p>
            {t("label.for", {
              action: t("team.real"),
              name: realSummary(player.real, isPitcher(player)),
            })}
          </p>
        )}
        {player.usage_percent !== null && (
          <p class="hint">{t("team.usage", { percent: player.usage_percent })}</p>
        )}
        {faces.map((face) => (
          <PrintedCard key={face.role} team={team} {...face} />
        ))}
        <PlayerActs {...data} />
      </Panel>
      {games.length > 0 && (
        <Panel title={t("player.games")}>
          <GameLog
            label={t("box.pitching")}
            games={games}
            stats={["ip", ...PITCHING]}
            figuresOf={({ pitching }) =>
              pitching && [pitching.outs, ...PITCHING.map((stat) => pitching[stat])]
            }
          />
          <GameLog
            label={t("box.batting")}
            games={games}
            stats={[...BATTING, "hr"]}
            figuresOf={({ batting }) =>
              batting && [...BATTING.map((stat) => batting[stat]), batting.hr]
            }
          />
        </Panel>
      )}
    </div>
  );
}

interface LogProps {
  label: string;
  games: GameLogLine[];
  stats: Parameters<typeof titleOf>[0][];
  figuresOf: (game: GameLogLine) => number[] | null;
}

/** The latest first, under the totals of each stage. */
function GameLog({ label, games, stats, figuresOf }: LogProps) {
  const { nameOf } = useLeague();
  const played = games.filter(figuresOf).toReversed();
  if (played.length === 0) return null;
  const sum = (some: GameLogLine[]) =>
    stats.map((stat, column) => {
      const total = some.reduce((before, game) => before + (figuresOf(game)?.[column] ?? 0), 0);
      return stat === "ip" ? innings(total) : total;
    });
  return (
    <Table label={label} columns={[label, ...stats.map(titleOf)]}>
      {(["regular", "playoff"] as const).map((stage) => {
        const some = played.filter((game) => game.stage === stage);
        return (
          some.length > 0 && (
            <Row
              key={stage}
              class="mine"
              name={t(stage === "regular" ? "status.regular_season" : "status.playoffs")}
              cells={sum(some)}
            />
          )
        );
      })}
      {played.map((game) => (
        <Row
          key={game.number}
          name={
            <>
              <Link to={ballgamePath(game.game_id)}>
                {t("game.number", { number: game.number })}
              </Link>{" "}
              <small>{nameOf(game.opponent)}</small>
            </>
          }
          cells={sum([game])}
        />
      ))}
    </Table>
  );
}
