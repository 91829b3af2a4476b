import { useState } from "preact/hooks";
import type { Side } from "../../../../wire";
import { Button } from "../../../ui/Button";
import { TextField } from "../../../ui/fields";
import { lineupOf, type Seat } from "../game";
import { t } from "../text";
import { Bench } from "./Bench";
import { toEntries } from "./entries";
import { LoadTeam } from "./LoadTeam";
import { SheetEditor } from "./SheetEditor";
import { benchOf, faultsOf, type Sheet, sheetOfGame } from "./sheet";

export interface LineupDraft {
  sheet: Sheet;
  name: string;
}

interface Props extends Seat {
  side: Side;
  draft: LineupDraft;
  /** Null closes the form. */
  onChange: (draft: LineupDraft | null) => void;
}

/** A manager's own lineup for this game. */
export function LineupForm({ game, send, side, draft, onChange }: Props) {
  const { sheet, name } = draft;
  const team = game.teams[side];
  const onPaper = game.league_id === "sba";
  const isTyped = team.team_id === null;
  // Nobody vets a name that is given here, so the public list takes none.
  const mayRename = isTyped && !game.listed;
  const isFirst = lineupOf(game, side).length === 0;
  const [loads, setLoads] = useState(0);
  const save = (event: Event) => {
    event.preventDefault();
    const team_name = mayRename && name !== team.name ? name : undefined;
    const entries = toEntries(sheet, onPaper);
    const asItWas = toEntries(sheetOfGame(game, side), onPaper);
    if (!team_name && JSON.stringify(entries) === JSON.stringify(asItWas)) onChange(null);
    else send({ event: "set_lineup", ...entries, team_name });
  };
  return (
    <form class="stack tight" onSubmit={save}>
      {isTyped && (
        <LoadTeam
          withDh={game.designated_hitter}
          onLoad={(sheet, itsName) => {
            onChange({ sheet, name: itsName ?? name });
            setLoads(loads + 1);
          }}
        />
      )}
      {mayRename && (
        <TextField
          label={t("team.name")}
          value={name}
          onChange={(name) => onChange({ sheet, name })}
        />
      )}
      <SheetEditor
        key={loads}
        sheet={sheet}
        onPaper={onPaper}
        onChange={(sheet) => onChange({ sheet, name })}
      />
      <div class="row pinned">
        <Button tone="primary" disabled={faultsOf(sheet).length > 0}>
          {t("lineup.save")}
        </Button>
        {!isFirst && (
          <Button tone="quiet" onClick={() => onChange(null)}>
            {t("cancel")}
          </Button>
        )}
      </div>
      {!onPaper && benchOf(sheet).length > 0 && (
        <>
          <h3>{t("sub.title")}</h3>
          <Bench people={benchOf(sheet)} />
        </>
      )}
    </form>
  );
}
