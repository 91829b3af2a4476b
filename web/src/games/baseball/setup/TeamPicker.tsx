import type { ComponentChildren } from "preact";
import type { TeamSummary } from "../../../../wire";
import { type Option, Select, TextField } from "../../../ui/fields";
import { t } from "../text";
import type { TeamChoice } from "./plan";

interface Props {
  legend: string;
  teams: TeamSummary[];
  mayType?: boolean;
  value: TeamChoice;
  onChange: (team: TeamChoice) => void;
  children?: ComponentChildren;
}

export function TeamPicker({ legend, teams, mayType, value, onChange, children }: Props) {
  const typed = typeof value === "string";
  const seasons = [...new Set(teams.map((team) => team.season))]
    .sort((a, b) => (b ?? Infinity) - (a ?? Infinity))
    .map(
      (season): Option<number | null | "typed"> => [
        season,
        season === null ? t("setup.saved") : String(season),
      ],
    );
  const teamsOf = (season: unknown) =>
    teams.filter((team) => team.season === season).sort((a, b) => a.name.localeCompare(b.name));
  const changeSeason = (season: unknown) => {
    const inSeason = teamsOf(season);
    const sameClub = inSeason.find((team) => !typed && team.code === value.code);
    onChange(sameClub ?? inSeason[0] ?? "");
  };
  return (
    <fieldset class="team-picker">
      <legend class="eyebrow">{legend}</legend>
      <Select
        label={t("setup.season")}
        value={typed ? "typed" : value.season}
        options={mayType ? [...seasons, ["typed", t("setup.own_team")]] : seasons}
        onChange={changeSeason}
      />
      {typed ? (
        <TextField label={t("setup.team")} value={value} onChange={onChange} />
      ) : (
        <Select
          label={t("setup.team")}
          value={teams.find((team) => team.team_id === value.team_id) ?? value}
          options={teamsOf(value.season).map((team) => [team, team.name])}
          onChange={onChange}
        />
      )}
      {children}
    </fieldset>
  );
}
