import { useState } from "preact/hooks";
import type { Ballpark, TeamFile, TeamList, TeamUpload } from "../../../wire";
import { post, useFetched, useRequest } from "../../lib/http";
import { asPlayer, suggestedName } from "../../lib/player";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Problem, TextField } from "../../ui/fields";
import { useDraft } from "../drafts";
import { faultsOf, type Sheet, toPlayers } from "./sheet";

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
  const { data } = useFetched<TeamList>("/baseball/teams");
  const request = useRequest();
  const save = (event: Event) => {
    event.preventDefault();
    const players = toPlayers(sheet, onPaper);
    const file = { name, park, designated_hitter: sheet.lineup.length > 9, players };
    request.run(async () => {
      const { team_id } = await asPlayer(suggestedName(), () =>
        post<TeamFile, TeamUpload>("/baseball/teams", file),
      );
      setSaved({ name, sheet });
      if (team_id !== null) onSaved?.(team_id);
    });
  };
  const isSaved = saved?.name === name && saved.sheet === sheet;
  const isTaken = data?.teams.some((team) => team.own && team.name === name.trim());
  return (
    <form class="field-and-button" onSubmit={save}>
      <TextField label={t("team.name")} value={name} onChange={setName} />
      <Button
        tone={onSaved ? "primary" : "plain"}
        disabled={request.busy || faultsOf(sheet).length > 0}
      >
        {t("team.save")}
      </Button>
      <p class="hint" role="status">
        {isSaved ? t("team.saved") : isTaken && t("team.replaces")}
      </p>
      <Problem refusal={request.refusal} />
    </form>
  );
}
