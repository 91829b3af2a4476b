import type { AtBatRoll, CardGrid } from "../../../wire";
import {
  type Duel,
  facesLabel,
  isRolled,
  type Role,
  readCell,
  readingLabel,
  roleRolled,
  useGrid,
} from "./cardReading";
import type { Seat } from "./game";
import { t } from "./text";

const ROWS = Array.from({ length: 11 }, (_, index) => index + 2);

interface Props {
  seat: Seat;
  duel: Duel;
  of: Role;
  roll: AtBatRoll | null;
}

export function PlayerCard({ seat, duel, of: role, roll }: Props) {
  const { player, against, grid } = useGrid(seat, duel, role);
  if (!player) return null;
  const rolledHere = roll && roleRolled(roll) === role ? roll : null;
  const facts =
    role === "batter"
      ? [t(`bats.${player.bats}`), t("running", { rating: player.ratings.running })]
      : [t(`throws.${player.throws}`)];
  return (
    <article class="player-card" data-role={role} data-rolled={roll && rolledHere !== null}>
      <header>
        <h2>{player.name}</h2>
        <b class="against">{t(`against.${against}`)}</b>
        <p>{[t(`role.${role}`), ...facts].join(" · ")}</p>
      </header>
      {grid ? (
        <Grid grid={grid} role={role} roll={rolledHere} />
      ) : player.has_card ? (
        <div class="grid-placeholder" />
      ) : (
        <p class="hint">
          {rolledHere
            ? t("cards.read_here", { column: rolledHere.d6_one, row: rolledHere.d6_two_total })
            : t("cards.on_paper")}
        </p>
      )}
    </article>
  );
}

function Grid({ grid, role, roll }: { grid: CardGrid; role: Role; roll: AtBatRoll | null }) {
  const columns = role === "batter" ? [1, 2, 3] : [4, 5, 6];
  return (
    <table class="grid" aria-label={t(`cards.${role}`)}>
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column} scope="col" data-lit={column === roll?.d6_one}>
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.map((row) => (
          <tr key={row} data-lit={row === roll?.d6_two_total}>
            <th scope="row">{row}</th>
            {columns.map((column, index) => {
              const here = roll?.d6_one === column && roll.d6_two_total === row;
              return (
                <td key={column} aria-current={here}>
                  {readCell(grid[index]?.[row - 2] ?? "").map((reading) => (
                    <span
                      key={reading.faces?.from}
                      data-outcome={reading.outcome}
                      data-lit={here && isRolled(reading, roll)}
                    >
                      {readingLabel(reading)} <small>{facesLabel(reading)}</small>
                    </span>
                  ))}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
