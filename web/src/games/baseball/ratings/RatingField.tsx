import type { EnteredRatings } from "../../../../wire";
import { type Option, Select } from "../../../ui/fields";
import { t } from "../text";

export type Rating = keyof EnteredRatings;
type Value = EnteredRatings[Rating];

const LIMITS = {
  range: [1, 5],
  error: [0, 120],
  arm: [-6, 5],
  passed_ball: [0, 20],
  running: [8, 17],
  jump: [0, 20],
  steal: [0, 20],
  endurance: [1, 60],
  relief_endurance: [1, 60],
  hold: [-6, 6],
  wild_pitch: [0, 20],
  balk: [0, 20],
} as const;

/** As a card prints an arm or a hold. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : `${value}`;
}

function optionsOf(rating: Rating): Option<Value>[] {
  if (rating === "role") {
    return (["starter", "reliever", "closer"] as const).map((role) => [role, t(`pitcher.${role}`)]);
  }
  if (rating === "bunting" || rating === "hit_and_run") {
    return (["A", "B", "C", "D"] as const).map((grade) => [grade, grade]);
  }
  const [least, most] = LIMITS[rating];
  const values = Array.from({ length: most - least + 1 }, (_, n) => least + n);
  return values.map((value) => [value, least < 0 ? signed(value) : `${value}`]);
}

interface Props {
  rating: Rating;
  of: EnteredRatings;
  onChange: (entered: EnteredRatings) => void;
}

export function RatingField({ rating, of, onChange }: Props) {
  return (
    <Select
      label={t(`rating.${rating}`)}
      value={of[rating]}
      options={optionsOf(rating)}
      onChange={(value) => onChange({ [rating]: value })}
    />
  );
}
