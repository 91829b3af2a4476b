import type { HandReview, ReviewedRound } from "../../../wire";
import { RankedCard } from "./RankedCard";
import { t } from "./text";

/** The player's own hand against each round's question. */
export function Review({ review: { best_cards, rounds } }: { review: HandReview }) {
  return (
    <section class="review">
      <h2>{t("review.title", { best: best_cards, rounds: rounds.length })}</h2>
      <p class="hint">{t("review.hint")}</p>
      {rounds.map((round) => (
        <details key={round.round}>
          <summary>
            {round.indicator.name}{" "}
            <span class="tag">{t(`direction.${round.indicator.direction}`)}</span>
            <span class="hint">
              <span aria-hidden="true">{round.was_best ? "✓" : round.was_chosen ? "✗" : "–"}</span>{" "}
              {verdict(round)}
            </span>
          </summary>
          <ol class="ranked-cards">
            {round.hand.map((card) => (
              <RankedCard
                key={card.name}
                card={card}
                fact={card}
                indicator={round.indicator}
                rank={card.rank}
                played={card.played}
              />
            ))}
          </ol>
        </details>
      ))}
    </section>
  );
}

function verdict({ was_best, was_chosen, hand }: ReviewedRound): string {
  const [played, best] = [hand.find((card) => card.played), hand[0]];
  const card = played?.name ?? "";
  if (was_best) return t("review.best", { card });
  if (!was_chosen) return t("review.for_you", { card });
  return t("review.missed", { card, better: best?.name ?? "" });
}
