import { useRef, useState } from "preact/hooks";
import type { Assistance, Ruleset, Side, TeamList } from "../../../../wire";
import { get, useFetched, useRequest } from "../../../lib/http";
import { typedName } from "../../../lib/me";
import { suggestedName } from "../../../lib/player";
import { BotLevelField } from "../../../ui/BotLevelField";
import { Button } from "../../../ui/Button";
import { Problem, Segments, Select, TextField } from "../../../ui/fields";
import { Link } from "../../../ui/Link";
import { Pending } from "../../../ui/Pending";
import { useTitle } from "../../../ui/title";
import { useDraft } from "../drafts";
import { SIDES } from "../game";
import { t } from "../text";
import { HouseRules } from "./HouseRules";
import {
  assistanceOf,
  type Mode,
  type Opponent,
  type Plan,
  type TeamChoice,
  usualPlan,
} from "./plan";
import { StarterField } from "./StarterField";
import { startBallgame } from "./start";
import { TeamEditor } from "./TeamEditor";
import { TeamPicker } from "./TeamPicker";
import { printedCardsPath, SAVED_TEAMS, seasonPath } from "./teams";

const ASSISTANCES: Assistance[] = ["full", "odds", "none"];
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
  /** The team that this player begins with, if it is a saved one. */
  teamId: number;
}

export function SetUp({ opponent, mode, teamId }: Props) {
  const saved = useFetched<TeamList>(SAVED_TEAMS);
  const season = saved.data?.seasons[0];
  const latest = useFetched<TeamList>(season ? seasonPath(season) : null);
  useTitle(t("setup.title"));
  if (!saved.data || !latest.data) return <Pending refusal={saved.refusal ?? latest.refusal} />;
  const plan = usualPlan(latest.data.teams, opponent);
  const mine = saved.data.teams.find((team) => team.team_id === teamId) ?? plan.teams[plan.side];
  const teams = { ...plan.teams, [plan.side]: mine };
  return <Form saved={saved.data} first={{ ...plan, mode, teams }} />;
}

interface Draft {
  plan: Plan;
  /** The side whose team is open in the editor. */
  editing?: Side;
}

function Form({ first, ...listed }: { saved: TeamList; first: Plan }) {
  const [saved, setSaved] = useState(listed.saved);
  const [loading, setLoading] = useState<Side[]>([]);
  const [pseudo, setPseudo] = useState(suggestedName);
  const typeName = (name: string) => {
    setPseudo(name);
    typedName.set(name.trim() || null);
  };
  const [draft, setDraft] = useDraft<Draft>("plan", location.search, () => ({ plan: first }));
  const isListed = (choice: TeamChoice) =>
    typeof choice === "string" ||
    choice.season !== null ||
    saved.teams.some((team) => team.team_id === choice.team_id);
  // A team may have been deleted since it was chosen.
  const { plan, editing }: Draft = Object.values(draft.plan.teams).every(isListed)
    ? draft
    : { plan: { ...draft.plan, teams: first.teams, starters: {} } };
  const setEditing = (editing?: Side) => {
    setDraft({ plan, editing });
    setLoading([]);
  };
  const request = useRequest();
  // Both pickers may answer before the next render.
  const latest = useRef(plan);
  latest.current = plan;
  const change = (to: Partial<Plan>) => {
    latest.current = playable({ ...latest.current, ...to }, first);
    setDraft({ plan: latest.current });
  };
  const changeTeam = (side: Side, team: TeamChoice) => {
    const { teams, starters } = latest.current;
    change({ teams: { ...teams, [side]: team }, starters: { ...starters, [side]: undefined } });
    setLoading((sides) => sides.filter((one) => one !== side));
  };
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
        const now = await get<TeamList>(SAVED_TEAMS);
        setSaved(now);
        changeTeam(editing, now.teams.find((team) => team.team_id === teamId) ?? edited);
      });
    };
    return (
      <TeamEditor team={edited} saved={saved} onSaved={choose} onCancel={() => setEditing()} />
    );
  }
  const { league, opponent, mode } = plan;
  const assistance = assistanceOf(plan);
  const isCoached = opponent === "friend" && assistance === "full";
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
        {SIDES.map((side) => {
          const choice = plan.teams[side];
          const team = typeof choice === "string" ? null : choice;
          return (
            <TeamPicker
              key={side}
              legend={t(`side.${side}`)}
              saved={saved}
              typedName={league === "sba" ? t(`side.${side}`) : undefined}
              value={choice}
              onChange={(team) => changeTeam(side, team)}
              onLoading={() => setLoading((sides) => [...sides, side])}
            >
              {team && (
                <>
                  <StarterField
                    team={team}
                    value={plan.starters[side]}
                    onChange={(id) => change({ starters: { ...plan.starters, [side]: id } })}
                  />
                  <div class="row">
                    <Button tone="quiet" onClick={() => setEditing(side)}>
                      {t("team.edit")}
                    </Button>
                    <Link to={printedCardsPath(team)} class="button quiet">
                      {t("print.link")}
                    </Link>
                  </div>
                </>
              )}
            </TeamPicker>
          );
        })}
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
        {opponent !== "nobody" && (
          <Segments
            label={t("assistance")}
            hint={[
              t(`assistance.${assistance}.hint`),
              ...(isCoached ? [t("assistance.unrated")] : []),
            ].join(" ")}
            value={assistance}
            options={ASSISTANCES.map((one) => [one, t(`assistance.${one}`)])}
            onChange={(assistance) => change({ assistance })}
          />
        )}
        <TextField label={t("name.label")} value={pseudo} onChange={typeName} />
      </div>
      <HouseRules plan={plan} onChange={change} />
      <Problem refusal={request.refusal} />
      <div class="row">
        <Button tone="primary" disabled={request.busy || loading.length > 0}>
          {t("setup.create")}
        </Button>
        <Link to="/play/teams" class="button quiet">
          {t("setup.upload")}
        </Link>
      </div>
    </form>
  );
}

/** Mends whatever a change has ruled out. */
function playable(plan: Plan, usual: Plan): Plan {
  if (plan.league === "sba") return { ...plan, opponent: "friend", mode: "manual" };
  const stored = (side: Side) => (typeof plan.teams[side] === "string" ? usual : plan).teams[side];
  return {
    ...plan,
    mode: MODES[plan.opponent].includes(plan.mode) ? plan.mode : "auto",
    teams: { away: stored("away"), home: stored("home") },
  };
}
