import { useId, useState } from "preact/hooks";
import type { Position, RosterMember, Side } from "../../../../wire";
import { Button } from "../../../ui/Button";
import { type Ballgame, lineupOf, member, rangeOf, type Seat } from "../game";
import { FIELD, jobOf } from "../terms";
import { t } from "../text";
import { bench, type Draft, type Incoming, suits } from "./changes";

export interface FieldsProps {
  seat: Seat;
  side: Side;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

/** Who may come in. */
export function Candidates({ seat: { game }, side, draft, onChange }: FieldsProps) {
  const group = useId();
  const [showsAll, setShowsAll] = useState(false);
  // A pitcher who has no place in the order may be given one.
  const pitcher = draft.place < 9 && member(game, lineupOf(game, side)[9]?.lineup_id);
  const out = lineupOf(game, side)[draft.place];
  const everyone = [...bench(game, side, draft.position), ...(pitcher ? [pitcher] : [])];
  const shown = everyone.filter(
    (one) =>
      showsAll ||
      one.lineup_id === draft.incoming ||
      (one !== pitcher && suits(one, draft.position)),
  );
  const option = (incoming: Incoming, name: string, facts?: string) => (
    <label key={incoming}>
      <input
        type="radio"
        name={group}
        checked={incoming === draft.incoming}
        onChange={() => onChange({ ...draft, incoming })}
      />
      <span>
        <b>{name}</b> <small>{facts}</small>
      </span>
    </label>
  );
  return (
    <fieldset class="field">
      <legend>{t("sub.in")}</legend>
      <div class="candidates">
        {shown.map((one) =>
          option(one.lineup_id, one.name, scoutingLine(game, one, draft.position)),
        )}
        {game.league_id === "sba" && option("typed", t("sub.typed"))}
        {option(
          "stays",
          t("sub.stays"),
          [t("sub.stays.hint"), ...rangeAt(game, out?.lineup_id, draft.position)].join(" · "),
        )}
        {shown.length < everyone.length && (
          <Button tone="quiet" onClick={() => setShowsAll(true)}>
            {t("sub.everyone")}
          </Button>
        )}
      </div>
    </fieldset>
  );
}

function rangeAt(game: Ballgame, id: number | undefined, position: Position): string[] {
  const isInTheField = id !== undefined && position !== "P" && FIELD.includes(position);
  return isInTheField ? [t("sub.range", { range: rangeOf(game, id, position) })] : [];
}

function scoutingLine(game: Ballgame, player: RosterMember, position: Position): string {
  const { pitching, running } = player.ratings;
  const facts =
    position === "P" && pitching
      ? [t(`throws.${player.throws}`), t("sub.endurance", { batters: pitching.relief_endurance })]
      : [t(`bats.${player.bats}`), t("running", { rating: running })];
  return [jobOf(player), ...facts, ...rangeAt(game, player.lineup_id, position)]
    .filter(Boolean)
    .join(" · ");
}
