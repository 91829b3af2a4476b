import type { EventCard } from "../../../wire";
import type { CardGame } from "./game";
import { t } from "./text";

/** The learner's event cards, in the order of the rounds that teach them. */
const TAUGHT: EventCard[] = ["reveal", "swap", "trade", "block", "steal"];
const AS_MANY_AS_FIT = 3;

/** In the tutorial, only the latest of those that have been taught. */
export function eventCardsOnOffer({ mode, round, event_cards }: CardGame): EventCard[] {
  if (mode !== "tutorial") return event_cards;
  const taught = event_cards.filter((card) => TAUGHT.indexOf(card) < round);
  return taught.toSorted((a, b) => TAUGHT.indexOf(a) - TAUGHT.indexOf(b)).slice(-AS_MANY_AS_FIT);
}

/** The one idea that is worth knowing at this point of the tutorial. */
function lesson({ round, phase, total_rounds, actions }: CardGame) {
  if (phase === "round_result") return round === 1 ? "scoring" : "streak";
  if (phase === "event_resolution" && actions.length > 0) return "resolution";
  if (phase !== "game_time") {
    return (["welcome", "swap", "trade", "block", "steal"] as const)[round - 1] ?? "timing";
  }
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
