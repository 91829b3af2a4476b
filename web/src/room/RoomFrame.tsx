import type { ComponentChildren } from "preact";
import type { Code, Refusal } from "../../wire";
import { explain, t } from "../text";
import { Button } from "../ui/Button";
import { Link } from "../ui/Link";
import { Message } from "../ui/Message";
import { Alerts } from "./Alerts";
import { Banners, type Stake } from "./Banners";
import { Talk } from "./talk/Talk";
import type { Room } from "./useRoom";

export const NOTHING_TO_WATCH: Code[] = ["room_not_found", "record_pruned"];

interface Watching {
  /** Offered where a seat cannot be had. */
  onWatch?: () => void;
  /** The reason with which this game refuses a seat once it is over. */
  overReason?: string;
}

interface Props<View> extends Watching {
  room: Room<never, View>;
  stakeOf: (view: View) => Stake;
  /** Whether the viewer has a seat, and another person may be there to talk to. */
  hasCompany: (view: View) => boolean;
  /** In place of the names that the room knows. */
  nameOf?: (playerId: number) => string;
  children: (view: View) => ComponentChildren;
}

/** What every game shows about its connection, around the game itself. */
export function RoomFrame<View>(props: Props<View>) {
  const { room, stakeOf, hasCompany, nameOf, children, ...watching } = props;
  const { barred, trouble, refusal, view } = room;
  if (barred?.code === "replaced") {
    return (
      <Message title={explain(barred)}>
        <Button tone="primary" onClick={room.rejoin}>
          {t("room.play_here")}
        </Button>
      </Message>
    );
  }
  if (barred) return <Barred refusal={barred} {...watching} />;
  return (
    <>
      <Banners
        trouble={trouble}
        refusal={refusal}
        stake={view ? stakeOf(view) : { isPlaying: false }}
      />
      {view ? (
        children(view)
      ) : (
        <div class="loading stack">
          <p>{t("room.connecting")}</p>
          {(trouble || refusal) && (
            <Link to="/" class="button quiet">
              {t("home")}
            </Link>
          )}
        </div>
      )}
      {view && <Talk room={room} rename={nameOf} voice={hasCompany(view) ? "seat" : "none"} />}
      {view && stakeOf(view).isPlaying && <Alerts />}
    </>
  );
}

/** Why a seat cannot be had, and what can be done instead. */
export function Barred({ refusal, onWatch, overReason }: Watching & { refusal: Refusal }) {
  const isOver = refusal.reason === overReason || refusal.reason === "invite_to_finished_game";
  return (
    <Message title={explain(refusal)}>
      {onWatch &&
        !NOTHING_TO_WATCH.includes(refusal.code) &&
        refusal.reason !== "no_spectators" && (
          <Button tone="primary" onClick={onWatch}>
            {t(isOver ? "room.see_result" : "room.watch")}
          </Button>
        )}
    </Message>
  );
}
