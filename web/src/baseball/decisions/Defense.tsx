import { useState } from "preact/hooks";
import type { Base, Infield, Offer } from "../../../wire";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/fields";
import { nameOf, type Seat } from "../game";
import { Odds } from "./offers";

const INFIELDS: Infield[] = ["normal", "in", "corners_in"];

export function Defense({ game, send, offers }: Seat & { offers: Offer[] }) {
  const offerOf = (choice: Offer["choice"]) => offers.find((offer) => offer.choice === choice);
  const depths = INFIELDS.filter(offerOf);
  const holds = offers.filter((offer) => offer.choice === "hold_runner");
  const walk = offerOf("intentional_walk");
  const { state } = game;
  const [infield, setInfield] = useState(depths.includes(state.infield) ? state.infield : "normal");
  const [held, setHeld] = useState<Base[]>(state.hold_runners);
  const set = (intentional_walk: boolean) =>
    send({ event: "set_defense", infield, hold_runners: held, intentional_walk });
  return (
    <>
      <div class="options">
        {depths.length > 1 &&
          depths.map((depth) => (
            <label key={depth} class="checkbox">
              <input
                type="radio"
                name="infield"
                checked={depth === infield}
                onChange={() => setInfield(depth)}
              />
              <span>
                {t(`infield.${depth}`)} <Odds offer={offerOf(depth)} />
              </span>
            </label>
          ))}
        {holds.map(({ from_base = 1, ...offer }) => (
          <Checkbox
            key={from_base}
            checked={held.includes(from_base)}
            onChange={(hold) =>
              setHeld(hold ? [...held, from_base] : held.filter((base) => base !== from_base))
            }
          >
            {t("hold_runner", { runner: nameOf(game, offer.runner_id) })} <Odds offer={offer} />
          </Checkbox>
        ))}
      </div>
      <div class="choices">
        <Button tone="primary" onClick={() => set(false)}>
          {t("pitch")}
          {depths.length < 2 && <Odds offer={offerOf(infield)} />}
        </Button>
        {walk && (
          <Button onClick={() => set(true)}>
            {t("outcome.intentional_walk")}
            <Odds offer={walk} />
          </Button>
        )}
      </div>
    </>
  );
}
