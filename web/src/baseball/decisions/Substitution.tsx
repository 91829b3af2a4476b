import { useState } from "preact/hooks";
import type { Change, Offer, Position, RosterMember, Side } from "../../../wire";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { type Option, Select, TextField } from "../../ui/fields";
import { type Ballgame, battingSide, lineupOf, type Seat } from "../game";
import { describeMember, isPitcher, POSITIONS } from "../terms";

/** Who comes in: a member of the roster, nobody (he only moves), or a name to be typed. */
type Incoming = number | "stays" | "typed";

interface Draft {
  out: number;
  incoming: Incoming;
  name: string;
  position: Position;
}

interface Props extends Seat {
  side: Side;
  /** The empty positions, when the game waits for them to be filled. */
  vacancies?: Offer[];
}

export function Substitution({ game, send, side, vacancies }: Props) {
  const [drafts, setDrafts] = useState(() => firstDrafts(game, side, vacancies));
  const submit = (event: Event) => {
    event.preventDefault();
    send({ event: "substitute", changes: drafts.map(toChange) });
  };
  return (
    <form class="stack tight" onSubmit={submit}>
      {drafts.map((draft, index) => (
        <DraftFields
          key={index}
          game={game}
          side={side}
          draft={draft}
          onChange={(change) => setDrafts(drafts.with(index, { ...draft, ...change }))}
        />
      ))}
      <div class="row">
        <Button tone="primary">{t("sub.make")}</Button>
        <Button tone="quiet" onClick={() => setDrafts([...drafts, ...firstDrafts(game, side)])}>
          {t("sub.another")}
        </Button>
        {drafts.length > 1 && (
          <Button tone="quiet" onClick={() => setDrafts(drafts.slice(0, -1))}>
            {t("sub.fewer")}
          </Button>
        )}
      </div>
    </form>
  );
}

interface FieldsProps {
  game: Ballgame;
  side: Side;
  draft: Draft;
  onChange: (change: Partial<Draft>) => void;
}

function DraftFields({ game, side, draft, onChange }: FieldsProps) {
  const lineup = lineupOf(game, side);
  const incoming: Option<Incoming>[] = [
    ...bench(game, side).map((one): Option<Incoming> => [one.lineup_id, describeMember(one)]),
    ...(game.league_id === "sba" ? [["typed", t("sub.typed")] as const] : []),
    ["stays", t("sub.stays")],
  ];
  const positions: Position[] = battingSide(game) === side ? ["PH", "PR", ...POSITIONS] : POSITIONS;
  return (
    <div class="draft">
      <Select
        label={t("sub.out")}
        value={draft.out}
        options={lineup.map((slot) => [slot.lineup_id, `${slot.name} · ${slot.position}`])}
        onChange={(out) => onChange({ out, position: usualPosition(game, side, out) })}
      />
      <Select
        label={t("sub.in")}
        value={draft.incoming}
        options={incoming}
        onChange={(incoming) => onChange({ incoming })}
      />
      <Select
        label={t("position")}
        value={draft.position}
        options={positions.map((position) => [position, position])}
        onChange={(position) => onChange({ position })}
      />
      {draft.incoming === "typed" && (
        <TextField label={t("name")} value={draft.name} onChange={(name) => onChange({ name })} />
      )}
    </div>
  );
}

function bench(game: Ballgame, side: Side): RosterMember[] {
  const playing = lineupOf(game, side).map((slot) => slot.lineup_id);
  return game.teams[side].roster.filter((one) => !one.used && !playing.includes(one.lineup_id));
}

function usualPosition(game: Ballgame, side: Side, out: number): Position {
  const { batter_id, on_first_id, on_second_id, on_third_id } = game.state;
  if (out === batter_id) return "PH";
  if ([on_first_id, on_second_id, on_third_id].includes(out)) return "PR";
  return lineupOf(game, side).find((slot) => slot.lineup_id === out)?.position ?? "P";
}

/** The likeliest changes: fill what is empty, or else replace the batter or the pitcher. */
function firstDrafts(game: Ballgame, side: Side, vacancies?: Offer[]): Draft[] {
  const reserves = bench(game, side);
  const draft = (out: number, position: Position, needsNewcomer: boolean): Draft => {
    const suited = reserves.find((one) =>
      position === "P"
        ? isPitcher(one) && one.ratings.pitching?.role !== "starter"
        : !isPitcher(one),
    );
    const fallback = game.league_id === "sba" ? "typed" : (reserves[0]?.lineup_id ?? "stays");
    const incoming = needsNewcomer ? (suited?.lineup_id ?? fallback) : "stays";
    return { out, incoming, name: "", position };
  };
  if (vacancies) {
    const pinch = lineupOf(game, side).filter((slot) => !POSITIONS.includes(slot.position));
    return vacancies.flatMap(({ choice }, index) => {
      const slot = pinch[index];
      return slot ? draft(slot.lineup_id, choice as Position, choice === "P") : [];
    });
  }
  const out = battingSide(game) === side ? game.state.batter_id : game.state.pitcher_id;
  return out === null ? [] : [draft(out, usualPosition(game, side, out), true)];
}

function toChange({ out, incoming, name, position }: Draft): Change {
  if (incoming === "stays") return { out_id: out, position };
  if (incoming === "typed") return { out_id: out, name, position };
  return { out_id: out, in_id: incoming, position };
}
