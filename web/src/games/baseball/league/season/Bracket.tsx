import type { PlayoffSeries } from "../../../../../wire";
import { t } from "../../text/league";
import { useLeague } from "../context";
import { Panel, TeamLink } from "../parts";
import { weekName } from "./weeks";

export function Bracket() {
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
                  <Series key={series.teams.join()} {...series} />
                ))}
            </ol>
          </div>
        ))}
      </div>
    </Panel>
  );
}

function Series({ teams, seeds, wins, winner, length }: PlayoffSeries) {
  const { you } = useLeague().league;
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
    </li>
  );
}
