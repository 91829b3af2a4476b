import { useEffect, useState } from "preact/hooks";
import type { BaseballPlay } from "../../../wire";
import { Scorebook } from "./box/Scorebook";
import { rollOf } from "./cardReading";
import { Diamond } from "./Diamond";
import type { Seat } from "./game";
import { useKeys } from "./keys";
import { ReplayedPlay } from "./LastPlay";
import { LineScore } from "./LineScore";
import { Cards } from "./Matchup";
import { PlayLog } from "./PlayLog";
import { Choice } from "./review/Choice";
import { useChoices } from "./review/choices";
import { Review } from "./review/Review";
import { liveScene, replayedScene } from "./scene";
import { t } from "./text";
import { WinChart } from "./WinChart";
import { XCheck } from "./XCheck";

const MS_A_PLAY = 2200;

/** A finished game, which opens on its last play and can be stepped through. */
export function Replay({ seat, plays }: { seat: Seat; plays: BaseballPlay[] }) {
  const { game } = seat;
  const [sought, setSought] = useState<number>();
  const count = sought ?? plays.length;
  const [first] = plays;
  const scene = first ? replayedScene(first, plays, count) : liveScene(game);
  const { play } = scene;
  const duel = play ?? first;
  const { choices, refusal } = useChoices(seat, plays);
  const choicesHere = choices.filter((choice) => choice.count === count);
  const show = (count: number) => {
    setSought(count);
    document.querySelector(".scoreboard")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <>
      <div class="stack field-side">
        <section class="panel scoreboard" aria-label={t("replay")}>
          <LineScore game={game} scene={scene} />
          {first && (
            <>
              <Diamond game={game} scene={scene} />
              <Transport count={count} total={plays.length} onSeek={setSought} />
              <ReplayedPlay game={game} play={play} />
              {choicesHere.length > 0 && (
                <ol class="reviewed" aria-label={t("review.here")}>
                  {choicesHere.map((choice, index) => (
                    <li key={index}>
                      <Choice game={game} choice={choice} />
                    </li>
                  ))}
                </ol>
              )}
            </>
          )}
        </section>
        <WinChart game={game} plays={plays} count={sought} onSeek={setSought} />
        <Review game={game} choices={choices} refusal={refusal} onSeek={show} />
      </div>
      <div class="stack table-side">
        {play?.x_check_details && <XCheck key={play.play_number} details={play.x_check_details} />}
        {duel && (
          <section key="cards" class="matchup" aria-label={t("cards")}>
            <Cards seat={seat} duel={duel} roll={play && rollOf(play)} />
          </section>
        )}
        <Scorebook key="box" {...seat} />
      </div>
      <PlayLog
        game={game}
        plays={plays}
        shown={play}
        onPick={(picked) => show(plays.indexOf(picked) + 1)}
      />
    </>
  );
}

const ICONS = {
  first: "M5 5h3v14H5zM20 5v14L9 12z",
  previous: "M15 4l2.5 2.5L12 12l5.5 5.5L15 20l-8-8z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  next: "M9 4L6.5 6.5 12 12l-5.5 5.5L9 20l8-8z",
  last: "M16 5h3v14h-3zM4 5v14l11-7z",
};

interface TransportProps {
  /** How many of the plays have been made. */
  count: number;
  total: number;
  onSeek: (count: number) => void;
}

function Transport({ count, total, onSeek }: TransportProps) {
  const [isRunning, setRunning] = useState(false);
  useEffect(() => {
    if (!isRunning) return;
    if (count >= total) return setRunning(false);
    const timer = setTimeout(() => onSeek(count + 1), MS_A_PLAY);
    return () => clearTimeout(timer);
  }, [isRunning, count, total]);

  const seek = (to: number) => {
    setRunning(false);
    onSeek(Math.max(0, Math.min(total, to)));
  };
  const toggle = () => {
    if (!isRunning) onSeek(count < total ? count + 1 : 0);
    setRunning(!isRunning);
  };
  useKeys({ arrowleft: () => seek(count - 1), arrowright: () => seek(count + 1) });
  const buttons = [
    ["first", () => seek(0)],
    ["previous", () => seek(count - 1)],
    [isRunning ? "pause" : "play", toggle],
    ["next", () => seek(count + 1)],
    ["last", () => seek(total)],
  ] as const;
  const place = t("replay.place", { count, total });
  return (
    <div class="transport">
      <label>
        <b>{t("replay")}</b> <span class="hint">{place}</span>
        <input
          type="range"
          max={total}
          value={count}
          aria-valuetext={place}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </label>
      {buttons.map(([name, act], n) => (
        <button
          key={n}
          type="button"
          class="button plain"
          title={t(`replay.${name}`)}
          aria-label={t(`replay.${name}`)}
          data-repeats={name === "previous" || name === "next" || undefined}
          onClick={act}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={ICONS[name]} />
          </svg>
        </button>
      ))}
    </div>
  );
}
