import { useState } from "preact/hooks";
import type { LineupEntry, Side } from "../../../wire";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Select, TextField } from "../../ui/fields";
import { lineupOf, type Seat } from "../game";
import { describeMember, POSITIONS } from "../terms";

/** A stored team's players are chosen from its roster; any other side's are typed. */
export function LineupForm({
  game,
  send,
  side,
  onCancel,
}: Seat & { side: Side; onCancel(): void }) {
  const { roster, team_id } = game.teams[side];
  const typed = team_id === null;
  const positions = POSITIONS.filter((position) => game.designated_hitter || position !== "DH");
  const [lineup, setLineup] = useState((): LineupEntry[] => {
    const slots = lineupOf(game, side);
    if (slots.length === 0)
      return [...positions.slice(1), "P" as const].map((position) => ({ position }));
    return slots.map(({ lineup_id, name, position }) =>
      typed ? { name, position } : { lineup_id, position },
    );
  });
  const save = (event: Event) => {
    event.preventDefault();
    send({ event: "set_lineup", lineup });
  };
  return (
    <form class="stack tight" onSubmit={save}>
      {lineup.map((entry, place) => {
        const change = (to: Partial<LineupEntry>) =>
          setLineup(lineup.with(place, { ...entry, ...to }));
        const label = place < 9 ? t("lineup.batter", { place: place + 1 }) : t("role.pitcher");
        return (
          <div key={place} class="lineup-entry">
            {typed ? (
              <TextField
                label={label}
                value={entry.name ?? ""}
                onChange={(name) => change({ name })}
              />
            ) : (
              <Select
                label={label}
                value={entry.lineup_id}
                options={roster.map((one) => [one.lineup_id, describeMember(one)])}
                onChange={(id) => setLineup(withPlayer(lineup, place, id))}
              />
            )}
            <Select
              label={t("position")}
              value={entry.position}
              options={positions.map((position) => [position, position])}
              onChange={(position) => change({ position })}
            />
          </div>
        );
      })}
      <div class="row">
        <Button tone="primary">{t("lineup.save")}</Button>
        <Button tone="quiet" onClick={onCancel}>
          {t("cancel")}
        </Button>
      </div>
    </form>
  );
}

/** Choosing a batter who is already in the order makes the two change places in it. */
function withPlayer(lineup: LineupEntry[], place: number, id?: number | null): LineupEntry[] {
  const from = place < 9 ? lineup.slice(0, 9).findIndex((entry) => entry.lineup_id === id) : -1;
  const [here, there] = [lineup[place], lineup[from]];
  if (!here) return lineup;
  if (!there) return lineup.with(place, { ...here, lineup_id: id });
  return lineup.with(place, there).with(from, here);
}
