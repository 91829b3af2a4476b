import { useState } from "preact/hooks";
import { Checkbox, Select, TextField } from "../../../ui/fields";
import { Faults } from "../Faults";
import { OtherPositions } from "../ratings/OtherPositions";
import type { Person } from "../ratings/person";
import { RatingFields } from "../ratings/RatingFields";
import { describePlayer, POSITIONS, positionName } from "../terms";
import { t } from "../text";
import {
  faultsOf,
  hasCopiedRatings,
  type Line,
  type Sheet,
  swapped,
  warningsOf,
  withPerson,
  withPlayer,
  withPosition,
} from "./sheet";
import { TypedBench } from "./TypedBench";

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
      {onPaper && (
        <Checkbox checked={rates} onChange={setRates}>
          {t("lineup.rate")}
        </Checkbox>
      )}
      <ol class="sheet">
        {sheet.lineup.map((line, place) => (
          <Row key={place} {...props} line={line} place={place} rates={rates} />
        ))}
      </ol>
      {onPaper && <TypedBench sheet={sheet} rates={rates} onChange={props.onChange} />}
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
  const changePerson = (to: Person) => onChange(withPerson(sheet, line.who, to));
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
        <TextField
          label={label}
          value={person.name}
          onChange={(name) => changePerson({ ...person, name })}
        />
      ) : (
        <Select
          label={label}
          value={line.who}
          options={roster.map((one, who) => [who, describePlayer(one)])}
          onChange={(who) => onChange(withPlayer(sheet, place, who))}
        />
      )}
      <Select
        label={t("lineup.position", { place: place + 1 })}
        value={line.position}
        options={positions.map((position) => [position, positionName(position)])}
        onChange={(position) => onChange(withPosition(sheet, place, position))}
      />
      {isBatter && mover("up", place - 1)}
      {isBatter && mover("down", place + 1)}
      {rates && (
        <RatingFields
          label={person.name || label}
          person={person}
          position={line.position}
          onChange={changePerson}
        >
          <OtherPositions person={person} main={line.position} onChange={changePerson} />
        </RatingFields>
      )}
    </li>
  );
}
