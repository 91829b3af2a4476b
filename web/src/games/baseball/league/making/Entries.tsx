import { useState } from "preact/hooks";
import type { TeamList } from "../../../../../wire";
import { Button } from "../../../../ui/Button";
import { TeamFinder } from "../../setup/TeamFinder";
import { teamName } from "../../teamNames";
import { t } from "../../text/league";
import { ItemButton, OptionalField } from "../parts";
import { TeamFromFile } from "./TeamFromFile";

export type Kind = "teams" | "draft" | "paper";

export interface Entry {
  /** Null for a team that has only a name. */
  team_id: number | null;
  name: string;
  division: string;
}

const MOST_TEAMS = 32;

export function named(number: number): Entry {
  return { team_id: null, name: t("new.team_name", { number }), division: "" };
}

interface Props {
  kind: Kind;
  saved: TeamList;
  entries: Entry[];
  onChange: (entries: Entry[]) => void;
}

/** The teams of a league that is being made. */
export function Entries({ kind, saved, entries, onChange }: Props) {
  const [adding, setAdding] = useState<"found" | "file">();
  const add = (team_id: number | null, name: string) => {
    const others = entries.filter((entry) => entry.team_id !== team_id);
    onChange([...others, { team_id, name, division: "" }]);
  };
  const addNamed = () => {
    let number = entries.length + 1;
    while (entries.some(({ name }) => name === named(number).name)) number += 1;
    onChange([...entries, named(number)]);
  };
  return (
    <>
      <ol class="league-entries">
        {entries.map((entry, index) => {
          const change = (some: Partial<Entry>) =>
            onChange(entries.with(index, { ...entry, ...some }));
          return (
            <li key={index}>
              {entry.team_id === null ? (
                <OptionalField
                  label={t("new.team_name", { number: index + 1 })}
                  value={entry.name}
                  onChange={(name) => change({ name })}
                />
              ) : (
                <b>{entry.name}</b>
              )}
              <OptionalField
                label={t("new.division")}
                value={entry.division}
                onChange={(division) => change({ division })}
              />
              <ItemButton
                action={t("remove")}
                name={entry.name}
                onClick={() => onChange(entries.toSpliced(index, 1))}
              />
            </li>
          );
        })}
      </ol>
      {entries.length < MOST_TEAMS && (
        <div class="row">
          {kind !== "teams" && <Button onClick={addNamed}>{t("new.add_named")}</Button>}
          {kind !== "draft" && (
            <>
              <Button onClick={() => setAdding("found")}>{t("new.add_found")}</Button>
              <Button onClick={() => setAdding(adding === "file" ? undefined : "file")}>
                {t("new.add_file")}
              </Button>
            </>
          )}
        </div>
      )}
      {adding === "found" && (
        <TeamFinder
          saved={saved.teams}
          onChoose={(team) => add(team.team_id, teamName(team))}
          onClose={() => setAdding(undefined)}
        />
      )}
      {adding === "file" && kind !== "draft" && (
        <TeamFromFile
          isOnPaper={kind === "paper"}
          onSaved={({ team_id, name }) => {
            add(team_id, name);
            setAdding(undefined);
          }}
        />
      )}
    </>
  );
}
