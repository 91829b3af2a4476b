import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../wire";
import { explain, t } from "../text";
import { formatDuration } from "../text/language";
import { useAfter } from "../ui/useAfter";
import type { Trouble } from "./connection";

/** Trouble that is over sooner than this is not worth a word. */
const BLINK_MS = 700;
const HANDOVER_MS = 2000;
const NEWS_MS = 3000;
const REFUSAL_MS = 8000;
const TICK_MS = 500;

type Move = "rematch" | "match";
let lastMove: Move | null = null;

/** Has the next room say why the player finds themselves in it. */
export function announceMove(move: Move): void {
  lastMove = move;
}

/** What a lost connection means to this viewer. */
export interface Stake {
  /** They have a seat in a game that is not over. */
  isPlaying: boolean;
  /** How long the others would wait for them, if they can lose their seat. */
  seatKeptSeconds?: number;
}

interface Props {
  trouble: Trouble | null;
  refusal: Refusal | null;
  stake: Stake;
}

export function Banners({ trouble, refusal, stake }: Props) {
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
        {news && !newsIsOld && (
          <p class="news">
            {t(news === "back" && !stake.isPlaying ? "news.connected" : `news.${news}`)}
          </p>
        )}
      </div>
      {(shown === "offline" || shown === "reconnecting") && stake.seatKeptSeconds !== undefined && (
        <TimeAway seconds={stake.seatKeptSeconds} />
      )}
      {refusal && !refusalIsOld && <p role="alert">{explain(refusal)}</p>}
    </div>
  );
}

/** The server's own count begins no sooner than this one, and stops if nobody else is there. */
function TimeAway({ seconds }: { seconds: number }) {
  const [endMs] = useState(Date.now() - BLINK_MS + seconds * 1000);
  const [nowMs, setNowMs] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const time = formatDuration((endMs - nowMs) / 1000);
  return <p role="timer">{nowMs < endMs ? t("away.kept", { time }) : t("away.overdue")}</p>;
}
