import { t } from "../text";
import { type Ballgame, battingSide, SIDES, teamName } from "./game";

/** As many innings as fit a phone. A long game drops its first ones, as a park's board does. */
const MOST_INNINGS_SHOWN = 10;

function nickname(team: string): string {
  return team.match(/\S+( Sox| Jays)?$/)?.[0] ?? team;
}

export function LineScore({ game }: { game: Ballgame }) {
  const { state, teams } = game;
  const count = Math.max(game.innings, state.line_score.away.innings.length);
  const first = Math.max(0, state.inning - MOST_INNINGS_SHOWN);
  const innings = Array.from({ length: count }, (_, n) => n).slice(
    first,
    first + MOST_INNINGS_SHOWN,
  );
  return (
    <table class="line-score" aria-label={t("line_score")}>
      <thead>
        <tr>
          <td />
          {innings.map((inning) => (
            <th key={inning} scope="col">
              {inning + 1}
            </th>
          ))}
          {(["runs", "hits", "errors"] as const).map((total) => (
            <th key={total} scope="col" class="total" aria-label={t(`line_score.${total}`)}>
              {t(`line_score.${total}`).charAt(0)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SIDES.map((side) => {
          const line = state.line_score[side];
          const batting = game.status === "active" && battingSide(game) === side;
          return (
            <tr key={side}>
              <th scope="row" title={teamName(teams[side])}>
                <span class="team-name">{teams[side].name}</span>
                <span class="team-nickname">{nickname(teams[side].name)}</span>
              </th>
              {innings.map((inning) => (
                <td key={inning} aria-current={batting && inning + 1 === state.inning}>
                  {line.innings[inning]}
                </td>
              ))}
              <td class="total runs">{state[`${side}_score`]}</td>
              <td class="total">{line.hits}</td>
              <td class="total">{line.errors}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
