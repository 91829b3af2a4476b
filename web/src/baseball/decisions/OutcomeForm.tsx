import { useState } from "preact/hooks";
import type { Offer, Outcome } from "../../../wire";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Controls } from "../../ui/Controls";
import { type Reading, readingLabel, readingRolled, roleRolled, useGrid } from "../cardReading";
import type { Seat } from "../game";

/** Any outcome in two taps, and what the card on screen says in one. */
export function OutcomeForm({ offers, ...seat }: Seat & { offers: Offer[] }) {
  const { pending_roll: roll, state } = seat.game;
  const { grid } = useGrid(seat, state, roll ? roleRolled(roll) : "batter");
  const onCard = grid && roll ? readingRolled(grid, roll) : undefined;
  const [chosen, setChosen] = useState<Offer | null>(null);
  const submit = ({ outcome, location }: Reading) =>
    seat.send({ event: "submit_manual_outcome", outcome, hit_location: location });

  return (
    <Controls busy={false} step={`${chosen?.choice} ${onCard?.outcome}`} class="stack tight">
      {chosen ? (
        <Fielder offer={chosen} onSubmit={submit} onBack={() => setChosen(null)} />
      ) : (
        <>
          {onCard && (
            <Button tone="primary" onClick={() => submit(onCard)}>
              {t("card_says", { reading: readingLabel(onCard) })}
            </Button>
          )}
          <div class="keypad">
            {offers.map((offer) => (
              <Button key={offer.choice} onClick={() => setChosen(offer)}>
                {t(`outcome.${offer.choice as Outcome}`)}
              </Button>
            ))}
          </div>
        </>
      )}
    </Controls>
  );
}

interface FielderProps {
  offer: Offer;
  onSubmit: (reading: Reading) => void;
  onBack: () => void;
}

function Fielder({ offer, onSubmit, onBack }: FielderProps) {
  const outcome = offer.choice as Outcome;
  const locations = offer.hit_locations ?? [];
  const name = t(`outcome.${outcome}`);
  return (
    <>
      {outcome !== "x_check" && (
        <Button tone="primary" onClick={() => onSubmit({ outcome })}>
          {t("confirm", { what: name })}
        </Button>
      )}
      {locations.length > 0 && <p>{t("which_fielder", { outcome: name })}</p>}
      <div class="keypad">
        {locations.map((location) => (
          <Button key={location} onClick={() => onSubmit({ outcome, location })}>
            {location}
          </Button>
        ))}
      </div>
      <Button tone="quiet" onClick={onBack}>
        {t("back")}
      </Button>
    </>
  );
}
