import { useEffect, useState } from "preact/hooks";
import { millisecondsLeft } from "../room/clock";
import { t } from "../text";
import { Button } from "../ui/Button";
import { isAwaited, type Seat } from "./game";
import { Hand } from "./Hand";

const LAST_MOMENT_MS = 1000;

/** A pick is final, so it takes a choice and then a confirmation. */
export function Picking({ game, send }: Seat) {
  const [chosen, setChosen] = useState<number | null>(null);
  const card = game.hand.find(({ card_id }) => card_id === (game.selected_card_id ?? chosen));
  const awaited = isAwaited(game);
  const play = () => card && send({ event: "selected_card", card_id: card.card_id });

  // A card that is chosen but not confirmed is still better than the server's random one.
  useEffect(() => {
    if (!awaited || !game.clock || game.clock.held) return;
    const timer = setTimeout(play, millisecondsLeft(game.clock) - LAST_MOMENT_MS);
    return () => clearTimeout(timer);
  });

  return (
    <>
      <Hand game={game} chosen={card?.card_id} onChoose={awaited ? setChosen : undefined} />
      {awaited && (
        <div class="row commit">
          <Button tone="primary" disabled={!card} onClick={play}>
            {card ? t("play_card", { card: card.name }) : t("play_card.none")}
          </Button>
        </div>
      )}
    </>
  );
}
