import { useEffect } from "preact/hooks";
import { formatList } from "../../text";
import { Confirm } from "../../ui/Confirm";
import { Controls } from "../../ui/Controls";
import { Timer } from "../../ui/Timer";
import { Actions } from "./Actions";
import { EventPhase } from "./EventPhase";
import { Felt } from "./Felt";
import { type CardGame, isAwaited, nameOf, type Seat, viewerOf } from "./game";
import { Hand } from "./Hand";
import { useInView } from "./inView";
import { Picking } from "./Picking";
import { Players } from "./Players";
import { Rules } from "./Rules";
import { useResolution } from "./resolution";
import { PastRounds } from "./Showdown";
import { Standings, verdict } from "./Standings";
import { Tutor } from "./Tutor";
import { t } from "./text";

export function Board(props: Seat) {
  const game = useResolution(props.game);
  const seat = { ...props, game };
  const viewer = viewerOf(game);
  const playing = viewer?.active;
  const finished = game.phase === "finished";
  // The table takes the waiting room's place, and the standings the table's, at the same address.
  useEffect(() => {
    scrollTo(0, 0);
  }, [finished]);
  const isHurried = game.clock !== null && isAwaited(game);
  const tableTop = useInView<HTMLDivElement>(isHurried ? `${game.round} ${game.phase}` : null);
  return (
    <div class="board" data-phase={game.phase} data-round={game.round}>
      <div class="stack">
        {viewer && !viewer.active && (
          <p class="problem" role="status">
            {t(viewer.dropped ? "out.dropped" : "out.left")}
          </p>
        )}
        {finished ? (
          <Standings {...seat} />
        ) : (
          <div ref={tableTop} class="stack table-top">
            <Players game={game} />
            <Felt game={game} />
            {game.mode === "tutorial" && <Tutor game={game} />}
            <Turn {...seat} />
          </div>
        )}
        {game.phase === "game_time" && <Actions game={game} round={game} />}
      </div>
      <p class="unseen" role="status">
        {finished && verdict(game)}
      </p>
      <aside class="stack">
        {!finished && game.day !== null && <p class="receipt">{t("daily.playing")}</p>}
        {!finished && game.score_to_beat !== null && (
          <p class="receipt">{t("challenge.playing", { score: game.score_to_beat })}</p>
        )}
        <PastRounds game={game} />
        <Rules variant={game.variant} />
        <p class="hint credit">
          {game.deck.name}. {game.deck.credit}
        </p>
        {playing && !finished && !seat.isAtParty && (
          <div>
            <Confirm
              label={t("leave")}
              question={t(game.day === null ? "leave.question" : "daily.leave")}
              onConfirm={() => seat.leave("home")}
            />
          </div>
        )}
      </aside>
    </div>
  );
}

function Turn(seat: Seat) {
  const { game, busy } = seat;
  const awaited = isAwaited(game);
  const isPlaying = viewerOf(game)?.active;
  const step = `${game.round} ${game.phase}`;
  return (
    <Controls
      busy={busy}
      step={awaited ? step : ""}
      label={situation(game)}
      class="panel stack tight turn"
    >
      <div class="prompt">
        <div aria-live="polite">
          {!isPlaying && <p class="eyebrow hint">{t("room.watching")}</p>}
          <h2>{prompt(game)}</h2>
        </div>
        <Timer clock={game.clock} />
      </div>
      {!isPlaying ? null : game.phase === "event_time" && awaited ? (
        <EventPhase key={step} {...seat} />
      ) : game.phase === "game_time" ? (
        <Picking key={step} {...seat} />
      ) : (
        <Hand game={game} />
      )}
    </Controls>
  );
}

function situation(game: CardGame): string {
  const { round, total_rounds: total, indicator } = game;
  const contest = indicator ? [indicator.name, t(`direction.${indicator.direction}`)] : [];
  return [t("round.of", { round, total }), ...contest, prompt(game)].join(". ");
}

function prompt(game: CardGame): string {
  if (game.phase === "event_resolution") {
    return t(game.actions.length > 0 ? "prompt.resolution" : "prompt.no_events");
  }
  if (game.phase === "round_result") return outcome(game);
  if (isAwaited(game)) return t(game.phase === "event_time" ? "prompt.event" : "prompt.pick");
  return t("waiting_for", { who: formatList(game.waiting_for.map((id) => nameOf(game, id))) });
}

function outcome(game: CardGame): string {
  const winners = game.history.at(-1)?.plays.filter((play) => play.won) ?? [];
  const who = formatList(winners.map((play) => nameOf(game, play.player_id)));
  if (winners.length > 1) return t("round.shared", { who });
  return winners[0]?.player_id === game.player_id ? t("round.yours") : t("round.theirs", { who });
}
