import type { CardGame } from "./game";
import { t } from "./text";

/** The one idea that is worth knowing at this point of the tutorial. */
function lesson({ round, phase, total_rounds, actions }: CardGame) {
  if (phase === "round_result") return round === 1 ? "scoring" : "streak";
  if (phase === "event_resolution" && actions.length > 0) return "resolution";
  if (phase !== "game_time") return round === 1 ? "welcome" : round === 2 ? "events" : "timing";
  if (round === total_rounds) return "last_round";
  return (["picking", "scoring", "direction", "streak"] as const)[round - 1] ?? "thrift";
}

export function Tutor({ game }: { game: CardGame }) {
  const idea = lesson(game);
  return (
    <section class="tutor" aria-live="polite">
      <h2 class="eyebrow">{t(`lesson.${idea}.title`)}</h2>
      <p>{t(`lesson.${idea}`)}</p>
    </section>
  );
}
