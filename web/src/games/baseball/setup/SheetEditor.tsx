import { useState } from "preact/hooks";
import type { Bats, Handedness } from "../../../../wire";
import { Checkbox, type Option, Select, TextField } from "../../../ui/fields";
import { Faults } from "../Faults";
import { describePlayer, POSITIONS, positionName } from "../terms";
import { t } from "../text";
import {
  type Copied,
  faultsOf,
  hasCopiedRatings,
  type Line,
  lineFor,
  type Person,
  type Sheet,
  swapped,
  warningsOf,
  withPlayer,
} from "./sheet";

interface Props {
  sheet: Sheet;
  /** The league is `sba`, so ratings can be copied from printed cards. */
  onPaper: boolean;
  onChange: (sheet: Sheet) => void;
}

/** A batting order, and whatever it still lacks. */
export function SheetEditor(props: Props) {
  const { sheet, onPaper } = props;
  const [rates, setRates] = useState(() => onPaper && hasCopiedRatings(sheet));
  return (
    <>
      <ol class="sheet">
        {sheet.lineup.map((line, place) => (
          <Row key={place} {...props} line={line} place={place} rates={rates} />
        ))}
      </ol>
      {onPaper && (
        <Checkbox checked={rates} onChange={setRates}>
          {t("lineup.rate")}
        </Checkbox>
      )}
      <Faults faults={faultsOf(sheet)} />
      {!onPaper &&
        warningsOf(sheet).map((warning) => (
          <p key={warning} class="hint">
            {warning}
          </p>
        ))}
    </>
  );
}

function Row(props: Props & { line: Line; place: number; rates: boolean }) {
  const { sheet, onChange, line, place, rates } = props;
  const { roster, lineup } = sheet;
  const person = roster[line.who];
  if (!person) return null;
  const isBatter = place < 9;
  const label = isBatter ? t("lineup.batter", { place: place + 1 }) : t("role.pitcher");
  const unavailable = lineup.length > 9 ? "P" : "DH";
  const positions = POSITIONS.filter((one) => (one === unavailable) !== isBatter);
  const changeLine = (to: Line) => onChange({ roster, lineup: lineup.with(place, to) });
  const changePerson = (to: Partial<Omit<Person, "ratings">>) =>
    onChange({ lineup, roster: roster.with(line.who, { ...person, ...to }) });
  const mover = (direction: "up" | "down", to: number) => (
    <button
      type="button"
      class="button quiet"
      aria-label={t(`lineup.${direction}`, { who: person.name || label })}
      aria-disabled={to < 0 || to > 8}
      data-moves={direction}
      data-repeats
      onClick={({ currentTarget }) => {
        if (to < 0 || to > 8) return;
        onChange(swapped(sheet, place, to));
        // The focus follows him, so that the same key moves him again.
        const row = currentTarget.closest("ol")?.children[to];
        row?.querySelector<HTMLElement>(`[data-moves="${direction}"]`)?.focus();
      }}
    >
      {direction === "up" ? "↑" : "↓"}
    </button>
  );
  return (
    <li>
      <b aria-hidden="true">{isBatter && place + 1}</b>
      {person.ballplayer_id === null ? (
        <TextField label={label} value={person.name} onChange={(name) => changePerson({ name })} />
      ) : (
        <Select
          label={label}
          value={line.who}
          options={roster.map((one, who) => [who, one.ratings ? describePlayer(one) : one.name])}
          onChange={(who) => onChange(withPlayer(sheet, place, who))}
        />
      )}
      <Select
        label={t("lineup.position", { place: place + 1 })}
        value={line.position}
        options={positions.map((position) => [position, positionName(position)])}
        onChange={(position) => changeLine(lineFor(roster, line.who, position, line.copied))}
      />
      {isBatter && mover("up", place - 1)}
      {isBatter && mover("down", place + 1)}
      {rates && (
        <fieldset class="copied" aria-label={person.name || label}>
          <Ratings copied={line.copied} onChange={(copied) => changeLine({ ...line, copied })} />
          {line.position === "P" ? (
            <Select<Handedness>
              label={t("rating.throws")}
              value={person.throws}
              options={hands(["R", "L"])}
              onChange={(throws) => changePerson({ throws })}
            />
          ) : (
            <Select<Bats>
              label={t("rating.bats")}
              value={person.bats}
              options={hands(["R", "L", "B"])}
              onChange={(bats) => changePerson({ bats })}
            />
          )}
        </fieldset>
      )}
    </li>
  );
}

function hands<Hand extends Bats>(list: Hand[]): Option<Hand>[] {
  return list.map((hand: Hand) => [hand, t(`hand.${hand as Bats}`)]);
}

const LIMITS = { range: [1, 5], error: [0, 88], running: [8, 17] } as const;

function Ratings({ copied, onChange }: { copied: Copied; onChange: (copied: Copied) => void }) {
  return (
    <>
      {(["range", "error", "running"] as const).map((rating) => {
        const [least, most] = LIMITS[rating];
        return (
          <Select
            key={rating}
            label={t(`rating.${rating}`)}
            value={copied[rating]}
            options={Array.from({ length: most - least + 1 }, (_, n) => [
              least + n,
              `${least + n}`,
            ])}
            onChange={(value) => onChange({ ...copied, [rating]: value })}
          />
        );
      })}
    </>
  );
}
