import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { isAwaited, type Seat } from "./game";
import { Hand } from "./Hand";
import { useLastMoment } from "./lastMoment";
import { t } from "./text";

/** A pick is final, so it takes a choice and then a confirmation. */
export function Picking({ game, send }: Seat) {
  const [chosen, setChosen] = useState<number | null>(null);
  const card = game.hand.find(({ card_id }) => card_id === (game.selected_card_id ?? chosen));
  const awaited = isAwaited(game);
  const play = () => card && send({ event: "selected_card", card_id: card.card_id });
  useLastMoment(game.clock, awaited && card ? play : null);

  // A digit chooses that card, and leaves the focus where Enter plays it.
  const commit = useRef<HTMLDivElement>(null);
  const [keysPressed, setKeysPressed] = useState(0);
  useLayoutEffect(() => {
    const area = commit.current?.closest("fieldset");
    const press = ({ code, altKey, ctrlKey, metaKey }: KeyboardEvent) => {
      const meant = game.hand[Number(code.match(/^(?:Digit|Numpad)(\d)$/)?.[1]) - 1];
      if (!meant || altKey || ctrlKey || metaKey) return;
      setChosen(meant.card_id);
      setKeysPressed((count) => count + 1);
    };
    area?.addEventListener("keydown", press);
    return () => area?.removeEventListener("keydown", press);
  });
  useEffect(() => {
    if (keysPressed > 0) commit.current?.querySelector("button")?.focus();
  }, [keysPressed]);

  return (
    <>
      <Hand
        game={game}
        numbered={awaited}
        chosen={card?.card_id}
        onChoose={awaited ? setChosen : undefined}
      />
      {awaited && (
        <div ref={commit} class="row commit">
          <Button tone="primary" disabled={!card} onClick={play}>
            {card ? t("play_card", { card: card.name }) : t("play_card.none")}
          </Button>
        </div>
      )}
    </>
  );
}
