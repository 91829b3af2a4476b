import { useState } from "preact/hooks";
import type { ScheduledGame } from "../../../../../wire";
import { Link } from "../../../../ui/Link";
import { SIDES } from "../../game";
import { ballgamePath } from "../../passes";
import { t } from "../../text/league";
import { useLeague } from "../context";
import { ItemButton } from "../parts";
import { ResultForm } from "./ResultForm";
import { isAgainstTheScore } from "./scores";
import { weekName } from "./weeks";

/** With `isEditable`, the commissioner can enter and amend results. */
export function Games({ games, isEditable }: { games: ScheduledGame[]; isEditable?: boolean }) {
  const { league, isCommissioner, nameOf } = useLeague();
  const [editing, setEditing] = useState<number>();
  return (
    <ol class="league-games">
      {games.map((game) => {
        const { number, game_id, winner, source } = game;
        const isOwn = SIDES.some((side) => game[side] === league.you.team);
        const notes = [
          weekName(league.terms, game.week),
          t("game.number", { number }),
          source && source !== "played" && t(`game.${source}`),
          winner && isAgainstTheScore(game) && t("game.awarded", { team: nameOf(game[winner]) }),
        ];
        return (
          <li key={number} data-own={isOwn}>
            {SIDES.map((side) => (
              <p key={side} class="score-line" data-won={winner === side}>
                <span>{nameOf(game[side])}</span> <span>{game[`${side}_score`]}</span>
              </p>
            ))}
            <div class="row spread">
              <span class="hint">{notes.filter(Boolean).join(" · ")}</span>
              {game_id && (
                <Link to={ballgamePath(game_id)}>
                  {t(winner ? "box.title" : isOwn ? "game.resume" : "room.watch")}
                </Link>
              )}
              {isEditable && isCommissioner && game.week <= league.week && editing !== number && (
                <ItemButton
                  action={t(winner ? "result.amend" : "result.enter")}
                  name={t("game.number", { number })}
                  onClick={() => setEditing(number)}
                />
              )}
            </div>
            {editing === number && <ResultForm game={game} onClose={() => setEditing(undefined)} />}
          </li>
        );
      })}
    </ol>
  );
}
