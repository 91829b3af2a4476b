import { useState } from "preact/hooks";
import type { AtBatRoll, CardGrid } from "../../wire";
import { t } from "../text";
import { Segments } from "../ui/fields";
import {
  type Duel,
  facesLabel,
  isRolled,
  type Role,
  readCell,
  readingLabel,
  roleRolled,
  rollOf,
  useGrid,
} from "./cardReading";
import { battingSide, isAwaited, type Seat } from "./game";

const ROWS = Array.from({ length: 11 }, (_, index) => index + 2);

/** The two cards of the at-bat being played, or of the one just rolled. */
export function Matchup(seat: Seat) {
  const { last_play, pending_roll, state, teams } = seat.game;
  const moment = `${state.play_number} ${pending_roll !== null}`;
  const [asked, setAsked] = useState({ moment: "", looksBack: false });
  const lastRoll = last_play && rollOf(last_play);
  // Where the server reads the card, this is the only chance to see the row that it read.
  const justRead = teams[battingSide(seat.game)].auto && last_play?.half === state.half;
  const byDefault = !pending_roll && (justRead || !isAwaited(seat.game));
  const looksBack = lastRoll !== null && (asked.moment === moment ? asked.looksBack : byDefault);
  const duel = looksBack && last_play ? last_play : state;
  const roll = looksBack ? lastRoll : pending_roll;
  return (
    <section class="matchup" aria-label={t("cards")}>
      <Segments
        label={t("cards")}
        value={looksBack}
        options={[
          [true, t("cards.last")],
          [false, t("cards.now")],
        ]}
        onChange={(looksBack) => setAsked({ moment, looksBack })}
      />
      <div class="duel">
        <PlayerCard seat={seat} duel={duel} of="batter" roll={roll} />
        <PlayerCard seat={seat} duel={duel} of="pitcher" roll={roll} />
      </div>
      <details class="hint">
        <summary>{t("outcome.legend.title")}</summary>
        {t("outcome.legend.dice")} {t("outcome.legend")}
      </details>
    </section>
  );
}

function PlayerCard(props: { seat: Seat; duel: Duel; of: Role; roll: AtBatRoll | null }) {
  const { seat, duel, of: role, roll } = props;
  const { player, against, grid } = useGrid(seat, duel, role);
  const { state } = seat.game;
  if (!player) return null;
  const onTheMound = role === "pitcher" && player.lineup_id === state.pitcher_id;
  const stamina = state.pitcher_tired
    ? t("pitcher.tired")
    : t("pitcher.stamina", { batters: state.batters_left });
  return (
    <article class="player-card" data-role={role}>
      <header>
        <h2>{player.name}</h2>
        <p>
          {t(`role.${role}`)} · {t(`against.${against}`)} ·{" "}
          {onTheMound ? stamina : t("running", { rating: player.ratings.running })}
        </p>
      </header>
      {grid ? (
        <Grid grid={grid} role={role} roll={roll && roleRolled(roll) === role ? roll : null} />
      ) : player.has_card ? (
        <div class="grid-placeholder" />
      ) : (
        <p class="hint">{t("cards.on_paper")}</p>
      )}
    </article>
  );
}

function Grid({ grid, role, roll }: { grid: CardGrid; role: Role; roll: AtBatRoll | null }) {
  const columns = role === "batter" ? [1, 2, 3] : [4, 5, 6];
  return (
    <table class="grid">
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
