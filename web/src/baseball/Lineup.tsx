import type { SlotView } from "../../wire";

/** Nine batters, and then the pitcher if he does not bat. */
export function Lineup({ slots }: { slots: Pick<SlotView, "name" | "position">[] }) {
  return (
    <ol class="lineup">
      {slots.map(({ name, position }, place) => (
        <li key={position}>
          <span class="hint">{place < 9 && place + 1}</span> {name} <b>{position}</b>
        </li>
      ))}
    </ol>
  );
}
