import type { ComponentChildren } from "preact";
import { explain, t } from "../text";
import { Button } from "../ui/Button";
import { Link } from "../ui/Link";
import { Message } from "../ui/Message";
import { Banners } from "./Banners";
import type { Room } from "./useRoom";

interface Props<View> {
  room: Room<never, View>;
  /** Offered where a seat cannot be had. */
  onWatch: () => void;
  children: (view: View) => ComponentChildren;
}

/** What every game shows about its connection, around the game itself. */
export function RoomFrame<View>({ room, onWatch, children }: Props<View>) {
  const { barred, trouble, refusal, view } = room;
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
      <Banners trouble={trouble} refusal={refusal} />
      {view ? (
        children(view)
      ) : (
        <div class="loading stack">
          <p>{t("room.connecting")}</p>
          {trouble && (
            <Link to="/" class="button quiet">
              {t("home")}
            </Link>
          )}
        </div>
      )}
    </>
  );
}
