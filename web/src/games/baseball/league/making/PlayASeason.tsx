import { useEffect, useState } from "preact/hooks";
import type { LeagueRequest, TeamList, TeamSummary } from "../../../../../wire";
import { get, useFetched, useRequest } from "../../../../lib/http";
import { suggestedName } from "../../../../lib/player";
import { navigate } from "../../../../lib/router";
import { Button } from "../../../../ui/Button";
import { Problem, Segments } from "../../../../ui/fields";
import { Pending } from "../../../../ui/Pending";
import { useTitle } from "../../../../ui/title";
import { leaguePath } from "../../passes";
import { TeamPicker } from "../../setup/TeamPicker";
import { SAVED_TEAMS, seasonPath } from "../../setup/teams";
import { t } from "../../text/league";
import { createLeague, sendAct } from "../api";

const GAMES_A_WEEK = 3;
const LENGTHS = [12, 30, 81, 162];
const FIRST_YEAR_OF_THE_DH = 1973;

/** A league of one year's clubs, in which the player has one and bots have the rest. */
export function PlayASeason() {
  const listed = useFetched<TeamList>(SAVED_TEAMS);
  const latest = listed.data?.seasons[0];
  const first = useFetched<TeamList>(latest ? seasonPath(latest) : null);
  const [chosen, setChosen] = useState<TeamSummary>();
  const [isLoading, setLoading] = useState(false);
  const [games, setGames] = useState(162);
  const request = useRequest();
  useEffect(() => setLoading(false), [chosen]);
  useTitle(t("home.season"));
  const team = chosen ?? first.data?.teams.toSorted((a, b) => (b.wins ?? 0) - (a.wins ?? 0))[0];
  if (!listed.data || !team) return <Pending refusal={listed.refusal ?? first.refusal} />;

  const start = async (season: number) => {
    const clubs = await get<TeamList>(seasonPath(season));
    // The standings list divisions in the order of their teams.
    const teams = clubs.teams.toSorted((a, b) =>
      (a.division ?? "").localeCompare(b.division ?? ""),
    );
    const own = teams.findIndex(({ team_id }) => team_id === team.team_id);
    const id = await createLeague(suggestedName(), replayOf(season, teams, games), own);
    await sendAct(id, { act: "start" });
    navigate(leaguePath(id));
  };
  const { season } = team;
  return (
    <section class="panel narrow stack">
      <h1>{t("home.season")}</h1>
      <p>{t("season.hint")}</p>
      <TeamPicker
        legend={t("your_team")}
        saved={{ ...listed.data, teams: [] }}
        value={team}
        onLoading={() => setLoading(true)}
        onChange={(choice) => typeof choice !== "string" && setChosen({ ...choice })}
      />
      <Segments
        label={t("season.length")}
        value={games}
        options={LENGTHS.map((length) => [length, `${length}`])}
        onChange={setGames}
      />
      <Problem refusal={request.refusal} />
      <Button
        tone="primary"
        disabled={request.busy || isLoading || season === null}
        onClick={() => season && request.run(() => start(season))}
      >
        {t("season.start")}
      </Button>
    </section>
  );
}

function replayOf(season: number, teams: TeamSummary[], games: number): LeagueRequest {
  return {
    name: t("season.name", { season }),
    teams: teams.map(({ team_id, division }) => ({ team_id, division })),
    weeks: games / GAMES_A_WEEK,
    games_per_series: GAMES_A_WEEK,
    playoffs: playoffsFor(new Set(teams.map(({ division }) => division)).size),
    designated_hitter: season >= FIRST_YEAR_OF_THE_DH,
    assistance: "full",
  };
}

/** The fewest rounds that have room for the winner of every division. */
function playoffsFor(divisions: number): number[] {
  return divisions <= 2 ? [7] : divisions <= 4 ? [5, 7] : [5, 7, 7];
}
