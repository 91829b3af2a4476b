import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../wire";
import { explain, t } from "../text";
import { Button } from "../ui/Button";
import { Message } from "../ui/Message";
import type { Room } from "./useRoom";

const REFUSAL_MS = 7000;

interface Props<View> {
  room: Room<never, View>;
  /** Offered where a seat cannot be had. */
  onWatch: () => void;
  children: (view: View) => ComponentChildren;
}

/** What every game shows about its connection, around the game itself. */
export function RoomFrame<View>({ room, onWatch, children }: Props<View>) {
  const { barred, link, view } = room;
  if (barred) {
    return (
      <Message title={explain(barred)}>
        {barred.code === "replaced" ? (
          <Button tone="primary" onClick={room.rejoin}>
            {t("room.play_here")}
          </Button>
        ) : (
          barred.code !== "room_not_found" && (
            <Button tone="primary" onClick={onWatch}>
              {t("room.watch")}
            </Button>
          )
        )}
      </Message>
    );
  }
  return (
    <>
      <div class="banners">
        <div role="status">
          {link !== "running" && link !== "connecting" && <p>{t(`room.${link}`)}</p>}
        </div>
        <PassingRefusal refusal={room.refusal} />
      </div>
      {view ? children(view) : <p class="loading">{t("room.connecting")}</p>}
    </>
  );
}

function PassingRefusal({ refusal }: { refusal: Refusal | null }) {
  const [expired, setExpired] = useState<Refusal | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(refusal), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  return refusal && refusal !== expired ? <p role="alert">{explain(refusal)}</p> : null;
}
