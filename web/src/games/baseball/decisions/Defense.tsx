import { useState } from "preact/hooks";
import type { Base, Infield, Offer } from "../../../../wire";
import { Button } from "../../../ui/Button";
import { Checkbox } from "../../../ui/fields";
import { nameOf, type Seat } from "../game";
import { t } from "../text";
import { Priced } from "./offers";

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
      {state.pitcher_tired && (
        <p class="problem">{t("pitcher.tired.advice", { who: nameOf(game, state.pitcher_id) })}</p>
      )}
      <div class="choices">
        <Button tone="primary" onClick={() => set(false)}>
          <Priced label={t("pitch")} offer={offerOf(infield)} />
        </Button>
        {walk && (
          <Button onClick={() => set(true)}>
            <Priced label={t("outcome.intentional_walk")} offer={walk} />
          </Button>
        )}
      </div>
      <details open={state.on_base_code !== 0}>
        <summary>{t("infield.title")}</summary>
        <div class="options">
          {depths.map((depth) => (
            <label key={depth} class="checkbox">
              <input
                type="radio"
                name="infield"
                checked={depth === infield}
                onChange={() => setInfield(depth)}
              />
              <Priced label={t(`infield.${depth}`)} offer={offerOf(depth)} />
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
              <Priced
                label={t("hold_runner", { runner: nameOf(game, offer.runner_id) })}
                offer={offer}
              />
            </Checkbox>
          ))}
        </div>
      </details>
    </>
  );
}
