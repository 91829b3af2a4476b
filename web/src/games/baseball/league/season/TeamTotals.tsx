import { useRemembered } from "../../../../lib/useRemembered";
import { Select } from "../../../../ui/fields";
import { Row, Table } from "../../../../ui/Table";
import { t } from "../../text/league";
import { useLeague } from "../context";
import { Panel, TeamLink } from "../parts";
import { type Figure, ranked, type Stat, startingWith, titleOf, written } from "./figures";

interface Props<Line> {
  title: string;
  lines: (Line & { team: number })[];
  figures: Figure<Line>[];
  /** The table starts in its order. */
  first: Stat;
}

export function TeamTotals<Line>({ title, lines, figures, first }: Props<Line>) {
  const { you } = useLeague().league;
  const [order, setOrder] = useRemembered(`teams by ${first}`, first);
  const figure = figures.find(({ stat }) => stat === order);
  if (!figure || lines.length === 0) return null;
  const columns = startingWith(figure, figures);
  return (
    <Panel title={title}>
      <Select
        label={t("sort")}
        value={order}
        options={figures.map(({ stat }) => [stat, titleOf(stat)[1]])}
        onChange={setOrder}
      />
      <div class="many-figures">
        <Table
          label={title}
          columns={[t("setup.team"), ...columns.map(({ stat }) => titleOf(stat))]}
        >
          {ranked<(typeof lines)[number]>(lines, figure, () => true).map((line) => (
            <Row
              key={line.team}
              class={line.team === you.team ? "mine" : undefined}
              name={<TeamLink team={line.team} />}
              cells={columns.map((one) => written(one, line))}
            />
          ))}
        </Table>
      </div>
    </Panel>
  );
}
