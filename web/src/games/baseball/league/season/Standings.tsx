import type { LeagueStandings, LeagueView, Standing, WinsAndLosses } from "../../../../../wire";
import { formatNumber } from "../../../../text";
import { Pending } from "../../../../ui/Pending";
import { Row, Table } from "../../../../ui/Table";
import { t } from "../../text/league";
import { useLeague, useLive } from "../context";
import { Download, Panel, TeamLink } from "../parts";
import { average } from "./figures";

const COLUMNS = ["w", "l", "pct", "gb", "rf", "ra", "home", "road", "streak"] as const;

export function Standings() {
  const { league } = useLeague();
  const { data, refusal } = useLive<LeagueStandings>("/standings");
  const divisions = divisionsOf(league);
  const unnamed = t(divisions.length > 1 ? "division.none" : "setup.team");
  const titles = COLUMNS.map((column) => [t(`col.${column}`), t(`col.${column}.long`)] as const);
  return (
    <Panel title={t("standings")}>
      {!data && <Pending refusal={refusal} />}
      {data &&
        divisions.map((division) => (
          <Table
            key={division}
            label={inWords(division) ?? t("standings")}
            columns={[inWords(division) ?? unnamed, ...titles]}
          >
            {data.teams
              .filter((line) => line.division === division)
              .map((line) => (
                <Row
                  key={line.team}
                  class={line.team === league.you.team ? "mine" : undefined}
                  name={<TeamLink team={line.team} />}
                  cells={cellsOf(line)}
                />
              ))}
          </Table>
        ))}
      <div class="row">
        <Download route="/standings.csv" />
      </div>
    </Panel>
  );
}

/** A major league's division is named in the reader's language. */
function inWords(division: string | null): string | null {
  if (!division || !/^[AN]L( East| Central| West)?$/.test(division)) return division;
  const words = division.split(" ") as ("AL" | "NL" | "East" | "Central" | "West")[];
  return words.map((word) => t(`division.${word}`)).join(" ");
}

/** The reader's own first, since on a phone the others are a long way down. */
function divisionsOf({ teams, you }: LeagueView): (string | null)[] {
  const own = teams.filter(({ team }) => team === you.team);
  return [...new Set([...own, ...teams].map(({ division }) => division))];
}

function cellsOf({ wins, losses, games_behind, runs, runs_allowed, home, road, streak }: Standing) {
  const record = (some: WinsAndLosses) => `${some.wins}–${some.losses}`;
  return [
    wins,
    losses,
    average(wins / (wins + losses)),
    games_behind === 0 ? "—" : formatNumber(games_behind),
    runs,
    runs_allowed,
    record(home),
    record(road),
    streak === 0 ? "—" : `${t(streak > 0 ? "col.w" : "col.l")}${Math.abs(streak)}`,
  ];
}
