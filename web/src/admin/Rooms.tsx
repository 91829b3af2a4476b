import { useEffect, useState } from "preact/hooks";
import type { ListedRoom, RoomList } from "../../wire";
import { gameName } from "../lobby/gameTypes";
import { formatList, formatMoment, t } from "../text";
import { Checkbox } from "../ui/fields";
import { PAGE_SIZE, Pager } from "../ui/Pager";
import { Failure } from "./Failure";
import { type Operator, useWatched } from "./operator";
import { Status } from "./Status";
import { say } from "./text";

const TYPING_MS = 250;

interface Props {
  operator: Operator;
  chosen: string | null;
  onChoose: (roomId: string) => void;
}

export function Rooms({ operator, chosen, onChoose }: Props) {
  const [typed, setTyped] = useState("");
  const [{ text, all, offset }, setSearch] = useState({ text: "", all: false, offset: 0 });
  useEffect(() => {
    if (typed.trim() === text) return;
    const timer = setTimeout(() => setSearch({ text: typed.trim(), all, offset: 0 }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed, text, all]);

  const filter = text && `&q=${encodeURIComponent(text)}`;
  const path = `/admin/rooms?all=${all}&limit=${PAGE_SIZE}&offset=${offset}${filter}`;
  const { data, refusal } = useWatched<RoomList>(operator, path);
  return (
    <section class="panel stack tight" aria-labelledby="rooms-title">
      <div class="row spread">
        <h2 id="rooms-title">{say("rooms")}</h2>
        <Checkbox checked={all} onChange={(all) => setSearch({ text, all, offset: 0 })}>
          {say("rooms.all")}
        </Checkbox>
      </div>
      <label class="field">
        <span>{say("rooms.search")}</span>
        <input
          type="search"
          spellcheck={false}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <Failure refusal={refusal} />
      <p class="hint" role="status">
        {!data && !refusal && t("loading")}
        {data?.rooms.length === 0 && say(text ? "rooms.no_match" : "rooms.none")}
      </p>
      <ul class="rooms">
        {data?.rooms.map((room) => (
          <li key={room.room_id}>
            <button
              type="button"
              aria-current={room.room_id === chosen}
              onClick={() => onChoose(room.room_id)}
            >
              <Entry room={room} />
            </button>
          </li>
        ))}
      </ul>
      {data && (
        <Pager
          offset={offset}
          shown={data.rooms.length}
          onChange={(offset) => setSearch({ text, all, offset })}
        />
      )}
    </section>
  );
}

function Entry({ room }: { room: ListedRoom }) {
  const facts = [
    room.code,
    formatMoment(room.created_at_ms),
    room.awake ? room.node : say("room.asleep"),
    room.restarts > 0 && say("room.restart_count", { count: room.restarts }),
  ];
  return (
    <>
      <b>{[gameName(room.game_type), room.title].filter(Boolean).join(" · ")}</b>
      <Status of={room.status} />
      {room.players.length > 0 && <span class="who">{formatList(room.players)}</span>}
      <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
      <code class="hint">{room.room_id.slice(0, 8)}</code>
    </>
  );
}
