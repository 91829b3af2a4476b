import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Offer, Outcome, Position } from "../../../../wire";
import { Button } from "../../../ui/Button";
import { Controls } from "../../../ui/Controls";
import { type Reading, readingLabel, readingRolled, roleRolled, useGrid } from "../cardReading";
import type { Seat } from "../game";
import { useKeys } from "../keys";
import { FIELD, positionName } from "../terms";
import { t } from "../text";

/** Row by row, each outcome with its key. */
const KEYPAD = Object.entries({
  s: "single_1",
  n: "single_2",
  u: "single_uncapped",
  v: "ballpark_single",
  d: "double_2",
  e: "double_3",
  o: "double_uncapped",
  t: "triple",
  h: "homerun",
  r: "ballpark_homerun",
  w: "walk",
  i: "hit_by_pitch",
  a: "groundball_a",
  b: "groundball_b",
  c: "groundball_c",
  k: "strikeout",
  f: "flyout_a",
  g: "flyout_b",
  q: "flyout_bq",
  j: "flyout_c",
  p: "popout",
  l: "lineout",
  m: "lineout_max",
  x: "x_check",
} satisfies Record<string, Outcome>);

/** Any outcome in two taps or keys, and what the card on screen says in one. */
export function OutcomeForm({ offers, ...seat }: Seat & { offers: Offer[] }) {
  const { pending_roll: roll, state } = seat.game;
  const { grid } = useGrid(seat, state, roll ? roleRolled(roll) : "batter");
  const onCard = grid && roll ? readingRolled(grid, roll) : undefined;
  const [chosen, setChosen] = useState<Outcome | null>(null);
  const submit = ({ outcome, location }: Reading) =>
    seat.send({ event: "submit_manual_outcome", outcome, hit_location: location ?? undefined });

  return (
    <Controls busy={false} step={`${chosen} ${onCard?.outcome}`} routine class="stack tight">
      {chosen ? (
        <Fielder
          outcome={chosen}
          locations={offers.find((offer) => offer.choice === chosen)?.hit_locations ?? []}
          onSubmit={submit}
          onBack={() => setChosen(null)}
        />
      ) : (
        <>
          {onCard && (
            <Button tone="primary" onClick={() => submit(onCard)}>
              {t("card_says", { reading: readingLabel(onCard) })}
            </Button>
          )}
          <Keypad onChoose={setChosen} />
        </>
      )}
    </Controls>
  );
}

function Keypad({ onChoose }: { onChoose: (outcome: Outcome) => void }) {
  useKeys(Object.fromEntries(KEYPAD.map(([key, one]) => [key, () => onChoose(one)])));
  return (
    <div class="keypad">
      {KEYPAD.map(([key, outcome]) => (
        <Key key={key} shortcut={key} stands={outcome} onClick={() => onChoose(outcome)}>
          {t(`outcome.${outcome}`)}
        </Key>
      ))}
    </div>
  );
}

interface FielderProps {
  outcome: Outcome;
  locations: Position[];
  onSubmit: (reading: Reading) => void;
  onBack: () => void;
}

function Fielder({ outcome, locations, onSubmit, onBack }: FielderProps) {
  const name = t(`outcome.${outcome}`);
  const confirm = outcome === "x_check" ? undefined : () => onSubmit({ outcome });
  const fielders = locations.map((location) => ({
    location,
    number: `${FIELD.indexOf(location) + 1}`,
    pick: () => onSubmit({ outcome, location }),
  }));
  const byNumber = Object.fromEntries(fielders.map(({ number, pick }) => [number, pick]));
  useKeys({ ...byNumber, enter: confirm, escape: onBack });
  return (
    <>
      {confirm && (
        <Button tone="primary" onClick={confirm}>
          {t("confirm", { what: name })}
        </Button>
      )}
      {fielders.length > 0 && (
        <>
          <p>{t(confirm ? "which_fielder.optional" : "which_fielder", { outcome: name })}</p>
          <div class="keypad fielders">
            {fielders.map(({ location, number, pick }) => (
              <Key key={location} shortcut={number} stands={location} onClick={pick}>
                {positionName(location)}
              </Key>
            ))}
          </div>
        </>
      )}
      <Button tone="quiet" onClick={onBack}>
        {t("back")}
      </Button>
    </>
  );
}

interface KeyProps {
  shortcut: string;
  stands: Outcome | Position;
  onClick: () => void;
  children: ComponentChildren;
}

function Key({ shortcut, stands, onClick, children }: KeyProps) {
  return (
    <button
      type="button"
      class="button plain"
      data-for={stands}
      aria-keyshortcuts={shortcut}
      onClick={onClick}
    >
      {children}
      <span class="shortcut" aria-hidden="true">
        {shortcut}
      </span>
    </button>
  );
}
