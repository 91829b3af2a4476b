import { t } from "../text";
import { type Ballgame, SIDES, sideAtBat, teamName } from "./game";
import type { Scene } from "./scene";

/** As many innings as fit a phone. A long game drops its first ones, as a park's board does. */
const MOST_INNINGS_SHOWN = 10;

function nickname(team: string): string {
  return team.replace(/ of Anaheim$/, "").match(/\S+( Sox| Jays)?$/)?.[0] ?? team;
}

export function LineScore({ game, scene }: { game: Ballgame; scene: Scene }) {
  const { teams } = game;
  const count = Math.max(game.innings, scene.lines.away.innings.length);
  const first = Math.max(0, scene.inning - MOST_INNINGS_SHOWN);
  const innings = Array.from({ length: count }, (_, n) => n).slice(
    first,
    first + MOST_INNINGS_SHOWN,
  );
  return (
    <table
      class="line-score"
      style={{ "--spare": Math.max(0, 9 - innings.length) }}
      aria-label={t("line_score")}
    >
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
          const line = scene.lines[side];
          const batting = sideAtBat(scene.half) === side;
          return (
            <tr key={side} data-side={side}>
              <th scope="row" title={teamName(teams[side])}>
                <span class="team-name">{teams[side].name}</span>
                <span class="team-nickname">{nickname(teams[side].name)}</span>
              </th>
              {innings.map((inning) => (
                <td key={inning} aria-current={batting && inning + 1 === scene.inning}>
                  {line.innings[inning]}
                </td>
              ))}
              <td class="total runs">{scene.score[side]}</td>
              <td class="total">{line.hits}</td>
              <td class="total">{line.errors}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
