import { useState } from "preact/hooks";
import type { League, Side, TeamList, TeamSummary } from "../../../wire";
import { useFetched, useRequest } from "../../lib/http";
import { suggestedName } from "../../lib/player";
import { t } from "../../text";
import { BotLevelField } from "../../ui/BotLevelField";
import { Button } from "../../ui/Button";
import { type Option, Problem, Segments, Select, TextField } from "../../ui/fields";
import { Link } from "../../ui/Link";
import { Pending } from "../../ui/Pending";
import { useTitle } from "../../ui/title";
import { SIDES } from "../game";
import {
  type Mode,
  type Opponent,
  type Plan,
  randomTeams,
  startBallgame,
  type TeamChoice,
  usualPlan,
} from "./plan";

const LEAGUES: League[] = ["pd", "sba"];
const OPPONENTS: Opponent[] = ["bot", "friend", "nobody"];
const MODES: Record<Opponent, Mode[]> = {
  bot: ["auto", "manual"],
  friend: ["auto", "manual", "mine_auto", "theirs_auto"],
  nobody: ["auto"],
};

interface Props {
  opponent: Opponent;
  mode: Mode;
  /** The team that this player begins with, if it is one of those listed. */
  teamId: number;
}

export function SetUp({ opponent, mode, teamId }: Props) {
  const { data, refusal } = useFetched<TeamList>("/baseball/teams");
  useTitle(t("setup.title"));
  if (!data) return <Pending refusal={refusal} />;
  const plan = usualPlan(data.teams, opponent);
  const mine = data.teams.find((team) => team.team_id === teamId) ?? plan.teams[plan.side];
  const teams = { ...plan.teams, [plan.side]: mine };
  return <Form teams={data.teams} first={{ ...plan, mode, teams }} />;
}

function Form({ teams, first }: { teams: TeamSummary[]; first: Plan }) {
  const [pseudo, setPseudo] = useState(suggestedName);
  const [plan, setPlan] = useState(first);
  const request = useRequest();
  const change = (to: Partial<Plan>) => setPlan(playable({ ...plan, ...to }, teams));
  const create = (event: Event) => {
    event.preventDefault();
    request.run(() => startBallgame(pseudo, plan));
  };
  const { league, opponent, mode } = plan;
  return (
    <form class="panel stack setup" onSubmit={create}>
      <h1>{t("setup.title")}</h1>
      <div class="pair">
        <Segments
          label={t("setup.league")}
          hint={t(`league.${league}.hint`)}
          value={league}
          options={LEAGUES.map((one) => [one, t(`league.${one}`)])}
          onChange={(league) => change({ league })}
        />
        {league === "pd" && (
          <Segments
            label={t("setup.opponent")}
            value={opponent}
            options={OPPONENTS.map((one) => [one, t(`opponent.${one}`)])}
            onChange={(opponent) => change({ opponent })}
          />
        )}
        {league === "pd" && opponent !== "nobody" && (
          <Select
            label={t("setup.mode")}
            value={mode}
            options={MODES[opponent].map((one) => [one, t(`mode.${one}`)])}
            onChange={(mode) => change({ mode })}
          />
        )}
        {opponent !== "friend" && (
          <BotLevelField value={plan.level} onChange={(level) => change({ level })} />
        )}
      </div>
      <div class="pair">
        {SIDES.map((side) => (
          <TeamPicker
            key={side}
            side={side}
            teams={teams}
            mayType={league === "sba"}
            value={plan.teams[side]}
            onChange={(team) => change({ teams: { ...plan.teams, [side]: team } })}
          />
        ))}
        {opponent !== "nobody" && (
          <Segments
            label={t("setup.side")}
            value={plan.side}
            options={SIDES.map((side) => [side, t(`side.${side}`)])}
            onChange={(side) => change({ side })}
          />
        )}
        <Segments
          label={t("setup.innings")}
          value={plan.innings}
          options={[3, 5, 7, 9].map((innings) => [innings, String(innings)])}
          onChange={(innings) => change({ innings })}
        />
        <TextField label={t("name.label")} value={pseudo} onChange={setPseudo} />
      </div>
      <Problem refusal={request.refusal} />
      <div class="row">
        <Button tone="primary" disabled={request.busy}>
          {t("setup.create")}
        </Button>
        <Link to="/play/teams" class="button quiet">
          {t("teams.title")}
        </Link>
      </div>
    </form>
  );
}

/** Mends whatever a change has ruled out. */
function playable(plan: Plan, teams: TeamSummary[]): Plan {
  if (plan.league === "sba") return { ...plan, opponent: "friend", mode: "manual" };
  const typed = SIDES.some((side) => typeof plan.teams[side] === "string");
  return {
    ...plan,
    mode: MODES[plan.opponent].includes(plan.mode) ? plan.mode : "auto",
    teams: typed ? randomTeams(teams) : plan.teams,
  };
}

interface PickerProps {
  side: Side;
  teams: TeamSummary[];
  mayType: boolean;
  value: TeamChoice;
  onChange: (team: TeamChoice) => void;
}

function TeamPicker({ side, teams, mayType, value, onChange }: PickerProps) {
  const typed = typeof value === "string";
  const seasons = [...new Set(teams.map((team) => team.season))]
    .sort((a, b) => Number(b) - Number(a))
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
      <legend class="eyebrow">{t(`side.${side}`)}</legend>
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
          value={value}
          options={teamsOf(value.season).map((team) => [team, team.name])}
          onChange={onChange}
        />
      )}
    </fieldset>
  );
}
