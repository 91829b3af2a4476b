import { useEffect, useState } from "preact/hooks";
import type { FileOptions, TeamDetail, TeamList, TeamUpload } from "../../../../wire";
import { get, useFetched, useRequest } from "../../../lib/http";
import { Button } from "../../../ui/Button";
import { Problem, Select } from "../../../ui/fields";
import { FileProblem } from "../../../uploads/FileProblem";
import { useUpload } from "../../../uploads/useUpload";
import { t } from "../text";
import { PAPER_TEAM } from "../uploads/paperTeam";
import { TEAM_FILES } from "../uploads/teamFiles";
import { asTyped, type Sheet, sheetOfFile, sheetOfTeam } from "./sheet";
import { SAVED_TEAMS } from "./teams";

interface Props {
  withDh: boolean;
  /** A file has no name to go by. */
  onLoad: (sheet: Sheet, name?: string) => void;
}

/** Fills a sheet from one of this player's saved teams, or from a spreadsheet. */
export function LoadTeam(props: Props) {
  return (
    <fieldset class="load-team stack tight">
      <legend class="eyebrow">{t("load.title")}</legend>
      <FromSaved {...props} />
      <FromFile {...props} />
    </fieldset>
  );
}

function FromSaved({ withDh, onLoad }: Props) {
  const teams = useFetched<TeamList>(SAVED_TEAMS).data?.teams ?? [];
  const [wanted, setWanted] = useState<number>();
  const request = useRequest();
  const chosen =
    teams.find(({ team_id }) => team_id === wanted) ?? teams.find(({ own }) => own) ?? teams[0];
  if (!chosen) return null;
  const load = () =>
    request.run(async () => {
      const team = await get<TeamDetail>(`/baseball/teams/${chosen.team_id}`);
      const lineup = withDh ? team.lineup_with_dh : team.lineup_without_dh;
      onLoad(asTyped(sheetOfTeam({ ...team, lineup }), withDh), team.name);
    });
  return (
    <div class="field-and-button">
      <Select
        label={t("load.saved")}
        value={chosen.team_id}
        options={teams.map(({ team_id, name }) => [team_id, name])}
        onChange={setWanted}
      />
      <Button disabled={request.busy} onClick={load}>
        {t("load")}
      </Button>
      <Problem refusal={request.refusal} />
    </div>
  );
}

function FromFile({ withDh, onLoad }: Props) {
  const { report, refusal, reading, choose } = useUpload<TeamUpload, FileOptions>(
    "/baseball/teams",
    {},
  );
  useEffect(() => {
    if (report) onLoad(asTyped(sheetOfFile(report), withDh));
  }, [report]);
  return (
    <>
      <div class="row">
        <label class="button plain file-button">
          {t("load.file")}
          <input
            type="file"
            class="unseen"
            accept={TEAM_FILES}
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) choose(file);
              // Or choosing the same file again, once it is mended, would go unnoticed.
              currentTarget.value = "";
            }}
          />
        </label>
        <span role="status">
          {reading
            ? t("upload.reading")
            : report && t("teams.count", { count: report.players.length })}
        </span>
      </div>
      <FileProblem refusal={refusal} />
      <a class="hint" href={PAPER_TEAM} download="Paper team.csv">
        {t("teams.paper")}
      </a>
    </>
  );
}
