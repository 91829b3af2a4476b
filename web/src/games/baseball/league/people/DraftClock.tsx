import { useEffect, useMemo, useState } from "preact/hooks";
import type { DraftBoard } from "../../../../../wire";
import { formatDuration } from "../../../../text";
import { Button } from "../../../../ui/Button";
import { Confirm } from "../../../../ui/Confirm";
import { Controls } from "../../../../ui/Controls";
import { Problem } from "../../../../ui/fields";
import { Link } from "../../../../ui/Link";
import { t } from "../../text/league";
import { useAct, useLeague } from "../context";

const TICK_MS = 500;

/** Whose pick it is, and what the commissioner can do about it. */
export function DraftClock({ board }: { board: DraftBoard }) {
  const { league, ownTeam, isCommissioner, hasBots, nameOf, pageAt } = useLeague();
  const { act, busy, refusal } = useAct();
  const { picks, picks_in_all: all, on_the_clock: team, is_paused } = board;
  if (league.status === "forming") {
    return (
      <section class="panel row spread">
        <p>{t("draft.before")}</p>
        {isCommissioner && (
          <Button tone="primary" disabled={busy} onClick={() => act({ act: "start" })}>
            {t("forming.draft")}
          </Button>
        )}
        <Problem refusal={refusal} />
      </section>
    );
  }
  if (league.status !== "drafting") {
    return (
      <section class="panel row spread">
        <p role="status">{t("draft.over")}</p>
        <Link to={pageAt("")} class="button primary">
          {t("in_league.back")}
        </Link>
      </section>
    );
  }
  const round = Math.floor(picks.length / league.teams.length) + 1;
  const isOwn = team !== null && team === ownTeam && !is_paused;
  return (
    <>
      <section class="panel draft-clock" data-own={isOwn}>
        <p class="eyebrow">{t("draft.place", { round, pick: picks.length + 1, all })}</p>
        <h2 aria-live="polite">
          {is_paused
            ? t("draft.paused")
            : isOwn
              ? t("draft.yours")
              : t("draft.theirs", { team: team === null ? "…" : nameOf(team) })}
        </h2>
        <TimeLeft board={board} />
      </section>
      {isCommissioner && (
        <Controls busy={busy} step="" class="row">
          <Button onClick={() => act({ act: "pause_draft", paused: !is_paused })}>
            {t(is_paused ? "draft.resume" : "draft.pause")}
          </Button>
          <Button
            disabled={picks.length === 0}
            onClick={() => act({ act: "take_back_pick", pick: picks.length })}
          >
            {t("draft.take_back")}
          </Button>
          {hasBots && (
            <Confirm
              label={t("draft.finish")}
              question={t("draft.finish.question")}
              onConfirm={() => act({ act: "advance", before: 1 })}
            />
          )}
        </Controls>
      )}
      <Problem refusal={refusal} />
    </>
  );
}

/** By this page's steady time, since the device's date may be wrong. */
function TimeLeft({ board }: { board: DraftBoard }) {
  const heardAt = useMemo(() => performance.now(), [board]);
  const [, setTicks] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(ticking);
  }, []);
  const { remaining_ms } = board;
  const time =
    remaining_ms !== null && formatDuration((remaining_ms - (performance.now() - heardAt)) / 1000);
  // The line keeps its height, so that the list below does not move under a finger.
  return <p role="timer">{time ? t("draft.left", { time }) : "\u00a0"}</p>;
}
