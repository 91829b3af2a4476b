import type { ScheduledGame, Through } from "../../../../../wire";
import { Button } from "../../../../ui/Button";
import { Confirm } from "../../../../ui/Confirm";
import { Controls } from "../../../../ui/Controls";
import { Problem } from "../../../../ui/fields";
import { t } from "../../text/league";
import { useAct, useLeague } from "../context";
import { Panel } from "../parts";

/** The commissioner has the bots play on, and everyone sees how far they have got. */
export function Advance({ next }: { next?: ScheduledGame }) {
  const { league, isCommissioner } = useLeague();
  const { act, busy, refusal } = useAct();
  const { status, is_advancing, games_played: played, regular_games: all } = league;
  const isRegular = status === "regular_season";
  const isShared = league.teams.some(({ team, manager }) => manager && team !== league.you.team);
  const control = (through: Through) => {
    const [label, go] = [t(`advance.${through}`), () => act({ act: "advance", through })];
    // One's own week is a small thing to lose. A season, or somebody else's games, is not.
    if (through === "week" && !isShared) return <Button onClick={go}>{label}</Button>;
    return (
      <Confirm
        tone="plain"
        label={label}
        question={t(`advance.${through}.question`)}
        onConfirm={go}
      />
    );
  };
  return (
    <Panel title={t("advance.title")}>
      {isCommissioner && (
        <Controls busy={busy} step="" class="row">
          {next && !next.can_open && !next.game_id && !is_advancing && (
            <Button onClick={() => act({ act: "advance", before: next.number })}>
              {t("advance.next")}
            </Button>
          )}
          {control("week")}
          {isRegular && control("regular_season")}
          {league.terms.playoffs.length > 0 && control("season")}
        </Controls>
      )}
      <Problem refusal={refusal} />
      {isRegular && (
        <label class="season-progress hint">
          <progress value={played} max={all} />
          {t("advance.progress", { played, all })}
        </label>
      )}
      <p class="hint" role="status">
        {is_advancing && t("advance.busy")}
      </p>
    </Panel>
  );
}
