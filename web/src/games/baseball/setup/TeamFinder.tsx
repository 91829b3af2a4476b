import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FranchiseList, TeamList, TeamSummary } from "../../../../wire";
import { get, useFetched, useRequest } from "../../../lib/http";
import { Button } from "../../../ui/Button";
import { type Option, Problem, Select } from "../../../ui/fields";
import { Pending } from "../../../ui/Pending";
import { useSettled } from "../../../ui/useSettled";
import { recordOf, teamName } from "../teamNames";
import { t } from "../text";
import { FAMOUS } from "./famous";
import { searchPath } from "./teams";

/** Fewer letters would find most of the teams that there are. */
const SHORTEST_WORD = 3;
/** Enough for every season of one club. */
const MOST_SHOWN = 150;

interface Props {
  saved: TeamSummary[];
  onChoose: (team: TeamSummary) => void;
  onClose: () => void;
}

/** A dialog that finds a team by any words, by its club, or among the famous and one's own. */
export function TeamFinder({ saved, onChoose, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const titleId = useId();
  const [words, setWords] = useState("");
  const [club, setClub] = useState<string>();
  const clubs = useFetched<FranchiseList>("/baseball/franchises").data?.franchises ?? [];
  const sought = useSettled(words.trim());
  const isSearch = words !== "" && sought.split(/\s+/).some((word) => word.length >= SHORTEST_WORD);
  const path = club
    ? `/baseball/teams?franchise=${encodeURIComponent(club)}`
    : isSearch
      ? searchPath(sought)
      : null;
  const { data, refusal } = useFetched<TeamList>(path);
  const choose = (team: TeamSummary) => {
    onChoose(team);
    dialog.current?.close();
  };
  const onEnter = () => {
    if (!data || sought !== words.trim()) return;
    const [first, second] = data.teams;
    if (first && !second) choose(first);
    // Which also puts a phone's keyboard away from over the list.
    else dialog.current?.querySelector<HTMLElement>(".found button")?.focus();
  };
  const own = saved.filter((team) => team.own);
  return (
    <dialog ref={dialog} class="panel team-finder" aria-labelledby={titleId} onClose={onClose}>
      <div class="stack tight">
        <h2 id={titleId}>{t("finder")}</h2>
        <label class="field">
          <span>{t("finder.search")}</span>
          <input
            type="search"
            value={words}
            placeholder={t("finder.example")}
            autocomplete="off"
            spellcheck={false}
            onInput={({ currentTarget }) => {
              setWords(currentTarget.value);
              setClub(undefined);
            }}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              // It would submit the form that this dialog is in.
              event.preventDefault();
              onEnter();
            }}
          />
        </label>
        <Select
          label={t("finder.club")}
          value={club}
          options={[
            [undefined, "—"],
            ...clubs.map(
              ({ franchise, name, first_season, last_season }): Option<string> => [
                franchise,
                `${name} (${first_season}–${last_season})`,
              ],
            ),
          ]}
          onChange={(franchise) => {
            setClub(franchise);
            setWords("");
          }}
        />
        <p class="hint" role="status">
          {data &&
            t(data.teams.length > MOST_SHOWN ? "finder.many" : "finder.count", {
              count: data.teams.length,
            })}
        </p>
        <div key={path} class="found stack tight">
          {data && <Teams teams={data.teams.slice(0, MOST_SHOWN)} onChoose={choose} />}
          {path && !data && <Pending refusal={refusal} />}
          {!path && own.length > 0 && (
            <>
              <h3>{t("teams.own")}</h3>
              <Teams teams={own} onChoose={choose} />
            </>
          )}
          {!path && <Famous onChoose={choose} />}
        </div>
        <Button onClick={() => dialog.current?.close()}>{t("cancel")}</Button>
      </div>
    </dialog>
  );
}

function Teams({ teams, onChoose }: { teams: TeamSummary[] } & Pick<Props, "onChoose">) {
  return (
    <ul>
      {teams.map((team) => (
        <li key={team.team_id}>
          <button type="button" onClick={() => onChoose(team)}>
            {teamName(team)} <small>{recordOf(team)}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Famous({ onChoose }: Pick<Props, "onChoose">) {
  const request = useRequest();
  const find = (name: string) =>
    request.run(async () => {
      const [team] = (await get<TeamList>(`${searchPath(name)}&saved=false`)).teams;
      if (team) onChoose(team);
    });
  return (
    <>
      <h3>{t("finder.famous")}</h3>
      <Problem refusal={request.refusal} />
      <ul>
        {FAMOUS.map((name) => (
          <li key={name}>
            <button type="button" onClick={() => find(name)}>
              {name}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
