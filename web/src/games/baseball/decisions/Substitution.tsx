import { useId, useState } from "preact/hooks";
import type { Offer, Position, RosterMember, Side } from "../../../../wire";
import { Button } from "../../../ui/Button";
import { Select, TextField } from "../../../ui/fields";
import { Timer } from "../../../ui/Timer";
import { useDraft } from "../drafts";
import { purposeOf } from "../drawers";
import { Faults } from "../Faults";
import {
  type Ballgame,
  battingSide,
  isAwaited,
  isBetweenPlays,
  lineupOf,
  member,
  rangeOf,
  type Seat,
} from "../game";
import { PlayerCard } from "../PlayerCard";
import { FIELD, jobOf, POSITIONS, positionName } from "../terms";
import { t } from "../text";
import {
  bench,
  type Draft,
  faultsOf,
  firstDrafts,
  type Incoming,
  replacing,
  suits,
  toChange,
} from "./changes";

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

interface FieldsProps {
  seat: Seat;
  side: Side;
  draft: Draft;
  onChange: (draft: Draft) => void;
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
        onChange={(position) => onChange({ ...draft, position })}
      />
      <Candidates {...props} />
      {draft.incoming === "typed" && (
        <TextField
          label={t("name")}
          value={draft.name}
          onChange={(name) => onChange({ ...draft, name })}
        />
      )}
      <Preview {...props} />
    </div>
  );
}

function Candidates({ seat: { game }, side, draft, onChange }: FieldsProps) {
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
