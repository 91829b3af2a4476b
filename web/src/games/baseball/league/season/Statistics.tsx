import type { LeagueStage, LeagueStatistics } from "../../../../../wire";
import { useRemembered } from "../../../../lib/useRemembered";
import { Segments } from "../../../../ui/fields";
import { Pending } from "../../../../ui/Pending";
import { t } from "../../text/league";
import { useLeague, useLive } from "../context";
import { Download, Panel } from "../parts";
import { BATTING, FIELDING, PITCHING, TEAM_BATTING, TEAM_FIELDING, TEAM_PITCHING } from "./figures";
import { PlayerTotals } from "./PlayerTotals";
import { TeamTotals } from "./TeamTotals";

/** What qualifies for a title, for each of a team's games, by rule 9.22. */
const TURNS_A_GAME = 3.1;
const OUTS_A_GAME = 3;

type Kind = "batting" | "pitching" | "fielding";
type Props = LeagueStatistics & { kind: Kind };

export function Statistics() {
  const { league } = useLeague();
  const [stage, setStage] = useRemembered<LeagueStage>("stage", "regular");
  const [kind, setKind] = useRemembered<Kind>("kind", "batting");
  const [whose, setWhose] = useRemembered<"players" | "teams">("whose", "players");
  const { data, refusal } = useLive<LeagueStatistics>(`/stats?stage=${stage}`);
  return (
    <>
      <Panel title={t("tab.stats")}>
        <div class="pair">
          <Segments
            label={t("stats.kind")}
            value={kind}
            options={
              [
                ["batting", t("box.batting")],
                ["pitching", t("box.pitching")],
                ["fielding", t("stats.fielding")],
              ] as const
            }
            onChange={setKind}
          />
          <Segments
            label={t("stats.whose")}
            value={whose}
            options={
              [
                ["players", t("stats.players")],
                ["teams", t("tab.teams")],
              ] as const
            }
            onChange={setWhose}
          />
          {league.bracket.length > 0 && (
            <Segments
              label={t("stats.stage")}
              value={stage}
              options={
                [
                  ["regular", t("status.regular_season")],
                  ["playoff", t("tab.playoffs")],
                ] as const
              }
              onChange={setStage}
            />
          )}
        </div>
        {data?.batters.length === 0 && <p class="hint">{t("stats.none")}</p>}
        <div class="row">
          <Download route={`/stats.csv?stage=${stage}`} />
          {data && data.batters.length > 0 && (
            <Download route="/retrosheet" label={t("retrosheet")} />
          )}
        </div>
      </Panel>
      {!data && <Pending refusal={refusal} />}
      {data && whose === "players" && <OfPlayers kind={kind} {...data} />}
      {data && whose === "teams" && <OfTeams kind={kind} {...data} />}
    </>
  );
}

function OfPlayers({ kind, batters, pitchers, fielders, teams }: Props) {
  const games = new Map(teams.map(({ team, games }) => [team, games]));
  return (
    <>
      {kind === "batting" && (
        <PlayerTotals
          title={t("box.batting")}
          lines={batters}
          figures={BATTING}
          leading={["avg", "hr", "rbi", "sb"]}
          qualifies={({ pa, team }) => pa >= TURNS_A_GAME * (games.get(team) ?? 0)}
        />
      )}
      {kind === "pitching" && (
        <PlayerTotals
          title={t("box.pitching")}
          lines={pitchers}
          figures={PITCHING}
          leading={["era", "w", "so", "sv"]}
          qualifies={({ outs, team }) => outs >= OUTS_A_GAME * (games.get(team) ?? 0)}
        />
      )}
      {kind === "fielding" && (
        <PlayerTotals
          title={t("stats.fielding")}
          lines={fielders}
          figures={FIELDING}
          leading={["po", "a", "dp", "e"]}
          qualifies={() => true}
        />
      )}
    </>
  );
}

function OfTeams({ kind, teams }: Props) {
  const linesOf = <Part extends Kind>(part: Part) =>
    teams.map((totals) => ({ ...totals[part], team: totals.team, games: totals.games }));
  return (
    <>
      {kind === "batting" && (
        <TeamTotals
          title={t("box.batting")}
          lines={linesOf(kind)}
          figures={TEAM_BATTING}
          first="avg"
        />
      )}
      {kind === "pitching" && (
        <TeamTotals
          title={t("box.pitching")}
          lines={linesOf(kind)}
          figures={TEAM_PITCHING}
          first="era"
        />
      )}
      {kind === "fielding" && (
        <TeamTotals
          title={t("stats.fielding")}
          lines={linesOf(kind)}
          figures={TEAM_FIELDING}
          first="fpct"
        />
      )}
    </>
  );
}
