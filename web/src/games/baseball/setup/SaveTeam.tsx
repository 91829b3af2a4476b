import { useState } from "preact/hooks";
import type { Ballpark, TeamFile, TeamUpload } from "../../../../wire";
import { post, useRequest } from "../../../lib/http";
import { asPlayer, suggestedName } from "../../../lib/player";
import { Button } from "../../../ui/Button";
import { TextField } from "../../../ui/fields";
import { SaveProblem } from "../../../uploads/SaveProblem";
import { useDraft } from "../drafts";
import { t } from "../text";
import { toPlayers } from "./entries";
import { faultsOf, type Sheet } from "./sheet";

interface Props {
  sheet: Sheet;
  onPaper: boolean;
  suggestion: string;
  park?: Ballpark;
  /** Makes this the screen's main action. */
  onSaved?: (teamId: number) => void;
}

/** Keeps a lineup and its bench as one of this player's own teams. */
export function SaveTeam({ sheet, onPaper, suggestion, park, onSaved }: Props) {
  const [name, setName] = useDraft("team-name", suggestion, () => suggestion);
  const [saved, setSaved] = useState<{ name: string; sheet: Sheet }>();
  const request = useRequest();
  const save = (replace: boolean) => {
    const players = toPlayers(sheet, onPaper);
    const file = { name, park, designated_hitter: sheet.lineup.length > 9, players };
    request.run(async () => {
      const { team_id } = await asPlayer(suggestedName(), () =>
        post<TeamFile, TeamUpload>(`/baseball/teams?replace=${replace}`, file),
      );
      setSaved({ name, sheet });
      if (team_id !== null) onSaved?.(team_id);
    });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    save(false);
  };
  const isSaved = saved?.name === name && saved.sheet === sheet;
  return (
    <form class="field-and-button" onSubmit={submit}>
      <TextField label={t("team.name")} value={name} onChange={setName} />
      <Button
        tone={onSaved ? "primary" : "plain"}
        disabled={request.busy || faultsOf(sheet).length > 0}
      >
        {t("team.save")}
      </Button>
      <p class="hint" role="status">
        {isSaved && t("team.saved")}
      </p>
      <SaveProblem refusal={request.refusal} onReplace={() => save(true)} />
    </form>
  );
}
