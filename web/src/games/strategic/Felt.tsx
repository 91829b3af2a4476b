import type { CardPhase } from "../../../wire";
import { Pips } from "../../ui/Die";
import { Actions } from "./Actions";
import { Contest } from "./Contest";
import type { CardGame } from "./game";
import { colourOf } from "./Players";
import { Showdown } from "./Showdown";
import { t } from "./text";

const PHASES = ["event_time", "event_resolution", "game_time", "round_result"] as const;
const PLAIN_PHASES: CardPhase[] = ["game_time", "round_result"];

/** The middle of the table: what this round is about, and what has happened in it. */
export function Felt({ game }: { game: CardGame }) {
  const result = game.phase === "round_result" ? game.history.at(-1) : undefined;
  const phases = PHASES.filter((one) => game.variant !== "strategic" || PLAIN_PHASES.includes(one));
  return (
    <section class="felt card-table">
      <ol class="phases" aria-label={t("phases")}>
        {phases.map((phase) => (
          <li key={phase} aria-current={phase === game.phase && "step"}>
            {t(`phase.${phase}`)}
          </li>
        ))}
      </ol>
      {game.indicator && <Contest game={game} contest={game.indicator} />}
      <div class="play-area" aria-live="polite">
        {result ? (
          <Showdown game={game} result={result} />
        ) : game.phase === "event_resolution" && game.actions.length > 0 ? (
          <Actions game={game} round={game} untold={game.untold} />
        ) : (
          <Places game={game} />
        )}
      </div>
    </section>
  );
}

/** Where each player's card goes, face down. The list of players says the same in words. */
function Places({ game }: { game: CardGame }) {
  const active = game.players.filter((player) => player.active);
  return (
    <div class="places" aria-hidden="true">
      {active.map(({ player_id, pseudo }) => (
        <div key={player_id} data-colour={colourOf(game, player_id)}>
          {game.phase !== "game_time" || game.waiting_for.includes(player_id) ? (
            <div class="place" />
          ) : (
            <div class="card back">
              <svg class="die" viewBox="0 0 48 48" aria-hidden="true">
                <Pips face={3} />
              </svg>
            </div>
          )}
          <p class="player-name">{pseudo}</p>
        </div>
      ))}
    </div>
  );
}
