import { useState } from "preact/hooks";
import type { DraftBoard, DraftPick, LeaguePlayer } from "../../../../../wire";
import { Button } from "../../../../ui/Button";
import { Problem } from "../../../../ui/fields";
import { Pending } from "../../../../ui/Pending";
import { t } from "../../text/league";
import { useAct, useLeague, useLive } from "../context";
import { ItemButton, Panel, PlayerLink } from "../parts";
import { DraftClock } from "./DraftClock";
import { Pool } from "./Pool";
import { jobOf, usePlayers } from "./players";

const PICKS_AT_A_TIME = 12;

export function DraftRoom() {
  const { league, ownTeam } = useLeague();
  const { data: board, refusal: unread } = useLive<DraftBoard>("/draft");
  const { players, byId, ...pool } = usePlayers();
  const { act, busy, refusal } = useAct();
  // The board is read again only after the answer, and a quick second press must build on the first.
  const [sent, setSent] = useState<{ over: DraftBoard; queue: number[] }>();
  if (!board || !players) return <Pending refusal={unread ?? pool.refusal} />;

  const isOpen = league.status === "forming" || league.status === "drafting";
  const taken = new Set(board.picks.map(({ ballplayer_id }) => ballplayer_id));
  const queue = (sent?.over === board ? sent.queue : (board.queue ?? [])).filter(
    (id) => !taken.has(id),
  );
  const setQueue = (to: number[]) =>
    act({ act: "set_queue", ballplayer_ids: to }, () => setSent({ over: board, queue: to }));
  const mayPick = board.on_the_clock === ownTeam && !board.is_paused && !busy;
  const pickButton = ({ ballplayer_id, name }: LeaguePlayer) => (
    <ItemButton
      action={t("draft.pick")}
      name={name}
      disabled={!mayPick}
      onClick={() => act({ act: "pick", ballplayer_id, pick: board.picks.length + 1 })}
    />
  );
  const actions = (player: LeaguePlayer) =>
    ownTeam !== null && (
      <>
        <ItemButton
          action={t("draft.enqueue")}
          name={player.name}
          disabled={busy || queue.includes(player.ballplayer_id)}
          onClick={() => setQueue([...queue, player.ballplayer_id])}
        />
        {pickButton(player)}
      </>
    );
  return (
    <>
      <DraftClock board={board} />
      <div class="league-columns">
        {isOpen && (
          <Panel title={t("draft.pool")}>
            <div class="league-notice">
              <Problem refusal={refusal} />
            </div>
            <Pool
              players={players.filter(({ ballplayer_id }) => !taken.has(ballplayer_id))}
              actions={actions}
            />
          </Panel>
        )}
        <div class="stack">
          {isOpen && ownTeam !== null && (
            <Panel title={t("draft.queue")}>
              <p class="hint">{t("draft.queue.hint")}</p>
              <ol class="league-list">
                {queue
                  .flatMap((id) => byId.get(id) ?? [])
                  .map((player, place) => (
                    <li key={player.ballplayer_id}>
                      <div>
                        <PlayerLink player={player} /> <span class="tag">{jobOf(player)}</span>
                      </div>
                      {place === 0 ? (
                        pickButton(player)
                      ) : (
                        <ItemButton
                          action={t("draft.raise")}
                          name={player.name}
                          disabled={busy}
                          onClick={() =>
                            setQueue(
                              queue
                                .toSpliced(place, 1)
                                .toSpliced(place - 1, 0, player.ballplayer_id),
                            )
                          }
                        />
                      )}
                      <ItemButton
                        action={t("remove")}
                        name={player.name}
                        disabled={busy}
                        onClick={() => setQueue(queue.toSpliced(place, 1))}
                      />
                    </li>
                  ))}
              </ol>
            </Panel>
          )}
          <Picks title={t("draft.picks")} picks={board.picks} byId={byId} first={PICKS_AT_A_TIME} />
          <Picks
            title={t("draft.own")}
            picks={board.picks.filter(({ team }) => team === league.you.team)}
            byId={byId}
            first={Infinity}
          />
        </div>
      </div>
    </>
  );
}

interface PicksProps {
  title: string;
  picks: DraftPick[];
  byId: Map<number, LeaguePlayer>;
  /** How many of the latest are shown until more are asked for. */
  first: number;
}

function Picks({ title, picks, byId, first }: PicksProps) {
  const { nameOf } = useLeague();
  const [count, setCount] = useState(first);
  if (picks.length === 0) return null;
  return (
    <Panel title={title}>
      <ol class="league-list">
        {picks
          .slice(-count)
          .reverse()
          .map((pick) => {
            const player = byId.get(pick.ballplayer_id);
            return (
              <li key={pick.pick}>
                <div>
                  {pick.pick}. <PlayerLink player={pick} />{" "}
                  <span class="tag">{player && jobOf(player)}</span>
                </div>
                <span class="hint">{nameOf(pick.team)}</span>
              </li>
            );
          })}
      </ol>
      {picks.length > count && <Button onClick={() => setCount(count * 4)}>{t("more")}</Button>}
    </Panel>
  );
}
