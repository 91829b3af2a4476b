import { useLayoutEffect, useRef } from "preact/hooks";
import type { Position } from "../../../../wire";
import { Button } from "../../../ui/Button";
import { Select, TextField } from "../../../ui/fields";
import { OtherPositions } from "../ratings/OtherPositions";
import { blankPerson, moved, type Person, positionsOf, withoutPosition } from "../ratings/person";
import { RatingFields } from "../ratings/RatingFields";
import { POSITIONS, positionName } from "../terms";
import { t } from "../text";
import { Bench } from "./Bench";
import { benchOf, type Sheet, without, withPerson, withStarter } from "./sheet";

interface Props {
  sheet: Sheet;
  /** Whether their ratings are on show. */
  rates: boolean;
  onChange: (sheet: Sheet) => void;
}

/** Substitutes who are typed before the game, under any that the team came with. */
export function TypedBench({ sheet, rates, onChange }: Props) {
  const bench = benchOf(sheet);
  const typed = bench.filter((one) => one.ballplayer_id === null);
  const stored = bench.filter((one) => one.ballplayer_id !== null);
  const list = useRef<HTMLOListElement>(null);
  const hasAdded = useRef(false);
  useLayoutEffect(() => {
    if (hasAdded.current) list.current?.lastElementChild?.querySelector("input")?.focus();
    hasAdded.current = false;
  }, [typed.length]);
  const add = (position: Position) => () => {
    hasAdded.current = true;
    onChange({ ...sheet, roster: [...sheet.roster, blankPerson(position)] });
  };
  return (
    <>
      <h3>{t("sub.title")}</h3>
      {stored.length > 0 && <Bench people={stored} />}
      <ol ref={list} class="sheet typed-bench">
        {typed.map((person, index) => (
          <Row key={index} {...{ sheet, rates, onChange, person }} number={index + 1} />
        ))}
      </ol>
      <div class="ends">
        <Button onClick={add("LF")}>{t("bench.add_batter")}</Button>
        <Button onClick={add("P")}>{t("bench.add_pitcher")}</Button>
      </div>
    </>
  );
}

function Row({
  sheet,
  rates,
  onChange,
  person,
  number,
}: Props & { person: Person; number: number }) {
  const who = sheet.roster.indexOf(person);
  const [main] = positionsOf(person);
  const label = t("bench.substitute", { number });
  const name = person.name || label;
  const change = (to: Person) => onChange(withPerson(sheet, who, to));
  const action = (symbol: string, label: string, to: Sheet) => (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      aria-disabled={to === sheet}
      title={label}
      onClick={() => onChange(to)}
    >
      {symbol}
    </button>
  );
  return (
    <li>
      <span />
      <TextField
        label={label}
        value={person.name}
        onChange={(name) => change({ ...person, name })}
      />
      <Select
        label={t("bench.position", { number })}
        value={main}
        options={POSITIONS.map((position) => [position, positionName(position)])}
        onChange={(to) =>
          change(
            to === "DH"
              ? positionsOf(person).reduce(withoutPosition, person)
              : moved(person, main, to),
          )
        }
      />
      {action("⇈", t("bench.start", { who: name }), withStarter(sheet, who))}
      {action("×", t("team.drop", { who: name }), without(sheet, person))}
      {rates && (
        <RatingFields label={name} person={person} position={main} onChange={change}>
          <OtherPositions person={person} main={main} onChange={change} />
        </RatingFields>
      )}
    </li>
  );
}
