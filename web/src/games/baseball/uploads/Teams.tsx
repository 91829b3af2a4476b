import { useState } from "preact/hooks";
import type {
  FileOptions,
  ReportedPlayer,
  TeamList,
  TeamOptions,
  TeamUpload,
} from "../../../../wire";
import { useFetched } from "../../../lib/http";
import { navigate } from "../../../lib/router";
import { Checkbox } from "../../../ui/fields";
import { Row, Table } from "../../../ui/Table";
import { useTitle } from "../../../ui/title";
import type { UploadRefusal } from "../../../uploads/FileProblem";
import { Kept } from "../../../uploads/Kept";
import { UploadForm } from "../../../uploads/UploadForm";
import { useUpload } from "../../../uploads/useUpload";
import { Lineup } from "../Lineup";
import { SAVED_TEAMS } from "../setup/teams";
import { positionName } from "../terms";
import { t } from "../text";
import { PAPER_TEAM } from "./paperTeam";
import { SAMPLE_TEAM } from "./sampleTeam";
import { TEAM_FILES } from "./teamFiles";

type Options = FileOptions & Pick<TeamOptions, "average_cards">;

const COLUMNS = ["player", "positions", "bats", "throws", "range", "error", "card"] as const;

const playPath = (teamId: number | null) => `/play/baseball?team=${teamId}`;

export function Teams() {
  const upload = useUpload<TeamUpload, Options>("/baseball/teams", { average_cards: true });
  const [deletions, setDeletions] = useState(0);
  const teams = useFetched<TeamList>(SAVED_TEAMS, deletions).data?.teams ?? [];
  useTitle(t("teams.title"));
  return (
    <div class="stack setup">
      <section class="panel stack">
        <h1>{t("teams.title")}</h1>
        <p class="hint">{t("teams.hint")}</p>
        <p class="hint">
          {t("teams.sample.hint")}{" "}
          <a href={SAMPLE_TEAM} download="Sample team.csv">
            {t("teams.sample")}
          </a>
        </p>
        <p class="hint">
          <a href={PAPER_TEAM} download="Paper team.csv">
            {t("teams.paper")}
          </a>
        </p>
        <UploadForm
          upload={{ ...upload, refusal: located(upload.refusal) }}
          accept={TEAM_FILES}
          names={upload.report?.players.map(({ name }) => name) ?? []}
          onSaved={({ team_id, plays_auto }) =>
            navigate(playPath(team_id) + (plays_auto ? "" : "&manual&friend"))
          }
        >
          {upload.report && (upload.report.given_cards.length > 0 || !upload.report.plays_auto) && (
            <Checkbox
              checked={upload.options.average_cards === true}
              onChange={(average_cards) => upload.change({ average_cards })}
            >
              {t("teams.average")}
            </Checkbox>
          )}
          {upload.report && <Roster {...upload.report} />}
        </UploadForm>
      </section>
      <Kept
        title={t("teams.own")}
        things={teams
          .filter((team) => team.own)
          .map(({ name, team_id }) => ({
            name,
            path: `/baseball/teams/${team_id}`,
            playPath: playPath(team_id),
          }))}
        onDeleted={() => setDeletions(deletions + 1)}
      />
    </div>
  );
}

/** A ballplayer's card is spread over many columns, so its fault is told by its row alone. */
function located(refusal?: UploadRefusal): UploadRefusal | undefined {
  return refusal?.column?.endsWith("_card") ? { ...refusal, column: undefined } : refusal;
}

function Roster({ players, lineup, plays_auto, given_cards }: TeamUpload) {
  return (
    <div class="stack tight">
      <h2>{t("teams.count", { count: players.length })}</h2>
      <p>{t(plays_auto ? "teams.auto" : "teams.manual")}</p>
      <Table label={t("upload.preview")} columns={COLUMNS.map((column) => t(`teams.${column}`))}>
        {players.map((player, index) => (
          <Row
            key={index}
            name={player.name}
            cells={facts(player, given_cards.includes(player.name))}
          />
        ))}
      </Table>
      <details>
        <summary>{t("teams.lineup")}</summary>
        <Lineup slots={lineup} />
      </details>
    </div>
  );
}

function facts({ positions, bats, throws, ratings, has_card }: ReportedPlayer, isAverage: boolean) {
  const fielding = positions[0] && ratings.fielding[positions[0]];
  return [
    positions.map(positionName).join("/"),
    t(`hand.${bats}`),
    t(`hand.${throws}`),
    fielding?.range ?? "—",
    fielding?.error ?? "—",
    isAverage ? t("teams.card.average") : has_card ? "✓" : "—",
  ];
}
