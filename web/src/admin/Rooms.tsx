import { useEffect, useMemo, useState } from "preact/hooks";
import type { ListedRoom, RoomList } from "../../wire";
import { t } from "../text";
import { Checkbox } from "../ui/fields";
import { PAGE_SIZE, Pager } from "../ui/Pager";
import { entryOf, readSearch, shows } from "./entry";
import { Failure } from "./Failure";
import { type Operator, useWatched } from "./operator";
import { Status } from "./Status";
import { say } from "./text";

const TYPING_MS = 250;
/** The most that the server lists at once. */
const MOST_ROOMS = 10_000;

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

  const { rooms, refusal } = useRooms(operator, { text, all, offset });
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
        {!rooms && !refusal && t("loading")}
        {rooms?.length === 0 && say(text ? "rooms.no_match" : "rooms.none")}
      </p>
      <ul class="rooms">
        {rooms?.map((room) => (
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
      {rooms && (
        <Pager
          offset={offset}
          shown={rooms.length}
          onChange={(offset) => setSearch({ text, all, offset })}
        />
      )}
    </section>
  );
}

function useRooms(operator: Operator, search: { text: string; all: boolean; offset: number }) {
  const { text, all, offset } = search;
  const { forServer, forPage } = readSearch(text);
  const isSiftedHere = forPage.length > 0;
  const range = isSiftedHere ? `limit=${MOST_ROOMS}` : `limit=${PAGE_SIZE}&offset=${offset}`;
  const path = `/admin/rooms?all=${all}&${range}&q=${encodeURIComponent(forServer.join(" "))}`;
  const { data, refusal } = useWatched<RoomList>(operator, path);
  const rooms = useMemo(
    () => (isSiftedHere ? data?.rooms.filter((room) => shows(room, forPage)) : data?.rooms),
    [data, text],
  );
  return { rooms: isSiftedHere ? rooms?.slice(offset, offset + PAGE_SIZE) : rooms, refusal };
}

function Entry({ room }: { room: ListedRoom }) {
  const { title, players, facts } = entryOf(room);
  return (
    <>
      <b>{title}</b>
      <Status of={room.status} />
      {players && <span class="who">{players}</span>}
      <span class="hint">{facts}</span>
      <code class="hint">{room.room_id.slice(0, 8)}</code>
    </>
  );
}
