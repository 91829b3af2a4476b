import { useEffect, useRef, useState } from "preact/hooks";
import type { LiveReport, RoomDetail } from "../../wire";
import { gameName } from "../games";
import { post, useRequest } from "../lib/http";
import { formatDuration, formatMoment, language, t } from "../text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Failure } from "./Failure";
import { type Operator, useWatched } from "./operator";
import { Status } from "./Status";
import { describeInput } from "./steps";
import { say } from "./text";

const ORDERS = ["restart", "close"] as const;
type Order = (typeof ORDERS)[number];

export function RoomPanel(props: { operator: Operator; id: string; onBack: () => void }) {
  const { operator, id, onBack } = props;
  const path = `/admin/rooms/${encodeURIComponent(id)}`;
  const { data: room, refusal } = useWatched<RoomDetail>(operator, path);
  const request = useRequest();
  const [done, setDone] = useState<Order>();
  const give = (order: Order) =>
    request.run(async () => {
      setDone(undefined);
      await post(`${path}/${order}`, {}, operator.token).finally(operator.changed);
      setDone(order);
    });
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);
  return (
    <section ref={panel} class="panel stack room" aria-label={say("room")} tabIndex={-1}>
      <div class="back">
        <Button tone="quiet" onClick={onBack}>
          <span aria-hidden="true">←</span> {say("room.back")}
        </Button>
      </div>
      <div class="row spread">
        <h2>{room ? room.title || gameName(room.game_type) : say("room")}</h2>
        {room && <Status of={room.status} />}
      </div>
      <div class="row">
        {room?.finished_at_ms === null &&
          ORDERS.map((order) => (
            <Confirm
              key={order}
              tone="plain"
              label={say(`room.${order}`)}
              question={say(`room.${order}.question`)}
              onConfirm={() => give(order)}
            />
          ))}
        {room && (
          <a class="button quiet" href={watchPath(room)} target="_blank" rel="noopener">
            {t("room.watch")}
          </a>
        )}
      </div>
      <p class="receipt" role="status">
        {request.busy ? say("room.working") : done && say(`room.${done}.done`)}
      </p>
      <Failure refusal={request.refusal ?? refusal} />
      {room && <Report room={room} />}
    </section>
  );
}

function watchPath({ game_type, room_id }: RoomDetail): string {
  return `/play/${game_type.toLowerCase()}/${room_id}?watch`;
}

function Report({ room }: { room: RoomDetail }) {
  const { live } = room;
  const facts = [
    ["fact.game", gameName(room.game_type)],
    ["fact.phase", live && say("fact.phase.turn", { phase: live.phase, turn: live.turn })],
    ["fact.clock", live && describeClock(live)],
    ["fact.code", room.code],
    ["fact.node", room.node],
    ["fact.created", formatMoment(room.created_at_ms)],
    ["fact.restarts", room.restarts],
    ["fact.spectators", live?.spectators],
    ["fact.id", room.room_id],
  ] as const;
  return (
    <>
      <dl class="facts">
        {facts.map(([fact, value]) => (
          <div key={fact} data-fact={fact}>
            <dt class="eyebrow hint">{say(fact)}</dt>
            <dd>{value ?? "—"}</dd>
          </div>
        ))}
      </dl>
      <div class="stack tight">
        <h3>{say("fault")}</h3>
        {room.last_fault ? (
          <code class="problem">{room.last_fault}</code>
        ) : (
          <p class="hint">{say("fault.none")}</p>
        )}
      </div>
      <div class="stack tight">
        <h3>{say("seats")}</h3>
        {live ? <Seats live={live} /> : <p class="hint">{say("seats.unknown")}</p>}
      </div>
      <div class="stack tight">
        <h3>{say("steps")}</h3>
        <ol class="steps" aria-label={say("steps")}>
          {room.last_steps
            .toSorted((a, b) => b.seq - a.seq)
            .map(({ seq, at_ms, input }) => (
              <li key={seq}>
                <b>{seq}</b>
                <span class="hint">{new Date(at_ms).toLocaleTimeString(language())}</span>
                <code>{describeInput(input)}</code>
              </li>
            ))}
        </ol>
      </div>
    </>
  );
}

function describeClock({ remaining_ms, clock_held }: LiveReport): string | null {
  if (remaining_ms === null) return null;
  const time = formatDuration(remaining_ms / 1000);
  return say(clock_held ? "fact.clock.held" : "fact.clock.running", { time });
}

function Seats({ live }: { live: LiveReport }) {
  // A bot's seat is reported only by being waited for.
  const numbers = new Set([...live.seats.map(({ seat }) => seat), ...live.waiting_for]);
  if (numbers.size === 0) return <p class="hint">{say("seats.none")}</p>;
  return (
    <ul class="seat-list" aria-label={say("seats")}>
      {[...numbers].sort().map((number) => {
        const person = live.seats.find(({ seat }) => seat === number);
        return (
          <li key={number}>
            <span class="hint">{say("seat", { number })}</span>
            <b>{person?.pseudo ?? say(person ? "seat.guest" : "seat.nobody")}</b>
            {live.waiting_for.includes(number) && <span class="tag">{say("seat.awaited")}</span>}
            {person && <Status of={person.connected ? "connected" : "away"} />}
          </li>
        );
      })}
    </ul>
  );
}
