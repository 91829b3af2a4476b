import { useState } from "preact/hooks";
import type { Offer, Position, Side } from "../../../../wire";
import { Button } from "../../../ui/Button";
import { Select, TextField } from "../../../ui/fields";
import { Timer } from "../../../ui/Timer";
import { useDraft } from "../drafts";
import { purposeOf } from "../drawers";
import { Faults } from "../Faults";
import { battingSide, isAwaited, isBetweenPlays, lineupOf, member, type Seat } from "../game";
import { PlayerCard } from "../PlayerCard";
import { blankPerson, enteredRatings } from "../ratings/person";
import { RatingField } from "../ratings/RatingField";
import { fieldingRatings, RatingFields } from "../ratings/RatingFields";
import { POSITIONS, positionName } from "../terms";
import { t } from "../text";
import { Candidates, type FieldsProps } from "./Candidates";
import { faultsOf, firstDrafts, replacing, toChange } from "./changes";

interface Props extends Seat {
  side: Side;
  /** The empty positions, when the game waits for them to be filled. */
  vacancies?: Offer[];
}

export function Substitution({ side, vacancies, ...seat }: Props) {
  const { game, gameId, send } = seat;
  const [drafts, setDrafts] = useDraft(
    vacancies ? "vacancies" : "substitution",
    gameId + purposeOf("sub", game),
    () => firstDrafts(game, side, vacancies),
  );
  const faults = faultsOf(game, side, drafts);
  const untouched = lineupOf(game, side).findIndex((_, place) =>
    drafts.every((draft) => draft.place !== place),
  );
  const submit = (event: Event) => {
    event.preventDefault();
    send({ event: "substitute", changes: drafts.map((draft) => toChange(game, side, draft)) });
  };
  return (
    <form class="stack tight" onSubmit={submit}>
      {drafts.map((draft, index) => (
        <DraftFields
          key={index}
          seat={seat}
          side={side}
          draft={draft}
          onChange={(changed) => setDrafts(drafts.with(index, changed))}
        />
      ))}
      <div class="row">
        {untouched >= 0 && (
          <Button
            tone="quiet"
            onClick={() => setDrafts([...drafts, replacing(game, side, untouched)])}
          >
            {t("sub.another")}
          </Button>
        )}
        {drafts.length > 1 && (
          <Button tone="quiet" onClick={() => setDrafts(drafts.slice(0, -1))}>
            {t("sub.fewer")}
          </Button>
        )}
      </div>
      <div class="stack tight pinned">
        <Faults faults={isBetweenPlays(game) ? faults : [t("fault.mid_play")]} />
        <div class="prompt">
          <Button tone="primary" disabled={faults.length > 0 || !isBetweenPlays(game)}>
            {t("sub.make")}
          </Button>
          {!vacancies && isAwaited(game) && <Timer clock={game.clock} />}
        </div>
      </div>
    </form>
  );
}

function DraftFields(props: FieldsProps) {
  const { seat, side, draft, onChange } = props;
  const { game } = seat;
  const positions: Position[] = battingSide(game) === side ? ["PH", "PR", ...POSITIONS] : POSITIONS;
  return (
    <div class="draft">
      <Select
        label={t("sub.out")}
        value={draft.place}
        options={lineupOf(game, side).map(({ name, position }, place) => [
          place,
          `${name} · ${positionName(position)}`,
        ])}
        onChange={(place) => onChange(replacing(game, side, place))}
      />
      <Select
        label={t("position")}
        value={draft.position}
        options={positions.map((position) => [position, positionName(position)])}
        onChange={(position) => onChange({ ...draft, position, fielding: undefined })}
      />
      <Candidates {...props} />
      {draft.incoming === "typed" && (
        <>
          <TextField
            label={t("name")}
            value={draft.name}
            onChange={(name) => onChange({ ...draft, name })}
          />
          <RatingFields
            label={t("ratings")}
            person={draft.copied ?? blankPerson(draft.position)}
            position={draft.position}
            onChange={(copied) => onChange({ ...draft, copied })}
          />
        </>
      )}
      {draft.incoming === "stays" && <NewPosition {...props} />}
      <Preview {...props} />
    </div>
  );
}

/** A typed pinch hitter is rated in the field when he first takes it. */
function NewPosition({ seat: { game }, side, draft, onChange }: FieldsProps) {
  const { place, position, fielding } = draft;
  const player = member(game, lineupOf(game, side)[place]?.lineup_id);
  if (game.league_id !== "sba" || !player || player.has_card || player.ratings.fielding[position])
    return null;
  return (
    <div class="ratings">
      {fieldingRatings(position).map((rating) => (
        <RatingField
          key={rating}
          rating={rating}
          of={{ ...enteredRatings(player, position), ...fielding }}
          onChange={(entered) => onChange({ ...draft, fielding: { ...fielding, ...entered } })}
        />
      ))}
    </div>
  );
}

/** The newcomer's card, against the man that he would face now. */
function Preview({ seat, side, draft: { incoming, position } }: FieldsProps) {
  const [open, setOpen] = useState(false);
  const { game } = seat;
  const player = typeof incoming === "number" ? member(game, incoming) : undefined;
  if (!player?.has_card) return null;
  const role = position === "P" ? "pitcher" : "batter";
  const facesHimNow = (role === "batter") === (battingSide(game) === side);
  const now = facesHimNow ? game.state : { batter_id: null, pitcher_id: null };
  const duel = { ...now, [`${role}_id`]: player.lineup_id };
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)} open={open}>
      <summary>{t("sub.card", { who: player.name })}</summary>
      {open && <PlayerCard seat={seat} duel={duel} of={role} roll={null} />}
    </details>
  );
}
