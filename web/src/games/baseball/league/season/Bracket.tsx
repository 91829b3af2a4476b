import type { LeagueSchedule, PlayoffSeries, ScheduledGame } from "../../../../../wire";
import { Link } from "../../../../ui/Link";
import { ballgamePath } from "../../passes";
import { t } from "../../text/league";
import { useLeague, useLive } from "../context";
import { Panel, TeamLink } from "../parts";
import { winnersFirst } from "./scores";
import { weekName } from "./weeks";

/** The bracket, with the games of each series. */
export function Playoffs() {
  return <Bracket games={useLive<LeagueSchedule>("/schedule").data?.games} />;
}

export function Bracket({ games = [] }: { games?: ScheduledGame[] }) {
  const { bracket, terms } = useLeague().league;
  const rounds = [...new Set(bracket.map(({ round }) => round))];
  return (
    <Panel title={t("status.playoffs")}>
      {rounds.length === 0 && <p class="hint">{t("bracket.none")}</p>}
      <div class="bracket">
        {rounds.map((round) => (
          <div key={round}>
            <h3>{weekName(terms, terms.weeks + round)}</h3>
            <ol class="league-games">
              {bracket
                .filter((series) => series.round === round)
                .map((series) => (
                  <Series
                    key={series.teams.join()}
                    {...series}
                    games={games.filter(
                      ({ week, home }) =>
                        week === terms.weeks + round && series.teams.includes(home),
                    )}
                  />
                ))}
            </ol>
          </div>
        ))}
      </div>
    </Panel>
  );
}

function Series({
  teams,
  seeds,
  wins,
  winner,
  length,
  games,
}: PlayoffSeries & { games: ScheduledGame[] }) {
  const { league, nameOf } = useLeague();
  const { you } = league;
  return (
    <li data-own={teams.some((team) => team === you.team)}>
      {teams.map((team, index) => (
        <p key={team} class="score-line" data-won={team === winner}>
          <span>
            <small>{seeds[index]}</small> <TeamLink team={team} />
          </span>{" "}
          <span>{wins[index]}</span>
        </p>
      ))}
      <p class="hint">{t("new.best_of", { lengths: length })}</p>
      {games.map((game, index) => {
        if (!game.winner) return null;
        const name = t("game.number", { number: index + 1 });
        const runs = winnersFirst(game);
        return (
          <p key={game.number} class="score-line hint">
            <span>
              {game.game_id ? <Link to={ballgamePath(game.game_id)}>{name}</Link> : name} ·{" "}
              {nameOf(game[game.winner])}
            </span>{" "}
            <span>{runs.join("–")}</span>
          </p>
        );
      })}
    </li>
  );
}
