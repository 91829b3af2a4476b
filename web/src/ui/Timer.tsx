import { useEffect, useState } from "preact/hooks";
import { playSound } from "../lib/sound";
import { type Clock, millisecondsLeft } from "../room/clock";
import { t } from "../text";

const TICK_MS = 200;
const URGENT_SECONDS = 5;

export function Timer({ clock }: { clock: Clock | null }) {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (!clock || clock.held) return;
    const ticking = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(ticking);
  }, [clock]);

  const left = clock ? millisecondsLeft(clock) : 0;
  const seconds = Math.ceil(left / 1000);
  const isUrgent = seconds <= URGENT_SECONDS && !clock?.held;
  useEffect(() => {
    if (isUrgent && seconds > 0) playSound("tick");
  }, [isUrgent, seconds]);
  if (!clock) return null;

  const label = clock.held ? t("clock.held") : t("clock.left", { seconds });
  return (
    <div class="timer" data-urgent={isUrgent} role="timer" aria-label={label}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle class="timer-track" cx="20" cy="20" r="17" />
        <circle
          class="timer-left"
          cx="20"
          cy="20"
          r="17"
          pathLength={1}
          stroke-dasharray={`${left / (clock.remainingMs || 1)} 1`}
        />
      </svg>
      <span title={label}>{clock.held ? "‖" : seconds}</span>
      <span class="unseen" aria-live="assertive">
        {isUrgent && t("clock.hurry")}
      </span>
    </div>
  );
}
