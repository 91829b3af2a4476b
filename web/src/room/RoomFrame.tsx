import type { ComponentChildren } from "preact";
import type { Code, Refusal } from "../../wire";
import { explain, t } from "../text";
import { Button } from "../ui/Button";
import { Link } from "../ui/Link";
import { Message } from "../ui/Message";
import { Banners, type Stake } from "./Banners";
import type { Room } from "./useRoom";

export const NOTHING_TO_WATCH: Code[] = ["room_not_found", "record_pruned"];
const ENDED: unknown[] = ["joined_after_the_end", "invite_to_finished_game", "ballgame_over"];

interface Props<View> {
  room: Room<never, View>;
  /** Offered where a seat cannot be had. */
  onWatch: () => void;
  stakeOf: (view: View) => Stake;
  children: (view: View) => ComponentChildren;
}

/** What every game shows about its connection, around the game itself. */
export function RoomFrame<View>({ room, onWatch, stakeOf, children }: Props<View>) {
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
  if (barred) return <Barred refusal={barred} onWatch={onWatch} />;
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
    </>
  );
}

/** Why a seat cannot be had, and what can be done instead. */
export function Barred({ refusal, onWatch }: { refusal: Refusal; onWatch: () => void }) {
  return (
    <Message title={explain(refusal)}>
      {!NOTHING_TO_WATCH.includes(refusal.code) && (
        <Button tone="primary" onClick={onWatch}>
          {t(ENDED.includes(refusal.reason) ? "room.see_result" : "room.watch")}
        </Button>
      )}
    </Message>
  );
}
