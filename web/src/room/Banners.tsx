import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../wire";
import { explain, t } from "../text";
import { useAfter } from "../ui/useAfter";
import type { Trouble } from "./connection";

/** Trouble that is over sooner than this is not worth a word. */
const BLINK_MS = 700;
const HANDOVER_MS = 2000;
const NEWS_MS = 3000;
const REFUSAL_MS = 8000;

type Move = "rematch" | "match";
let lastMove: Move | null = null;

/** Has the next room say why the player finds themselves in it. */
export function announceMove(move: Move): void {
  lastMove = move;
}

export function Banners({
  trouble,
  refusal,
}: {
  trouble: Trouble | null;
  refusal: Refusal | null;
}) {
  const [shown, setShown] = useState<Trouble | null>(null);
  const [news, setNews] = useState<Move | "back" | null>(null);
  useEffect(() => {
    setNews(lastMove);
    lastMove = null;
  }, []);

  const hasLasted = useAfter(trouble === "updating" ? HANDOVER_MS : BLINK_MS, trouble !== null);
  useEffect(() => {
    if (trouble && (hasLasted || shown)) {
      setShown(trouble);
      setNews(null);
    } else if (shown) {
      setShown(null);
      setNews("back");
    }
  }, [trouble, hasLasted, shown]);

  const newsIsOld = useAfter(NEWS_MS, news);
  const refusalIsOld = useAfter(REFUSAL_MS, refusal);
  return (
    <div class="banners">
      <div role="status">
        {shown && <p class="trouble">{t(`trouble.${shown}`)}</p>}
        {news && !newsIsOld && <p class="news">{t(`news.${news}`)}</p>}
      </div>
      {refusal && !refusalIsOld && <p role="alert">{explain(refusal)}</p>}
    </div>
  );
}
