import type { Position } from "../../../../../wire";
import { useRemembered } from "../../../../lib/useRemembered";
import { Button } from "../../../../ui/Button";
import { Select } from "../../../../ui/fields";
import { Row, Table } from "../../../../ui/Table";
import { positionName } from "../../terms";
import { t } from "../../text/league";
import { useLeague } from "../context";
import { Panel, PlayerLink } from "../parts";
import { type Figure, ranked, type Stat, startingWith, titleOf, written } from "./figures";
import { TeamFilter } from "./TeamFilter";

const LEADERS = 5;
const AT_A_TIME = 40;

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

/** The leaders, and then everyone. */
export function PlayerTotals<Line extends Whose>({
  title,
  lines,
  figures,
  leading,
  qualifies,
}: Props<Line>) {
  const { league, nameOf } = useLeague();
  const [order, setOrder] = useRemembered(`order by ${leading[0]}`, leading[0]);
  const [team, setTeam] = useRemembered<number | null>("team", null);
  const [count, setCount] = useRemembered("count", AT_A_TIME);
  const figure = figures.find(({ stat }) => stat === order);
  if (!figure || lines.length === 0) return null;
  const columns = startingWith(figure, figures);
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
        <div class="many-figures">
          <Table
            label={title}
            columns={[t("teams.player"), ...columns.map(({ stat }) => titleOf(stat))]}
          >
            {chosen.slice(0, count).map((line) => row(line, columns))}
          </Table>
        </div>
        {chosen.length > count && (
          <Button onClick={() => setCount(count + AT_A_TIME)}>{t("more")}</Button>
        )}
      </Panel>
    </>
  );
}
