import { useState } from "preact/hooks";
import type { BoxScore, TeamBox } from "../../../../wire";
import { download } from "../../../lib/download";
import { useFetched } from "../../../lib/http";
import { RecordLink } from "../../../room/RecordLink";
import { Button } from "../../../ui/Button";
import { Pending } from "../../../ui/Pending";
import { Row, Table } from "../../../ui/Table";
import { lineupOf, type Seat, SIDES } from "../game";
import { sideName } from "../teamNames";
import { positionName } from "../terms";
import { t } from "../text";
import { asText } from "./asText";
import { BATTING, creditsOf, notesOf, PITCHING, pitchingFigures, type Stat } from "./figures";

const heading = (stat: Stat) => [t(`stat.${stat}`), t(`stat.${stat}.long`)] as const;

/** The box score, which is fetched only while it is open, and the game's files. */
export function Scorebook({ game, gameId }: Seat) {
  const finished = game.status === "finished";
  const [open, setOpen] = useState(finished);
  // While the coach finishes, plays come far faster than it could be fetched.
  const isHurried = !finished && game.pace.coach_until !== null;
  const version = JSON.stringify(
    isHurried || [
      game.snapshots,
      game.state.play_number,
      game.struckPlays,
      SIDES.map((side) => lineupOf(game, side)),
    ],
  );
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
            <TeamLines key={side} name={sideName(game.teams, side)} team={data.teams[side]} />
          ))}
          {data.corrections > 0 && <p class="hint">{t("box.corrections")}</p>}
          <div class="row">
            <Button
              onClick={() =>
                download(
                  new Blob([asText(data)], { type: "text/plain" }),
                  `box-score-${gameId.slice(0, 8)}.txt`,
                )
              }
            >
              {t("box.text")}
            </Button>
            <a class="button plain" href={`${path}/box_score.csv`} download>
              {t("box.csv")}
            </a>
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

function TeamLines({ name, team }: { name: string; team: TeamBox }) {
  return (
    <div class="stack tight">
      <h3>{name}</h3>
      <Table
        label={`${name}, ${t("box.batting")}`}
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
        label={`${name}, ${t("box.pitching")}`}
        columns={[t("box.pitching"), heading("ip"), ...PITCHING.map(heading)]}
      >
        {team.pitching.map((line, order) => (
          <Row
            key={order}
            name={
              <>
                {line.name}
                {creditsOf(line).map((credit) => (
                  <span key={credit}>
                    {" "}
                    <span class="tag">{credit}</span>
                  </span>
                ))}
              </>
            }
            cells={pitchingFigures(line)}
          />
        ))}
      </Table>
    </div>
  );
}

function Notes({ team }: { team: TeamBox }) {
  return (
    <p class="hint">
      {notesOf(team).map(([stat, text]) => (
        <span key={stat}>
          <abbr title={t(`stat.${stat}.long`)}>{t(`stat.${stat}`)}</abbr> {text}.{" "}
        </span>
      ))}
    </p>
  );
}
