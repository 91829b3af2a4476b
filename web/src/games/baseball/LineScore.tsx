import { type Ballgame, SIDES, sideAtBat } from "./game";
import type { Scene } from "./scene";
import { shortName, sideName, teamName } from "./teamNames";
import { t } from "./text";

/** As many innings as fit across a phone. A longer game goes on in a table below. */
const MOST_INNINGS_ACROSS = 12;

export function LineScore({ game, scene }: { game: Ballgame; scene: Scene }) {
  const count = Math.max(game.innings, scene.lines.away.innings.length);
  const tables = Math.ceil(count / MOST_INNINGS_ACROSS);
  const across = Math.ceil(count / tables);
  return (
    <>
      {Array.from({ length: tables }, (_, table) => (
        <Innings
          key={table}
          game={game}
          scene={scene}
          innings={Array.from({ length: across }, (_, n) => table * across + n)}
          hasTotals={table === tables - 1}
        />
      ))}
    </>
  );
}

interface InningsProps {
  game: Ballgame;
  scene: Scene;
  /** From 0. */
  innings: number[];
  hasTotals: boolean;
}

function Innings({ game: { teams }, scene, innings, hasTotals }: InningsProps) {
  return (
    <table class="line-score" style={{ "--innings": innings.length }} aria-label={t("line_score")}>
      <thead>
        <tr>
          <td />
          {innings.map((inning) => (
            <th key={inning} scope="col">
              {inning + 1}
            </th>
          ))}
          {hasTotals &&
            (["runs", "hits", "errors"] as const).map((total) => (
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
                <span class="team-name">{sideName(teams, side)}</span>
                <span class="team-nickname">{shortName(teams, side)}</span>
              </th>
              {innings.map((inning) => (
                <td key={inning} aria-current={batting && inning + 1 === scene.inning}>
                  {line.innings[inning]}
                </td>
              ))}
              {hasTotals && (
                <>
                  <td class="total runs">{scene.score[side]}</td>
                  <td class="total">{line.hits}</td>
                  <td class="total">{line.errors}</td>
                </>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
