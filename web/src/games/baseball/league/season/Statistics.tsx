import { useState } from "preact/hooks";
import type { LeagueStage, LeagueStandings, LeagueStatistics, Position } from "../../../../../wire";
import { Button } from "../../../../ui/Button";
import { Segments, Select } from "../../../../ui/fields";
import { Pending } from "../../../../ui/Pending";
import { Row, Table } from "../../../../ui/Table";
import { positionName } from "../../terms";
import { t } from "../../text/league";
import { useLeague, useLive } from "../context";
import { Download, Panel, PlayerLink } from "../parts";
import {
  BATTING,
  FIELDING,
  type Figure,
  PITCHING,
  ranked,
  type Stat,
  titleOf,
  written,
} from "./figures";
import { TeamFilter } from "./TeamFilter";

const LEADERS = 5;
const AT_A_TIME = 40;
/** What qualifies for a title, for each of a team's games, by rule 9.22. */
const TURNS_A_GAME = 3.1;
const OUTS_A_GAME = 3;

export function Statistics() {
  const { league } = useLeague();
  const [stage, setStage] = useState<LeagueStage>("regular");
  const [kind, setKind] = useState<"batting" | "pitching" | "fielding">("batting");
  const { data, refusal } = useLive<LeagueStatistics>(`/stats?stage=${stage}`);
  const standings = useLive<LeagueStandings>("/standings").data?.teams ?? [];
  const gamesOf = (team: number) => {
    const records =
      stage === "regular"
        ? standings.filter((line) => line.team === team).map(({ wins, losses }) => wins + losses)
        : league.bracket
            .filter(({ teams }) => teams.includes(team))
            .map(({ wins }) => wins[0] + wins[1]);
    return records.reduce((sum, games) => sum + games, 0);
  };
  const games = league.teams.map(({ team }) => gamesOf(team));
  return (
    <>
      <Panel title={t("tab.stats")}>
        <div class="pair">
          <Segments
            label={t("stats.kind")}
            value={kind}
            options={
              [
                ["batting", t("box.batting")],
                ["pitching", t("box.pitching")],
                ["fielding", t("stats.fielding")],
              ] as const
            }
            onChange={setKind}
          />
          {league.bracket.length > 0 && (
            <Segments
              label={t("stats.stage")}
              value={stage}
              options={
                [
                  ["regular", t("status.regular_season")],
                  ["playoff", t("tab.playoffs")],
                ] as const
              }
              onChange={setStage}
            />
          )}
        </div>
        {data?.batters.length === 0 && <p class="hint">{t("stats.none")}</p>}
        <div class="row">
          <Download route={`/stats.csv?stage=${stage}`} />
          {data && data.batters.length > 0 && (
            <Download route="/retrosheet" label={t("retrosheet")} />
          )}
        </div>
      </Panel>
      {!data && <Pending refusal={refusal} />}
      {data && kind === "batting" && (
        <Totals
          title={t("box.batting")}
          lines={data.batters}
          figures={BATTING}
          leading={["avg", "hr", "rbi", "sb"]}
          qualifies={({ pa, team }) => pa >= TURNS_A_GAME * (games[team] ?? 0)}
        />
      )}
      {data && kind === "pitching" && (
        <Totals
          title={t("box.pitching")}
          lines={data.pitchers}
          figures={PITCHING}
          leading={["era", "w", "so", "sv"]}
          qualifies={({ outs, team }) => outs >= OUTS_A_GAME * (games[team] ?? 0)}
        />
      )}
      {data && kind === "fielding" && (
        <Totals
          title={t("stats.fielding")}
          lines={data.fielders}
          figures={FIELDING}
          leading={["po", "a", "dp", "e"]}
          qualifies={() => true}
        />
      )}
    </>
  );
}

interface Whose {
  ballplayer_id: number;
  name: string;
  team: number;
  position?: Position;
}

interface Props<Line> {
  title: string;
  lines: Line[];
  figures: Figure<Line>[];
  /** Those that have a list of leaders. The table starts in the order of the first. */
  leading: Stat[];
  qualifies: (line: Line) => boolean;
}

function Totals<Line extends Whose>({ title, lines, figures, leading, qualifies }: Props<Line>) {
  const { league, nameOf } = useLeague();
  const [order, setOrder] = useState(leading[0]);
  const [team, setTeam] = useState<number | null>(null);
  const [count, setCount] = useState(AT_A_TIME);
  const figure = figures.find(({ stat }) => stat === order);
  if (!figure || lines.length === 0) return null;
  const chosen = ranked(
    lines.filter((line) => team === null || line.team === team),
    figure,
    qualifies,
  );
  const row = (line: Line, shown: Figure<Line>[]) => (
    <Row
      key={[line.ballplayer_id, line.team, line.position].join()}
      class={line.team === league.you.team ? "mine" : undefined}
      name={
        <>
          <PlayerLink player={line} />{" "}
          <small>
            {[line.position && positionName(line.position), nameOf(line.team)]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </>
      }
      cells={shown.map((one) => written(one, line))}
    />
  );
  return (
    <>
      <Panel title={t("stats.leaders")}>
        <div class="pair">
          {leading
            .flatMap((stat) => figures.filter((one) => one.stat === stat))
            .map((one) => (
              <Table
                key={one.stat}
                label={titleOf(one.stat)[1]}
                columns={[titleOf(one.stat)[1], titleOf(one.stat)]}
              >
                {ranked(lines, one, qualifies)
                  .slice(0, LEADERS)
                  .map((line) => row(line, [one]))}
              </Table>
            ))}
        </div>
      </Panel>
      <Panel title={title}>
        <div class="league-fields">
          <TeamFilter value={team} onChange={setTeam} />
          <Select
            label={t("sort")}
            value={order}
            options={figures.map(({ stat }) => [stat, titleOf(stat)[1]])}
            onChange={setOrder}
          />
        </div>
        <Table
          label={title}
          columns={[t("teams.player"), ...figures.map(({ stat }) => titleOf(stat))]}
        >
          {chosen.slice(0, count).map((line) => row(line, figures))}
        </Table>
        {chosen.length > count && (
          <Button onClick={() => setCount(count + AT_A_TIME)}>{t("more")}</Button>
        )}
      </Panel>
    </>
  );
}
