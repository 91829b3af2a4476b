import { useState } from "preact/hooks";
import type { ScheduledGame } from "../../../../../wire";
import { Button } from "../../../../ui/Button";
import { Problem } from "../../../../ui/fields";
import { Link } from "../../../../ui/Link";
import { SIDES } from "../../game";
import { ballgamePath } from "../../passes";
import { t } from "../../text/league";
import { useAct, useLeague } from "../context";
import { ItemButton } from "../parts";
import { ResultForm } from "./ResultForm";
import { isAgainstTheScore } from "./scores";
import { weekName } from "./weeks";

/** With `isEditable`, the commissioner can enter and amend results. */
export function Games({ games, isEditable }: { games: ScheduledGame[]; isEditable?: boolean }) {
  const { league, isCommissioner, hasBots, nameOf } = useLeague();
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
            {isEditable && isCommissioner && hasBots && <HandSides game={game} />}
            {editing === number && <ResultForm game={game} onClose={() => setEditing(undefined)} />}
          </li>
        );
      })}
    </ol>
  );
}

/** In a game between two people that can be played now, for one of them who does not come. */
function HandSides({ game }: { game: ScheduledGame }) {
  const { league, nameOf } = useLeague();
  const { act, busy, refusal } = useAct();
  const isBetweenPeople = SIDES.every((side) => league.teams[game[side]]?.manager);
  if (!isBetweenPeople || game.winner || !(game.can_open || game.game_id)) return null;
  return (
    <div class="row">
      {SIDES.map((side) => {
        const team = nameOf(game[side]);
        return game.handed_over.includes(side) ? (
          <p key={side} class="hint" role="status">
            {t("game.bot_plays_for", { team })}
          </p>
        ) : (
          <Button
            key={side}
            tone="quiet"
            disabled={busy}
            onClick={() => act({ act: "hand_side_to_bot", number: game.number, side })}
          >
            {t("game.hand_side", { team })}
          </Button>
        );
      })}
      <Problem refusal={refusal} />
    </div>
  );
}
