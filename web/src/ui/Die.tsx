import { t } from "../text";

/** For each face, its pips on a three-by-three grid read row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Pips({ face }: { face: number }) {
  return (
    <>
      <rect class="die-body" x="3" y="3" width="42" height="42" rx="10" />
      {PIPS[face - 1]?.map((pip) => (
        <circle key={pip} cx={14 + (pip % 3) * 10} cy={14 + Math.floor(pip / 3) * 10} r="3.8" />
      ))}
    </>
  );
}

/** One die, or the total of several. */
export function Die({ kind, value }: { kind: "d6" | "2d6" | "3d6" | "d20"; value: number }) {
  const label = t("die", { kind, value });
  return (
    <svg class="die" data-kind={kind} viewBox="0 0 48 48" role="img" aria-label={label}>
      {kind === "d6" ? (
        <Pips face={value} />
      ) : (
        <>
          {kind === "d20" ? (
            <path class="die-body" d="M24 2l19 11v22L24 46 5 35V13z" />
          ) : (
            <rect class="die-body" x="3" y="3" width="42" height="42" rx="10" />
          )}
          <text x="24" y="31">
            {value}
          </text>
        </>
      )}
    </svg>
  );
}
