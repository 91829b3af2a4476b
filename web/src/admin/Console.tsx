import { useEffect, useRef, useState } from "preact/hooks";
import { stored } from "../lib/storage";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/title";
import { Nodes } from "./Nodes";
import type { Operator } from "./operator";
import { RoomPanel } from "./RoomPanel";
import { Rooms } from "./Rooms";
import { SignIn } from "./SignIn";
import { say } from "./text";

const kept = stored<string>("admin-token", "sessionStorage");

export function Console() {
  const [token, setToken] = useState(kept.get);
  const [changes, setChanges] = useState(0);
  const keep = (token: string | null) => {
    kept.set(token);
    setToken(token);
  };
  useTitle(say("title"));
  if (!token) return <SignIn onToken={keep} />;
  const signOut = () => keep(null);
  return <Desk operator={{ token, signOut, changes, changed: () => setChanges((n) => n + 1) }} />;
}

function Desk({ operator }: { operator: Operator }) {
  const [roomId, setRoomId] = useState(() => new URLSearchParams(location.search).get("room"));
  // The address follows, so that it can be reloaded or sent to a colleague.
  useEffect(() => {
    history.replaceState(null, "", roomId ? `?room=${encodeURIComponent(roomId)}` : "/admin");
  }, [roomId]);
  const list = useRef<HTMLDivElement>(null);
  const backToList = () => {
    const entry = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    setRoomId(null);
    requestAnimationFrame(() => entry?.focus());
  };
  return (
    <div class="stack">
      <div class="row spread">
        <h1>{say("title")}</h1>
        <Button tone="quiet" onClick={operator.signOut}>
          {say("sign_out")}
        </Button>
      </div>
      <div class="desk" data-inspecting={roomId !== null}>
        <div ref={list} class="stack">
          <Nodes operator={operator} />
          <Rooms operator={operator} chosen={roomId} onChoose={setRoomId} />
        </div>
        {roomId ? (
          <RoomPanel key={roomId} operator={operator} id={roomId} onBack={backToList} />
        ) : (
          <p class="vacancy">{say("room.none")}</p>
        )}
      </div>
    </div>
  );
}
