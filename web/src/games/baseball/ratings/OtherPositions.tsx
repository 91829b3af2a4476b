import type { Position } from "../../../../wire";
import { Button } from "../../../ui/Button";
import { type Option, Select } from "../../../ui/fields";
import { FIELD, positionName } from "../terms";
import { t } from "../text";
import { enteredRatings, type Person, withoutPosition, withRatings } from "./person";
import { RatingField } from "./RatingField";
import { fieldingRatings } from "./RatingFields";

interface Props {
  person: Person;
  main: Position;
  onChange: (person: Person) => void;
}

/** Wherever else a player's card rates him. */
export function OtherPositions({ person, main, onChange }: Props) {
  const others = FIELD.filter((position) => position !== main && position !== "P");
  const isRated = (position: Position) => position in person.ratings.fielding;
  return (
    <>
      {others.filter(isRated).map((position) => (
        <fieldset key={position} class="other-position">
          <legend>{t("ratings.at", { position: positionName(position) })}</legend>
          <div class="ratings">
            {fieldingRatings(position).map((rating) => (
              <RatingField
                key={rating}
                rating={rating}
                of={enteredRatings(person, position)}
                onChange={(entered) => onChange(withRatings(person, position, entered))}
              />
            ))}
            <Button tone="quiet" onClick={() => onChange(withoutPosition(person, position))}>
              {t("ratings.drop")}
            </Button>
          </div>
        </fieldset>
      ))}
      <Select<Position | null>
        label={t("ratings.also")}
        value={null}
        options={[
          [null, "—"],
          ...others
            .filter((one) => !isRated(one))
            .map((one): Option<Position> => [one, positionName(one)]),
        ]}
        onChange={(position) => position && onChange(withRatings(person, position, {}))}
      />
    </>
  );
}
