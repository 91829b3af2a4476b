import { formatList, t } from "../text";
import { Button } from "../ui/Button";
import type { Presence } from "./presence";

/** Another person of the game that has ended. */
export interface Rival {
  name: string;
  hasOffered: boolean;
  presence: Presence;
}

interface Props {
  rivals: Rival[];
  /** Whether those who have not gone, with any bots, are enough for a game. */
  isPossible: boolean;
  hasOffered: boolean;
  /** Its room, if it was agreed while this page was away. */
  roomId: string | null;
  onOffer: () => void;
  onFollow: (roomId: string) => void;
  onWatch: (roomId: string) => void;
}

export function Rematch(props: Props) {
  const { rivals, isPossible, hasOffered, roomId } = props;
  if (roomId && !hasOffered) return <WatchRematch roomId={roomId} onWatch={props.onWatch} />;
  if (roomId) {
    return (
      <Button tone="primary" onClick={() => props.onFollow(roomId)}>
        {t("rematch.follow")}
      </Button>
    );
  }
  const isAsked = rivals.some((rival) => rival.hasOffered && rival.presence !== "gone");
  return (
    <>
      <p class="rematch-news" aria-live="polite">
        {news(props).join(" ")}
      </p>
      {isPossible && (
        <Button tone="primary" disabled={hasOffered} onClick={props.onOffer}>
          {t(isAsked && !hasOffered ? "rematch.accept" : "rematch")}
        </Button>
      )}
    </>
  );
}

/** For somebody who has no seat in it. */
export function WatchRematch({ roomId, onWatch }: Pick<Props, "roomId" | "onWatch">) {
  return roomId ? <Button onClick={() => onWatch(roomId)}>{t("rematch.watch")}</Button> : null;
}

function news({ rivals, isPossible, hasOffered }: Props): string[] {
  const about = (phrase: "gone" | "away" | "offered", holds: (rival: Rival) => boolean) => {
    const names = rivals.filter(holds).map((rival) => rival.name);
    return names.length > 0 ? [t(`rematch.${phrase}`, { who: formatList(names) })] : [];
  };
  const gone = about("gone", (rival) => rival.presence === "gone");
  if (!isPossible) return [...gone, t("rematch.impossible")];
  if (!hasOffered) {
    return [...gone, ...about("offered", (rival) => rival.hasOffered && rival.presence !== "gone")];
  }
  return [...gone, t("rematch.waiting"), ...about("away", (rival) => rival.presence === "away")];
}
