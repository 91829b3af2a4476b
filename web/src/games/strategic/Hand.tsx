import type { ComponentChildren } from "preact";
import type { CardView, ContestView, Revealed } from "../../../wire";
import { formatBriefly, formatValue } from "./Contest";
import type { CardGame } from "./game";
import { t } from "./text";

interface Props {
  game: CardGame;
  chosen?: number | null;
  /** Shows the key that chooses each card. */
  numbered?: boolean;
  /** Without it, the cards can only be looked at. */
  onChoose?: ((cardId: number) => void) | undefined;
}

export function Hand({ game, chosen, numbered, onChoose }: Props) {
  const { hand, dealt, indicator, revealed } = game;
  const peeked = hand.find((card) => card.card_id === revealed?.card_id);
  if (hand.length === 0) return null;
  return (
    <>
      <ul class="hand" aria-label={t("hand")}>
        {hand.map((card, place) => (
          <li key={card.card_id}>
            <button
              type="button"
              class="card"
              disabled={!onChoose}
              aria-pressed={card.card_id === chosen}
              onClick={() => onChoose?.(card.card_id)}
            >
              {numbered && card !== peeked && (
                <span class="card-key" aria-hidden="true">
                  {place + 1}
                </span>
              )}
              <CardFace card={card}>
                {card === peeked && revealed && indicator && (
                  <Answer revealed={revealed} contest={indicator} count={game.deck.card_count} />
                )}
              </CardFace>
              {!dealt.some(({ card_id }) => card_id === card.card_id) && (
                <span class="tag">{t("hand.new")}</span>
              )}
            </button>
          </li>
        ))}
      </ul>
      {peeked && revealed && indicator && (
        <p class="unseen" role="status">
          {t("revealed", {
            card: peeked.name,
            value: formatValue(revealed.value, indicator),
            rank: revealed.rank,
            count: game.deck.card_count,
          })}
        </p>
      )}
    </>
  );
}

interface AnswerProps {
  revealed: Revealed;
  contest: ContestView;
  count: number;
}

/** What Reveal has shown. The unit is beside the indicator. */
function Answer({ revealed: { value, rank }, contest, count }: AnswerProps) {
  return (
    <span class="card-answer">
      <b>{formatBriefly(value, contest)}</b> <span>{t("revealed.rank", { rank, count })}</span>{" "}
    </span>
  );
}

/** Any `children` take the symbol's place. */
export function CardFace({ card, children }: { card: CardView; children?: ComponentChildren }) {
  const initials = card.name.split(" ", 2).map(([letter]) => letter);
  const longestWord = Math.max(...card.name.split(/[\s-]/).map((word) => word.length));
  return (
    <>
      {children || (
        <span class="card-symbol" aria-hidden="true">
          {card.symbol ?? initials.join("")}
        </span>
      )}
      <span class="card-name" style={{ "--letters": longestWord }}>
        {card.name}
      </span>
    </>
  );
}
