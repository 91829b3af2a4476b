import { useRef, useState } from "preact/hooks";
import type { Orders, TeamPage } from "../../../../../wire";
import { formatList } from "../../../../text";
import { Button } from "../../../../ui/Button";
import { positionName } from "../../terms";
import { t } from "../../text/league";
import { Panel } from "../parts";
import { HANDS, OrdersForm } from "./OrdersForm";

export function StandingOrders({ page, isOwn }: { page: TeamPage; isOwn: boolean }) {
  const [isEditing, setEditing] = useState(false);
  const top = useRef<HTMLParagraphElement>(null);
  // The form is far taller than the orders, and the buttons that swap them are at the foot of each.
  const showForm = (isShown: boolean) => {
    setEditing(isShown);
    top.current?.parentElement?.scrollIntoView();
  };
  const orders: Orders = page.orders_in_effect;
  const nameOf = (id: number) => page.players.find((one) => one.ballplayer_id === id)?.name ?? "";
  const lists = [
    ["rotation", orders.rotation],
    ["closer", orders.closer === null ? [] : [orders.closer]],
    ["not_to_use", orders.not_to_use],
  ] as const;
  return (
    <Panel title={t("standing.title")}>
      {isOwn && (
        <p ref={top} class="hint">
          {t("standing.hint")}
        </p>
      )}
      {isEditing ? (
        <OrdersForm page={page} onClose={() => showForm(false)} />
      ) : (
        <>
          <div class="pair">
            {HANDS.map((hand) => (
              <div key={hand}>
                <h3>{t(`standing.${hand}`)}</h3>
                <ol class="league-list">
                  {orders[hand].map(({ ballplayer_id, position }, place) => (
                    <li key={ballplayer_id}>
                      <div>
                        {place + 1}. {nameOf(ballplayer_id)}
                      </div>
                      <span class="tag">{positionName(position)}</span>
                    </li>
                  ))}
                </ol>
              </div>
            ))}
          </div>
          {lists.map(
            ([list, ids]) =>
              ids.length > 0 && (
                <div key={list}>
                  <h3>{t(`standing.${list}`)}</h3>
                  <p>{formatList(ids.map(nameOf))}</p>
                </div>
              ),
          )}
          {isOwn && <Button onClick={() => showForm(true)}>{t("standing.change")}</Button>}
        </>
      )}
    </Panel>
  );
}
