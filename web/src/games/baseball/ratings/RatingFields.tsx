import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Bats, Handedness, Position } from "../../../../wire";
import { type Option, Select } from "../../../ui/fields";
import { FIELD } from "../terms";
import { t } from "../text";
import { enteredRatings, type Person, withRatings } from "./person";
import { type Rating, RatingField } from "./RatingField";

const AT_BAT: Rating[] = ["jump", "steal", "bunting", "hit_and_run"];

/** An arm counts only behind the plate and in the outfield. */
export function fieldingRatings(position: Position): Rating[] {
  if (position === "C") return ["range", "error", "arm", "passed_ball"];
  if (position.endsWith("F")) return ["range", "error", "arm"];
  return FIELD.includes(position) ? ["range", "error"] : [];
}

/** Those that matter most at a position, and the rest. */
export function ratingsAt(position: Position): [Rating[], Rating[]] {
  const fielding = fieldingRatings(position);
  if (position !== "P")
    return [
      [...fielding.slice(0, 2), "running"],
      [...fielding.slice(2), ...AT_BAT],
    ];
  return [
    ["role", "endurance", "relief_endurance"],
    ["hold", "wild_pitch", "balk", ...fielding, "running", ...AT_BAT],
  ];
}

interface Props {
  label: string;
  person: Person;
  position: Position;
  onChange: (person: Person) => void;
  /** Goes under the lesser ratings. */
  children?: ComponentChildren;
}

/** A player's hands and every rating, as they are copied from his card. */
export function RatingFields({ label, person, position, onChange, children }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const [main, rest] = ratingsAt(position);
  const field = (rating: Rating) => (
    <RatingField
      key={rating}
      rating={rating}
      of={enteredRatings(person, position)}
      onChange={(entered) => onChange(withRatings(person, position, entered))}
    />
  );
  const bats = (
    <Select<Bats>
      label={t("rating.bats")}
      value={person.bats}
      options={hands(["R", "L", "B"])}
      onChange={(bats) => onChange({ ...person, bats, has_card: false })}
    />
  );
  const throws = (
    <Select<Handedness>
      label={t("rating.throws")}
      value={person.throws}
      options={hands(["R", "L"])}
      onChange={(throws) => onChange({ ...person, throws, has_card: false })}
    />
  );
  return (
    <fieldset class="copied" aria-label={label}>
      <div class="ratings" data-position={position}>
        {position === "P" ? throws : bats}
        {main.map(field)}
      </div>
      <details onToggle={({ currentTarget }) => setShowsAll(currentTarget.open)}>
        <summary>{t("ratings.more")}</summary>
        {showsAll && (
          <>
            <div class="ratings">
              {position === "P" ? bats : throws}
              {rest.map(field)}
            </div>
            {children}
          </>
        )}
      </details>
    </fieldset>
  );
}

function hands<Hand extends Bats>(list: Hand[]): Option<Hand>[] {
  return list.map((hand: Hand) => [hand, t(`hand.${hand as Bats}`)]);
}
