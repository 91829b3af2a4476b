import type { LeagueStage, LeagueStandings, LeagueStatistics } from "../../../../../wire";
import { useRemembered } from "../../../../lib/useRemembered";
import { Segments } from "../../../../ui/fields";
import { Pending } from "../../../../ui/Pending";
import { t } from "../../text/league";
import { useLeague, useLive } from "../context";
import { Download, Panel } from "../parts";
import { BATTING, FIELDING, PITCHING } from "./figures";
import { PlayerTotals } from "./PlayerTotals";

/** What qualifies for a title, for each of a team's games, by rule 9.22. */
const TURNS_A_GAME = 3.1;
const OUTS_A_GAME = 3;

export function Statistics() {
  const { league } = useLeague();
  const [stage, setStage] = useRemembered<LeagueStage>("stage", "regular");
  const [kind, setKind] = useRemembered<"batting" | "pitching" | "fielding">("kind", "batting");
  const { data, refusal } = useLive<LeagueStatistics>(`/stats?stage=${stage}`);
  const standings = useLive<LeagueStandings>("/standings").data?.teams ?? [];
  const gamesOf = (team: number) => {
    const records =
      stage === "regular"
        ? standings.filter((line) => line.team === team).map(({ wins, losses }) => wins + losses)
        : league.bracket
            .filter(({ teams }) => teams.includes(team))
            .map(({ wins }) => wins[0] + wins[1]);
    return records.reduce((sum, games) => sum + games, 0);
  };
  const games = league.teams.map(({ team }) => gamesOf(team));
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
      {data && kind === "batting" && (
        <PlayerTotals
          title={t("box.batting")}
          lines={data.batters}
          figures={BATTING}
          leading={["avg", "hr", "rbi", "sb"]}
          qualifies={({ pa, team }) => pa >= TURNS_A_GAME * (games[team] ?? 0)}
        />
      )}
      {data && kind === "pitching" && (
        <PlayerTotals
          title={t("box.pitching")}
          lines={data.pitchers}
          figures={PITCHING}
          leading={["era", "w", "so", "sv"]}
          qualifies={({ outs, team }) => outs >= OUTS_A_GAME * (games[team] ?? 0)}
        />
      )}
      {data && kind === "fielding" && (
        <PlayerTotals
          title={t("stats.fielding")}
          lines={data.fielders}
          figures={FIELDING}
          leading={["po", "a", "dp", "e"]}
          qualifies={() => true}
        />
      )}
    </>
  );
}
