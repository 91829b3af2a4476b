import { useState } from "preact/hooks";
import type { LeaguePlayer, Orders, Starter, TeamPage } from "../../../../../wire";
import { Button } from "../../../../ui/Button";
import { Controls } from "../../../../ui/Controls";
import { Checkbox, Problem, Select } from "../../../../ui/fields";
import { POSITIONS, positionName } from "../../terms";
import { t } from "../../text/league";
import { useAct } from "../context";
import { PlayerSelect } from "./PlayerSelect";
import { described, isPitcher } from "./players";

export const HANDS = ["vs_right", "vs_left"] as const;
const LONGEST_ROTATION = 6;
const NO_ORDERS: Orders = { vs_left: [], vs_right: [], rotation: [], closer: null, not_to_use: [] };

export function OrdersForm({ page, onClose }: { page: TeamPage; onClose: () => void }) {
  const { act, busy, refusal } = useAct();
  // Only what is changed becomes an order. The bot goes on choosing the rest, and rests regulars.
  const [changed, setChanged] = useState<Partial<Orders>>({});
  const orders = { ...page.orders_in_effect, ...changed };
  const change = (some: Partial<Orders>) => setChanged({ ...changed, ...some });
  const save = (to: Orders) => act({ act: "set_orders", orders: to }, onClose);
  const active = page.players.filter(({ is_active }) => is_active);
  const pitchers = active.filter(({ role }) => role !== null);
  const { rotation, not_to_use } = orders;
  const setStarter = (place: number, id: number | null) => {
    const displaced = rotation[place] ?? null;
    const places = [...rotation, null].map((one, at) =>
      at === place ? id : one === id ? displaced : one,
    );
    const to = places.filter((one) => one !== null);
    change({ rotation: to, ...(id !== null && id === orders.closer && { closer: null }) });
  };
  return (
    <Controls busy={busy} step="orders" class="stack">
      {HANDS.map((hand) => (
        <LineupFields
          key={hand}
          legend={t(`standing.${hand}`)}
          lineup={orders[hand]}
          players={active}
          onChange={(lineup) => change({ [hand]: lineup })}
        />
      ))}
      <fieldset class="stack tight">
        <legend class="eyebrow">{t("standing.rotation")}</legend>
        {[...rotation, null].slice(0, LONGEST_ROTATION).map((id, place) => (
          <PlayerSelect
            key={place}
            label={t("standing.starter", { number: place + 1 })}
            players={pitchers}
            none={t("nobody")}
            value={id}
            onChange={(to) => setStarter(place, to)}
          />
        ))}
        <PlayerSelect
          label={t("standing.closer")}
          players={pitchers.filter(({ ballplayer_id }) => !rotation.includes(ballplayer_id))}
          none={t("nobody")}
          value={orders.closer}
          onChange={(closer) => change({ closer })}
        />
      </fieldset>
      <details>
        <summary>{t("standing.not_to_use")}</summary>
        {page.players.map((player) => {
          const others = not_to_use.filter((id) => id !== player.ballplayer_id);
          return (
            <Checkbox
              key={player.ballplayer_id}
              checked={not_to_use.includes(player.ballplayer_id)}
              onChange={(isOut) =>
                change({ not_to_use: isOut ? [...others, player.ballplayer_id] : others })
              }
            >
              {described(player)}
            </Checkbox>
          );
        })}
      </details>
      <Problem refusal={refusal} />
      <div class="row">
        <Button tone="primary" onClick={() => save({ ...stillValid(page), ...changed })}>
          {t("standing.save")}
        </Button>
        <Button onClick={onClose}>{t("cancel")}</Button>
        <Button tone="quiet" onClick={() => save(NO_ORDERS)}>
          {t("standing.reset")}
        </Button>
      </div>
    </Controls>
  );
}

/** The orders as given, mended where they name somebody who has since left. */
function stillValid({ orders, orders_in_effect, players }: TeamPage): Orders {
  const isHere = (id: number | null) => players.some(({ ballplayer_id }) => ballplayer_id === id);
  // The league drops whoever has left from a lineup, which is then a man short.
  const lineup = (hand: (typeof HANDS)[number]) =>
    ([0, orders_in_effect[hand].length].includes(orders[hand].length) ? orders : orders_in_effect)[
      hand
    ];
  return {
    vs_left: lineup("vs_left"),
    vs_right: lineup("vs_right"),
    rotation: orders.rotation.filter(isHere),
    closer: isHere(orders.closer) ? orders.closer : null,
    not_to_use: orders.not_to_use.filter(isHere),
  };
}

interface LineupProps {
  legend: string;
  lineup: Starter[];
  players: LeaguePlayer[];
  onChange: (lineup: Starter[]) => void;
}

/** Choosing a man or a position that is in the lineup already swaps the two, so it stays legal. */
function LineupFields({ legend, lineup, players, onChange }: LineupProps) {
  const inLineup = (id: number) => lineup.find(({ ballplayer_id }) => ballplayer_id === id);
  const batters = players.filter((player) => !isPitcher(player) || inLineup(player.ballplayer_id));
  const positions = POSITIONS.filter((one) => lineup.some(({ position }) => position === one));
  return (
    <fieldset class="orders-lineup">
      <legend class="eyebrow">{legend}</legend>
      {lineup.map((here, place) => {
        const setBatter = (ballplayer_id: number) => {
          const moved = inLineup(ballplayer_id);
          onChange(
            lineup.map((one) =>
              one === here ? (moved ?? { ...here, ballplayer_id }) : one === moved ? here : one,
            ),
          );
        };
        const setPosition = (position: Starter["position"]) =>
          onChange(
            lineup.map((one) =>
              one === here
                ? { ...one, position }
                : one.position === position
                  ? { ...one, position: here.position }
                  : one,
            ),
          );
        return (
          <div key={place}>
            <PlayerSelect
              label={t("standing.batter", { number: place + 1 })}
              players={batters}
              value={here.ballplayer_id}
              onChange={(id) => id !== null && setBatter(id)}
            />
            <Select
              label={t("standing.position")}
              value={here.position}
              options={positions.map((one) => [one, positionName(one)])}
              onChange={setPosition}
            />
          </div>
        );
      })}
    </fieldset>
  );
}
