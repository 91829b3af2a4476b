import { formatList, t } from "../text";
import { Button } from "../ui/Button";

interface Props {
  /** The names of the others who have offered one. */
  offeredBy: string[];
  hasOffered: boolean;
  /** Its room, if it was agreed while this page was away. */
  roomId: string | null;
  onOffer: () => void;
  onFollow: (roomId: string) => void;
}

export function Rematch({ offeredBy, hasOffered, roomId, onOffer, onFollow }: Props) {
  if (roomId) {
    return (
      <Button tone="primary" onClick={() => onFollow(roomId)}>
        {t("rematch.follow")}
      </Button>
    );
  }
  const isAsked = offeredBy.length > 0;
  return (
    <>
      <p class="rematch-news" aria-live="polite">
        {hasOffered
          ? t("rematch.waiting")
          : isAsked && t("rematch.offered", { who: formatList(offeredBy) })}
      </p>
      <Button tone="primary" disabled={hasOffered} onClick={onOffer}>
        {t(isAsked && !hasOffered ? "rematch.accept" : "rematch")}
      </Button>
    </>
  );
}
