import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TeamList, TeamSummary } from "../../../../wire";
import { useFetched } from "../../../lib/http";
import { Button } from "../../../ui/Button";
import { type Option, Problem, Select, TextField } from "../../../ui/fields";
import { recordOf } from "../teamNames";
import { t } from "../text";
import type { TeamChoice } from "./plan";
import { TeamFinder } from "./TeamFinder";
import { seasonPath } from "./teams";

interface Props {
  legend: string;
  /** The saved teams, and every season. */
  saved: TeamList;
  /** What a team whose players will be typed is called at first, if there may be one. */
  typedName?: string;
  value: TeamChoice;
  onChange: (team: TeamChoice) => void;
  /** Another season has been chosen, and `value` is not yet one of its teams. */
  onLoading?: () => void;
  children?: ComponentChildren;
}

/** A year, or null for the saved teams. */
type Season = number | null | "typed";

export function TeamPicker({
  legend,
  saved,
  typedName,
  value,
  onChange,
  onLoading,
  children,
}: Props) {
  const current = typeof value === "string" ? null : value;
  const [wanted, setWanted] = useState<number>();
  const [isFinding, setFinding] = useState(false);
  const season: Season = wanted ?? (current ? current.season : "typed");
  const { data, refusal } = useFetched<TeamList>(
    typeof season === "number" ? seasonPath(season) : null,
  );
  const teams = (season === null ? saved.teams : data?.teams)?.toSorted((a, b) =>
    a.name.localeCompare(b.name),
  );
  const choose = (team: TeamChoice) => {
    setWanted(undefined);
    onChange(team);
  };
  useEffect(() => {
    if (wanted === undefined || !teams) return;
    const sameClub = teams.find((team) => team.franchise === current?.franchise);
    const [best] = teams.toSorted((a, b) => (b.wins ?? 0) - (a.wins ?? 0));
    choose(sameClub ?? best ?? value);
  }, [wanted, data]);
  const changeSeason = (to: Season) => {
    if (to === "typed") return choose(typedName ?? "");
    if (to === null) return choose(saved.teams.find(({ own }) => own) ?? saved.teams[0] ?? value);
    setWanted(to);
    onLoading?.();
  };
  const seasons: Option<Season>[] = [
    ...(typedName ? [["typed", t("setup.own_team")] as const] : []),
    ...(saved.teams.length > 0 ? [[null, t("setup.saved")] as const] : []),
    ...saved.seasons.map((year): Option<Season> => [year, `${year}`]),
  ];
  const listed = wanted === undefined && current ? (teams ?? [current]) : [];
  return (
    <fieldset class="team-picker">
      <legend class="eyebrow">{legend}</legend>
      <Select label={t("setup.season")} value={season} options={seasons} onChange={changeSeason} />
      {season === "typed" ? (
        <TextField label={t("setup.team")} value={`${value}`} onChange={onChange} />
      ) : (
        <Select
          label={t("setup.team")}
          value={listed.find((team) => team.team_id === current?.team_id)}
          options={
            listed.length > 0
              ? listed.map((team) => [team, withRecord(team)])
              : [[undefined, t("loading")]]
          }
          onChange={(team) => team && onChange(team)}
        />
      )}
      <div class="row spread">
        <p class="hint">
          {current?.wins != null &&
            t("team.record", { wins: current.wins, losses: current.losses ?? 0 })}
        </p>
        <Button onClick={() => setFinding(true)}>{t("finder")}</Button>
      </div>
      <Problem refusal={refusal} />
      {children}
      {isFinding && (
        <TeamFinder saved={saved.teams} onChoose={choose} onClose={() => setFinding(false)} />
      )}
    </fieldset>
  );
}

function withRecord(team: TeamSummary): string {
  return team.wins === null ? team.name : `${team.name} (${recordOf(team)})`;
}
