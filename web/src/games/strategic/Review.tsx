import { useState } from "preact/hooks";
import type { HandReview, RankedHands, ReviewedRound } from "../../../wire";
import { useFetched } from "../../lib/http";
import { Pending } from "../../ui/Pending";
import type { CardGame } from "./game";
import { seatIn } from "./protocol";
import { RankedCard } from "./RankedCard";
import { t } from "./text";

/** The player's own pick against each round's question. Opening a round shows the whole hand. */
export function Review({ game, review }: { game: CardGame; review: HandReview }) {
  const [isOpened, setOpened] = useState(false);
  const path = `/${game.variant}/rooms/${game.room_id}/hands`;
  const token = seatIn(game.room_id).get()?.token;
  const { data, refusal } = useFetched<RankedHands>(isOpened ? path : null, 0, { token });
  return (
    <section class="review">
      <h2>{t("review.title", { best: review.best_cards, rounds: review.rounds.length })}</h2>
      <p class="hint">{t("review.hint")}</p>
      {game.history.map(({ round, indicator }) => {
        const pick = review.rounds.find((one) => one.round === round);
        if (!pick) return null;
        const hand = data?.rounds.find((one) => one.round === round)?.hand;
        const [mark, words] = verdict(pick);
        return (
          <details key={round} onToggle={() => setOpened(true)}>
            <summary>
              {round}. {indicator.name}{" "}
              <span class="tag">{t(`direction.${indicator.direction}`)}</span>
              <span class="hint">
                <span aria-hidden="true">{mark}</span> {words}
              </span>
            </summary>
            {hand ? (
              <ol class="ranked-cards">
                {hand.map((card) => (
                  <RankedCard
                    key={card.name}
                    card={card}
                    fact={card}
                    indicator={indicator}
                    rank={card.rank}
                    played={card.played}
                  />
                ))}
              </ol>
            ) : (
              isOpened && <Pending refusal={refusal} />
            )}
          </details>
        );
      })}
    </section>
  );
}

function verdict({ played: card, better, was_chosen }: ReviewedRound): [string, string] {
  if (!was_chosen) return ["–", t("review.for_you", { card })];
  if (better === null) return ["✓", t("review.best", { card })];
  return ["✗", t("review.missed", { card, better })];
}
