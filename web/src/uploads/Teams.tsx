import { useState } from "preact/hooks";
import type { ReportedPlayer, TeamList, TeamUpload } from "../../wire";
import { Lineup } from "../baseball/Lineup";
import { positionName } from "../baseball/terms";
import { useFetched } from "../lib/http";
import { navigate } from "../lib/router";
import { t } from "../text";
import { Row, Table } from "../ui/Table";
import { useTitle } from "../ui/title";
import { Kept } from "./Kept";
import { UploadForm } from "./UploadForm";
import { useUpload } from "./useUpload";

const COLUMNS = ["player", "positions", "bats", "throws", "range", "error", "card"] as const;

const playPath = (teamId: number | null) => `/play/baseball?team=${teamId}`;

export function Teams() {
  const upload = useUpload<TeamUpload>("/baseball/teams");
  const [deletions, setDeletions] = useState(0);
  const teams = useFetched<TeamList>("/baseball/teams", deletions).data?.teams ?? [];
  useTitle(t("teams.title"));
  return (
    <div class="stack setup">
      <section class="panel stack">
        <h1>{t("teams.title")}</h1>
        <UploadForm
          upload={upload}
          accept=".csv,.tsv,.txt,.xlsx,.json"
          hint={t("teams.hint")}
          onSaved={({ team_id, plays_auto }) =>
            navigate(playPath(team_id) + (plays_auto ? "" : "&manual"))
          }
        >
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

function Roster({ players, lineup, plays_auto }: TeamUpload) {
  return (
    <div class="stack tight">
      <h2>{t("teams.count", { count: players.length })}</h2>
      <p>{t(plays_auto ? "teams.auto" : "teams.manual")}</p>
      <Table label={t("upload.preview")} columns={COLUMNS.map((column) => t(`teams.${column}`))}>
        {players.map((player, index) => (
          <Row key={index} name={player.name} cells={facts(player)} />
        ))}
      </Table>
      <details>
        <summary>{t("teams.lineup")}</summary>
        <Lineup slots={lineup} />
      </details>
    </div>
  );
}

function facts({ positions, bats, throws, ratings, has_card }: ReportedPlayer) {
  const fielding = positions[0] && ratings.fielding[positions[0]];
  return [
    positions.map(positionName).join("/"),
    t(`hand.${bats}`),
    t(`hand.${throws}`),
    fielding?.range ?? "—",
    fielding?.error ?? "—",
    has_card ? "✓" : "—",
  ];
}
