import type { Person } from "../ratings/person";
import { isPitcher, jobOf } from "../terms";
import { t } from "../text";

/** Those who do not start: the hitters, and then the pitchers. */
export function Bench({ people, onDrop }: { people: Person[]; onDrop?: (one: Person) => void }) {
  const pitches = (one: Person) => Number(isPitcher(one));
  if (people.length === 0) return <p class="hint">{t("team.no_bench")}</p>;
  return (
    <ul class="bench">
      {people
        .toSorted((a, b) => pitches(a) - pitches(b))
        .map((one) => (
          <li key={one.ballplayer_id ?? one.name}>
            <span>
              {one.name} <small>{jobOf(one)}</small>
            </span>
            {onDrop && (
              <button
                type="button"
                aria-label={t("team.drop", { who: one.name })}
                onClick={() => onDrop(one)}
              >
                ×
              </button>
            )}
          </li>
        ))}
    </ul>
  );
}
