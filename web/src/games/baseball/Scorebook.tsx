import { useState } from "preact/hooks";
import type { BoxScore, TeamBox } from "../../../wire";
import { useFetched } from "../../lib/http";
import { RecordLink } from "../../room/RecordLink";
import { Pending } from "../../ui/Pending";
import { Row, Table } from "../../ui/Table";
import { lineupOf, type Seat, SIDES } from "./game";
import { positionName } from "./terms";
import { t } from "./text";

const BATTING = ["ab", "r", "h", "rbi", "bb", "so"] as const;
const PITCHING = ["h", "r", "er", "bb", "so", "hr"] as const;
const NOTED = ["double", "triple", "hr", "sb", "cs", "sh", "sf", "hbp", "gidp"] as const;

type Stat = (typeof BATTING | typeof PITCHING | typeof NOTED)[number] | "ip" | "e" | "dp" | "lob";

const heading = (stat: Stat) => [t(`stat.${stat}`), t(`stat.${stat}.long`)] as const;

/** The box score, which is fetched only while it is open, and the game's files. */
export function Scorebook({ game, gameId }: Seat) {
  const finished = game.status === "finished";
  const [open, setOpen] = useState(finished);
  const version = JSON.stringify([
    game.snapshots,
    game.state.play_number,
    game.struckPlays,
    SIDES.map((side) => lineupOf(game, side)),
  ]);
  const path = `/baseball/games/${gameId}`;
  const { data, refusal } = useFetched<BoxScore>(open ? `${path}/box_score` : null, version);
  if (finished && data?.teams.away.batting.length === 0) return null;
  return (
    <details
      class="panel folded scorebook"
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <h2>{t("box.title")}</h2>
      </summary>
      {data ? (
        <div class="stack">
          {SIDES.map((side) => (
            <TeamLines key={side} team={data.teams[side]} />
          ))}
          {data.corrections > 0 && <p class="hint">{t("box.corrections")}</p>}
          <div class="row">
            <a class="button plain" href={`${path}/retrosheet`} download>
              {t("box.retrosheet")}
            </a>
            {finished && (
              <RecordLink class="button plain" roomId={gameId}>
                {t("box.record")}
              </RecordLink>
            )}
          </div>
        </div>
      ) : (
        <Pending refusal={refusal} />
      )}
    </details>
  );
}

function TeamLines({ team }: { team: TeamBox }) {
  return (
    <div class="stack tight">
      <h3>{team.name}</h3>
      <Table
        label={`${team.name}, ${t("box.batting")}`}
        columns={[t("box.batting"), ...BATTING.map(heading)]}
      >
        {team.batting.map((line) => (
          <Row
            key={line.lineup_id}
            class={line.started ? undefined : "substitute"}
            name={
              <>
                {line.name} <small>{line.positions.map(positionName).join("-")}</small>
              </>
            }
            cells={BATTING.map((stat) => line[stat])}
          />
        ))}
        <Row
          class="totals"
          name={t("box.totals")}
          cells={BATTING.map((stat) => team.batting_totals[stat])}
        />
      </Table>
      <Notes team={team} />
      <Table
        label={`${team.name}, ${t("box.pitching")}`}
        columns={[t("box.pitching"), heading("ip"), ...PITCHING.map(heading)]}
      >
        {team.pitching.map(({ outs, decision, ...line }, order) => (
          <Row
            key={order}
            name={
              <>
                {line.name} {decision && <span class="tag">{t(`box.${decision}`)}</span>}
              </>
            }
            cells={[`${Math.floor(outs / 3)}.${outs % 3}`, ...PITCHING.map((stat) => line[stat])]}
          />
        ))}
      </Table>
    </div>
  );
}

/** What a newspaper prints under the batting lines. */
function Notes({ team }: { team: TeamBox }) {
  const who = <Line extends { name: string }>(lines: Line[], count: (line: Line) => number) =>
    lines
      .filter((line) => count(line) > 0)
      .map((line) => (count(line) > 1 ? `${line.name} ${count(line)}` : line.name))
      .join(", ");
  const notes: (readonly [Stat, string | number])[] = [
    ...NOTED.map((stat) => [stat, who(team.batting, (line) => line[stat])] as const),
    ["e", who(team.fielding, (line) => line.e)],
    ["dp", team.double_plays],
    ["lob", team.left_on_base],
  ];
  return (
    <p class="hint">
      {notes
        .filter(([, text]) => text)
        .map(([stat, text]) => (
          <span key={stat}>
            <abbr title={t(`stat.${stat}.long`)}>{t(`stat.${stat}`)}</abbr> {text}.{" "}
          </span>
        ))}
    </p>
  );
}
