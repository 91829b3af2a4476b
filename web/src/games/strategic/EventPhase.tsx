import { useState } from "preact/hooks";
import type { EventCard } from "../../../wire";
import { pickAny } from "../../lib/random";
import { Button } from "../../ui/Button";
import { type Option, Segments } from "../../ui/fields";
import { contestLabel } from "./Contest";
import { EventIcon } from "./EventIcon";
import type { Seat } from "./game";
import { Hand } from "./Hand";
import { useLastMoment } from "./lastMoment";
import { eventCardsOnOffer } from "./Tutor";
import { t } from "./text";

const TAKES_A_TARGET: EventCard[] = ["block", "steal", "trade"];
const TAKES_A_CARD: EventCard[] = ["swap", "trade", "reveal"];

export function EventPhase({ game, send }: Seat) {
  const [type, setType] = useState<EventCard | null>(null);
  const [target, setTarget] = useState<number | null>(null);
  const [cardId, setCardId] = useState<number | null>(null);
  const [indicatorId, setIndicatorId] = useState(game.round_indicators[1]?.indicator_id);

  const opponents = game.players
    .filter((player) => player.active && player.player_id !== game.player_id)
    .map((player): Option<number | null> => [player.player_id, player.pseudo]);
  const targets: Option<number | null>[] =
    type === "block" ? [[null, t("event.anyone")], ...opponents] : opponents;
  const [targetId = null] = targets.find(([id]) => id === target) ?? targets[0] ?? [];
  const takesTarget = type !== null && TAKES_A_TARGET.includes(type);
  const takesCard = type !== null && TAKES_A_CARD.includes(type);
  const isComplete = type !== null && !(takesCard && cardId === null);

  const play = () =>
    type &&
    send({
      event: "event_card",
      type,
      target_id: takesTarget ? targetId : null,
      // Out of time, the card is taken at random, as a pick is.
      card_id: takesCard ? (cardId ?? pickAny(game.hand)?.card_id) : null,
      indicator_id: type === "change" ? indicatorId : null,
    });
  useLastMoment(game.clock, type && play);

  return (
    <>
      <ul class="event-cards" aria-label={t("event.yours")}>
        {eventCardsOnOffer(game).map((card) => (
          <li key={card}>
            <button
              type="button"
              class="event-card"
              data-type={card}
              aria-pressed={card === type}
              onClick={() => setType(card === type ? null : card)}
            >
              <EventIcon type={card} />
              <b>{t(`event.${card}`)}</b>
              <span>{t(`event.${card}.effect`)}</span>
            </button>
          </li>
        ))}
      </ul>
      {takesTarget && opponents.length > 1 && (
        <Segments
          label={t("event.target")}
          value={targetId}
          options={targets}
          onChange={setTarget}
        />
      )}
      {type === "change" && (
        <Segments
          label={t("event.indicator")}
          value={indicatorId}
          options={game.round_indicators
            .slice(1)
            .map((contest) => [contest.indicator_id, contestLabel(contest)])}
          onChange={setIndicatorId}
        />
      )}
      <Hand
        game={game}
        chosen={takesCard ? cardId : null}
        onChoose={takesCard ? setCardId : undefined}
      />
      <div class="row commit">
        <Button onClick={() => send({ event: "event_skip" })}>{t("event.skip")}</Button>
        <Button tone="primary" disabled={!isComplete} onClick={play}>
          {isComplete
            ? t("play_card", { card: t(`event.${type}`) })
            : t(type ? "play_card.none" : "event.none")}
        </Button>
      </div>
    </>
  );
}
