// What one manager may ask the other to agree to.

import type { Outs, Proposal } from "../../../../wire";
import { Button } from "../../../ui/Button";
import { type Option, Select } from "../../../ui/fields";
import { readingLabel } from "../cardReading";
import { describeSubstitution } from "../commentary";
import { useDraft } from "../drafts";
import {
  type Ballgame,
  battingSide,
  isBetweenPlays,
  lineupOf,
  nameOf,
  type Seat,
  SIDES,
} from "../game";
import { BASES, runnersOn } from "../terms";
import { t } from "../text";

/** How far above the score a correction's list goes. */
const MOST_RUNS_ADDED = 4;

export function describeProposal(game: Ballgame, proposal: Proposal): string {
  if (proposal === "undo") return t("proposal.undo");
  if ("play" in proposal) return t("proposal.play");
  if ("outcome" in proposal) {
    const { outcome, hit_location } = proposal.outcome;
    const reading = readingLabel({ outcome, location: hit_location });
    return t("proposal.outcome", { reading });
  }
  const { correction } = proposal;
  const { state } = game;
  const runners = (correction.runners ?? runnersOn(state)).map(({ base, lineup_id }) =>
    t("runner.on", { who: nameOf(game, lineup_id), base: t(`base.${base || 4}`) }),
  );
  return t("proposal.correction", {
    away: correction.away_score ?? state.away_score,
    home: correction.home_score ?? state.home_score,
    outs: correction.outs ?? state.outs,
    runners: runners.join(", ") || t("bases_empty"),
  });
}

/** Both managers are told, while an undo waits for its answer. */
export function TakenBack({ game }: { game: Ballgame }) {
  const changes = (game.awaiting?.taken_back ?? []).map((made) => describeSubstitution(game, made));
  if (changes.length === 0) return null;
  return <p class="problem">{t("proposal.takes_back", { changes: changes.join(" ") })}</p>;
}

export function CorrectionForm({ game, gameId, send }: Seat) {
  const { state } = game;
  const [correction, setCorrection] = useDraft(
    "correction",
    `${gameId} ${state.play_number}`,
    () => {
      const { outs, away_score, home_score } = state;
      return { outs, away_score, home_score, runners: runnersOn(state) };
    },
  );
  const { outs, runners } = correction;
  const change = (to: Partial<typeof correction>) => setCorrection({ ...correction, ...to });
  const upTo = (most: number) =>
    Array.from({ length: most + 1 }, (_, n): Option<number> => [n, `${n}`]);
  const batters = lineupOf(game, battingSide(game))
    .slice(0, 9)
    .filter((slot) => slot.lineup_id !== state.batter_id)
    .map((slot): Option<number | undefined> => [slot.lineup_id, slot.name]);
  return (
    <div class="stack tight">
      <div class="trio">
        {SIDES.map((side) => (
          <Select
            key={side}
            label={t(`side.${side}`)}
            value={correction[`${side}_score`]}
            options={upTo(state[`${side}_score`] + MOST_RUNS_ADDED)}
            onChange={(runs) => change({ [`${side}_score`]: runs })}
          />
        ))}
        <Select
          label={t("outs.label")}
          value={outs}
          options={upTo(3)}
          onChange={(count) => change({ outs: count as Outs })}
        />
        {BASES.map((base) => (
          <Select
            key={base}
            label={t(`base.${base}`)}
            value={runners.find((runner) => runner.base === base)?.lineup_id}
            options={[[undefined, "—"], ...batters]}
            onChange={(lineup_id) => {
              const others = runners.filter(
                (runner) => runner.base !== base && runner.lineup_id !== lineup_id,
              );
              change({ runners: lineup_id ? [...others, { base, lineup_id }] : others });
            }}
          />
        ))}
      </div>
      <Button
        disabled={!isBetweenPlays(game)}
        onClick={() => send({ event: "propose", correction })}
      >
        {t("propose")}
      </Button>
    </div>
  );
}
