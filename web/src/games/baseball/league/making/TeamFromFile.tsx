import type { FileOptions, TeamOptions, TeamUpload } from "../../../../../wire";
import { UploadForm } from "../../../../uploads/UploadForm";
import { useUpload } from "../../../../uploads/useUpload";
import { t } from "../../text/league";
import { PAPER_TEAM } from "../../uploads/paperTeam";
import { TEAM_FILES } from "../../uploads/teamFiles";

type Options = FileOptions & Pick<TeamOptions, "average_cards">;

interface Props {
  isOnPaper: boolean;
  onSaved: (team: TeamUpload) => void;
}

/** Saves a spreadsheet as one of the player's teams, without leaving the league's form. */
export function TeamFromFile({ isOnPaper, onSaved }: Props) {
  const upload = useUpload<TeamUpload, Options>("/baseball/teams", { average_cards: !isOnPaper });
  const names = upload.report?.players.map(({ name }) => name) ?? [];
  return (
    <div class="stack tight">
      <p class="hint">
        <a href={PAPER_TEAM} download="Paper team.csv">
          {t("teams.paper")}
        </a>
      </p>
      <UploadForm upload={upload} accept={TEAM_FILES} names={names} onSaved={onSaved}>
        {upload.report && (
          <p>
            <b>{t("teams.count", { count: names.length })}</b>{" "}
            <span class="hint">{names.join(", ")}</span>
          </p>
        )}
      </UploadForm>
    </div>
  );
}
