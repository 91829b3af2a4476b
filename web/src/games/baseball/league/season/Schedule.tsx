import type { LeagueSchedule } from "../../../../../wire";
import { useRemembered } from "../../../../lib/useRemembered";
import { type Option, Select } from "../../../../ui/fields";
import { Pending } from "../../../../ui/Pending";
import { t } from "../../text/league";
import { useLeague, useLive } from "../context";
import { Download, Panel } from "../parts";
import { Games } from "./Games";
import { TeamFilter } from "./TeamFilter";
import { weekName } from "./weeks";

export function Schedule() {
  const { league } = useLeague();
  const { data, refusal } = useLive<LeagueSchedule>("/schedule");
  const [chosenWeek, setWeek] = useRemembered<number | "all" | null>("week", null);
  const [team, setTeam] = useRemembered<number | null>("team", null);
  if (!data) return <Pending refusal={refusal} />;
  const weeks = [...new Set(data.games.map((game) => game.week))];
  const current = Math.min(league.week, weeks.at(-1) ?? 0);
  // Every week of every team can be thousands of games.
  const week = chosenWeek === "all" && team === null ? current : (chosenWeek ?? current);
  const games = data.games.filter(
    (game) =>
      (week === "all" || game.week === week) &&
      (team === null || [game.home, game.away].includes(team)),
  );
  const options = weeks.map((one): Option<number | "all"> => [one, weekName(league.terms, one)]);
  return (
    <Panel title={t("tab.schedule")}>
      {weeks.length === 0 ? (
        <p class="hint">{t("schedule.none")}</p>
      ) : (
        <>
          <div class="league-fields">
            <Select
              label={t("week.label")}
              value={week}
              options={team === null ? options : [["all", t("week.all")], ...options]}
              onChange={setWeek}
            />
            <TeamFilter value={team} onChange={setTeam} />
          </div>
          {games.length === 0 && <p class="hint">{t("schedule.empty")}</p>}
          <Games games={games} isEditable />
          <div class="row">
            <Download route="/schedule.csv" />
          </div>
        </>
      )}
    </Panel>
  );
}
