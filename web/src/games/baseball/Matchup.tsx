import { useState } from "preact/hooks";
import type { Assistance, AtBatRoll } from "../../../wire";
import { Segments } from "../../ui/fields";
import { type Duel, rollOf } from "./cardReading";
import { battingSide, isAwaited, type Seat } from "./game";
import { PlayerCard } from "./PlayerCard";
import { t } from "./text";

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
      <Cards
        seat={seat}
        duel={looksBack && last_play ? last_play : state}
        roll={looksBack ? lastRoll : pending_roll}
      />
    </section>
  );
}

export function Cards(props: { seat: Seat; duel: Duel; roll: AtBatRoll | null }) {
  return (
    <div class="duel">
      <PlayerCard {...props} of="batter" />
      <PlayerCard {...props} of="pitcher" />
    </div>
  );
}

export function HowToPlay({ assistance }: { assistance: Assistance }) {
  return (
    <details class="panel folded how-to">
      <summary>
        <h2>{t("legend.title")}</h2>
      </summary>
      <dl>
        {(["dice", "hits", "grounders", "flies", "running", "x_check"] as const).map((topic) => (
          <div key={topic}>
            <dt>{t(`legend.${topic}.title`)}</dt>
            <dd>{t(`legend.${topic}`)}</dd>
          </div>
        ))}
        {assistance !== "none" && (
          <div>
            <dt>{t("legend.odds.title")}</dt>
            <dd>{t(`legend.odds.${assistance}`)}</dd>
          </div>
        )}
      </dl>
    </details>
  );
}
