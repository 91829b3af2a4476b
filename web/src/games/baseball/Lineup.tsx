import type { SlotView } from "../../../wire";
import { type Ballgame, battingSide, lineupOf, SIDES } from "./game";
import { sideName } from "./teamNames";
import { positionName } from "./terms";
import { t } from "./text";

interface Props {
  slots: Pick<SlotView, "name" | "position">[];
  /** The place of the man at bat. */
  up?: number;
}

/** Nine batters, and then the pitcher if he does not bat. */
export function Lineup({ slots, up }: Props) {
  return (
    <ol class="lineup">
      {slots.map(({ name, position }, place) => (
        <li key={place} aria-current={place === up}>
          <span class="hint">{place < 9 && place + 1}</span> {name} <b>{positionName(position)}</b>
        </li>
      ))}
    </ol>
  );
}

export function Lineups({ game }: { game: Ballgame }) {
  return (
    <details class="panel folded" open>
      <summary>
        <h2>{t("lineups")}</h2>
      </summary>
      <div class="pair">
        {SIDES.map((side) => (
          <div key={side} class="stack tight">
            <h3>{sideName(game.teams, side)}</h3>
            <Lineup
              slots={lineupOf(game, side)}
              up={side === battingSide(game) ? game.state.batting_order : undefined}
            />
          </div>
        ))}
      </div>
    </details>
  );
}
