import { formatList, t } from "../text";
import { Confirm } from "../ui/Confirm";
import { Controls } from "../ui/Controls";
import { Timer } from "../ui/Timer";
import { Actions } from "./Actions";
import { Contest } from "./Contest";
import { EventPhase } from "./EventPhase";
import { type CardGame, isAwaited, nameOf, type Seat } from "./game";
import { Hand } from "./Hand";
import { Picking } from "./Picking";
import { Players } from "./Players";
import { PastRounds, Showdown } from "./Showdown";
import { Standings } from "./Standings";
import { Tutor } from "./Tutor";

export function Board(seat: Seat) {
  const { game, send } = seat;
  const playing = game.players.some((one) => one.player_id === game.player_id && one.active);
  const finished = game.phase === "finished";
  return (
    <div class="board" data-phase={game.phase} data-round={game.round}>
      <div class="stack">
        {finished ? (
          <Standings {...seat} />
        ) : (
          <>
            <Players game={game} />
            <Felt game={game} />
            {game.mode === "tutorial" && <Tutor game={game} />}
            <Turn {...seat} />
          </>
        )}
      </div>
      <aside class="stack tight">
        <PastRounds game={game} />
        <p class="hint credit">
          {game.deck.name}. {game.deck.credit}
        </p>
        {playing && !finished && (
          <div>
            <Confirm
              label={t("leave")}
              question={t("leave.question")}
              onConfirm={() => send({ event: "leave" })}
            />
          </div>
        )}
      </aside>
    </div>
  );
}

/** The middle of the table: what this round is about, and what has happened in it. */
function Felt({ game }: { game: CardGame }) {
  const result = game.phase === "round_result" ? game.history.at(-1) : undefined;
  return (
    <section class="felt stack tight" aria-live="polite">
      {game.indicator && <Contest game={game} contest={game.indicator} />}
      {result ? (
        <Showdown game={game} result={result} />
      ) : (
        <Actions game={game} actions={game.actions} />
      )}
    </section>
  );
}

function Turn(seat: Seat) {
  const { game, busy } = seat;
  const awaited = isAwaited(game);
  const step = `${game.round} ${game.phase}`;
  return (
    <Controls busy={busy} step={awaited ? step : ""} class="panel stack tight">
      <div class="prompt">
        <div aria-live="polite">
          {game.player_id === undefined && <p class="eyebrow hint">{t("room.watching")}</p>}
          <h2>{prompt(game)}</h2>
        </div>
        <Timer clock={game.clock} />
      </div>
      {game.phase === "event_time" && awaited ? (
        <EventPhase key={step} {...seat} />
      ) : game.phase === "game_time" ? (
        <Picking key={step} {...seat} />
      ) : (
        <Hand game={game} />
      )}
    </Controls>
  );
}

function prompt(game: CardGame): string {
  if (game.phase === "event_resolution") return t("prompt.resolution");
  if (game.phase === "round_result") return t("prompt.result");
  if (isAwaited(game)) return t(game.phase === "event_time" ? "prompt.event" : "prompt.pick");
  return t("waiting_for", { who: formatList(game.waiting_for.map((id) => nameOf(game, id))) });
}
