import type { ComponentChildren } from "preact";
import type { LeaguePlayer, Position } from "../../../../../wire";
import { useRemembered } from "../../../../lib/useRemembered";
import { Button } from "../../../../ui/Button";
import { type Option, Select } from "../../../../ui/fields";
import { FIELD, positionName } from "../../terms";
import { t } from "../../text/league";
import { OptionalField } from "../parts";
import { eraOf } from "../season/figures";
import { PlayerLine } from "./PlayerLine";
import { isPitcher } from "./players";

const AT_A_TIME = 20;
/** Below these, an average says little. */
const FEWEST_AT_BATS = 100;
const FEWEST_OUTS = 90;

/** The highest first. */
const ORDERS = {
  worth: ({ worth }) => worth,
  name: () => 0,
  avg: ({ real }) => (real && real.ab >= FEWEST_AT_BATS ? real.h / real.ab : 0),
  hr: ({ real }) => real?.hr ?? 0,
  sb: ({ real }) => real?.sb ?? 0,
  era: ({ real }) => (real && real.outs >= FEWEST_OUTS ? -eraOf(real) : -99),
  w: ({ real }) => real?.wins ?? 0,
  sv: ({ real }) => real?.saves ?? 0,
} satisfies Record<string, (player: LeaguePlayer) => number>;
type Order = keyof typeof ORDERS;

const orderName = (order: Order) =>
  order === "worth" || order === "name" ? t(`pool.${order}`) : t(`stat.${order}.long`);
const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

interface Props {
  players: LeaguePlayer[];
  actions: (player: LeaguePlayer) => ComponentChildren;
}

/** Players who are on no team, to search and sort. */
export function Pool({ players, actions }: Props) {
  const [search, setSearch] = useRemembered("search", "");
  const [position, setPosition] = useRemembered<Position | null>("position", null);
  const [order, setOrder] = useRemembered<Order>("order", "worth");
  const [count, setCount] = useRemembered("count", AT_A_TIME);
  const words = plain(search).split(/\s+/).filter(Boolean);
  const found = players
    .filter(
      (player) =>
        !position || (position === "P" ? isPitcher(player) : player.positions.includes(position)),
    )
    .filter(({ name }) => words.every((word) => plain(name).includes(word)))
    .sort((a, b) => ORDERS[order](b) - ORDERS[order](a) || a.name.localeCompare(b.name));
  return (
    <>
      <OptionalField label={t("pool.search")} value={search} onChange={setSearch} />
      <div class="league-fields">
        <Select
          label={t("standing.position")}
          value={position}
          options={[
            [null, t("pool.any")],
            ...FIELD.map((one): Option<Position | null> => [one, positionName(one)]),
          ]}
          onChange={setPosition}
        />
        <Select
          label={t("sort")}
          value={order}
          options={(Object.keys(ORDERS) as Order[]).map((one) => [one, orderName(one)])}
          onChange={setOrder}
        />
      </div>
      {found.length === 0 && <p class="hint">{t("pool.none")}</p>}
      <ul class="league-list">
        {found.slice(0, count).map((player) => (
          <li key={player.ballplayer_id}>
            <PlayerLine player={player} />
            {actions(player)}
          </li>
        ))}
      </ul>
      {found.length > count && (
        <Button onClick={() => setCount(count + AT_A_TIME)}>{t("more")}</Button>
      )}
    </>
  );
}
