import { useState } from "preact/hooks";
import type { Ruleset, Side, TeamList, TeamSummary } from "../../../../wire";
import { get, useFetched, useRequest } from "../../../lib/http";
import { typedName } from "../../../lib/me";
import { suggestedName } from "../../../lib/player";
import { TermsFields } from "../../../room/Terms";
import { formatNumber } from "../../../text";
import { BotLevelField } from "../../../ui/BotLevelField";
import { Button } from "../../../ui/Button";
import { Problem, Segments, Select, TextField } from "../../../ui/fields";
import { Link } from "../../../ui/Link";
import { Pending } from "../../../ui/Pending";
import { useTitle } from "../../../ui/title";
import { useDraft } from "../drafts";
import { SIDES } from "../game";
import { t } from "../text";
import {
  type Mode,
  type Opponent,
  type Plan,
  randomTeams,
  startBallgame,
  type TeamChoice,
  usualPlan,
} from "./plan";
import { TeamEditor } from "./TeamEditor";
import { TeamPicker } from "./TeamPicker";

const LEAGUES: Ruleset[] = ["pd", "sba"];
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

interface Draft {
  plan: Plan;
  /** The side whose team is open in the editor. */
  editing?: Side;
}

function Form({ first, ...listed }: { teams: TeamSummary[]; first: Plan }) {
  const [teams, setTeams] = useState(listed.teams);
  const [pseudo, setPseudo] = useState(suggestedName);
  const typeName = (name: string) => {
    setPseudo(name);
    typedName.set(name.trim() || null);
  };
  const [draft, setDraft] = useDraft<Draft>("set-up", location.search, () => ({ plan: first }));
  const isListed = (choice: TeamChoice) =>
    typeof choice === "string" || teams.some((team) => team.team_id === choice.team_id);
  // A team may have been deleted since it was chosen.
  const { plan, editing }: Draft = Object.values(draft.plan.teams).every(isListed)
    ? draft
    : { plan: { ...draft.plan, teams: first.teams } };
  const setEditing = (editing?: Side) => setDraft({ plan, editing });
  const request = useRequest();
  const change = (to: Partial<Plan>) => setDraft({ plan: playable({ ...plan, ...to }, teams) });
  const create = (event: Event) => {
    event.preventDefault();
    request.run(async () => {
      await startBallgame(pseudo, plan);
      setDraft(null);
    });
  };
  const edited = editing && plan.teams[editing];
  if (editing && edited && typeof edited !== "string") {
    const choose = (teamId: number) => {
      setEditing();
      request.run(async () => {
        const { teams } = await get<TeamList>("/baseball/teams");
        const saved = teams.find((team) => team.team_id === teamId) ?? edited;
        setTeams(teams);
        change({ teams: { ...plan.teams, [editing]: saved } });
      });
    };
    return (
      <TeamEditor team={edited} teams={teams} onSaved={choose} onCancel={() => setEditing()} />
    );
  }
  const { league, opponent, mode } = plan;
  return (
    <form class="panel stack setup" onSubmit={create}>
      <h1>{t("setup.title")}</h1>
      <div class="halves">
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
      <div class="halves">
        {SIDES.map((side) => (
          <TeamPicker
            key={side}
            legend={t(`side.${side}`)}
            teams={teams}
            mayType={league === "sba"}
            value={plan.teams[side]}
            onChange={(team) => change({ teams: { ...plan.teams, [side]: team } })}
          >
            {typeof plan.teams[side] !== "string" && (
              <Button tone="quiet" onClick={() => setEditing(side)}>
                {t("team.edit")}
              </Button>
            )}
          </TeamPicker>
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
        <TextField label={t("name.label")} value={pseudo} onChange={typeName} />
      </div>
      <HouseRules plan={plan} onChange={change} />
      <Problem refusal={request.refusal} />
      <div class="row">
        <Button tone="primary" disabled={request.busy}>
          {t("setup.create")}
        </Button>
        <Link to="/play/teams" class="button quiet">
          {t("setup.upload")}
        </Link>
      </div>
    </form>
  );
}

function HouseRules({ plan, onChange }: { plan: Plan; onChange: (to: Partial<Plan>) => void }) {
  const duration = (count: number, unit: "second" | "minute" | "hour") =>
    formatNumber(count, { style: "unit", unit, unitDisplay: "long" });
  return (
    <details>
      <summary>{t("setup.rules")}</summary>
      <div class="halves">
        {(["designated_hitter", "extra_inning_runner"] as const).map((rule) => (
          <Select
            key={rule}
            label={t(`setup.${rule}`)}
            value={plan.rules[rule]}
            options={[
              [undefined, t("setup.as_the_season")],
              [true, t("setup.yes")],
              [false, t("setup.no")],
            ]}
            onChange={(isUsed) => onChange({ rules: { ...plan.rules, [rule]: isUsed } })}
          />
        ))}
        {plan.opponent !== "nobody" && (
          <Select
            label={t("setup.clock")}
            value={plan.rules.decision_seconds}
            options={[
              [undefined, t("setup.no_clock")],
              ...[15, 30, 60].map((seconds) => [seconds, duration(seconds, "second")] as const),
            ]}
            onChange={(decision_seconds) =>
              onChange({ rules: { ...plan.rules, decision_seconds } })
            }
          />
        )}
        {plan.opponent === "friend" && (
          <Select
            label={t("setup.forfeit")}
            value={plan.rules.forfeit_minutes}
            options={[
              [10, duration(10, "minute")],
              [60, duration(1, "hour")],
              [undefined, duration(24, "hour")],
            ]}
            onChange={(forfeit_minutes) => onChange({ rules: { ...plan.rules, forfeit_minutes } })}
          />
        )}
      </div>
      {plan.opponent !== "nobody" && (
        <TermsFields terms={plan.terms} onChange={(terms) => onChange({ terms })} />
      )}
    </details>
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
