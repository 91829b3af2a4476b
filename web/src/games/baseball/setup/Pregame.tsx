import { useEffect, useState } from "preact/hooks";
import type { ManagerView, Side, TeamDetail } from "../../../../wire";
import { useFetched } from "../../../lib/http";
import { TermsNote } from "../../../room/Terms";
import { formatDuration } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Controls } from "../../../ui/Controls";
import { Link } from "../../../ui/Link";
import { ShareLink } from "../../../ui/ShareLink";
import { useDraft } from "../drafts";
import { type Ballgame, lineupOf, otherSide, type Seat, SIDES } from "../game";
import { InALeague } from "../InALeague";
import { Lineup } from "../Lineup";
import { ballgamePath, passFor } from "../passes";
import { seriesScore } from "../series";
import { matchupName, teamName } from "../teamNames";
import { t } from "../text";
import { Bench } from "./Bench";
import { type LineupDraft, LineupForm } from "./LineupForm";
import { SaveTeam } from "./SaveTeam";
import { benchOf, type Sheet, sheetOfGame } from "./sheet";
import { printedCardsPath } from "./teams";

export function Pregame(seat: Seat) {
  const { game, gameId, busy, send } = seat;
  const { side, teams } = game;
  const { friendsInvite, code, startAtOnce } = passFor(gameId).get() ?? {};
  const draftOf = (one: Side) => ({ sheet: sheetOfGame(game, one), name: teams[one].name });
  // A lineup that has been saved closes its form, here or after a reload.
  const version = JSON.stringify(side && [draftOf(side), lineupOf(game, side)]);
  const [draft, setDraft] = useDraft<LineupDraft | null>(
    `lineup:${gameId}:${side}`,
    version,
    () => (side && lineupOf(game, side).length === 0 ? draftOf(side) : null),
    "localStorage",
  );
  useEffect(() => {
    if (game.aside?.event === "lineup_changed" && game.aside.side === side) setDraft(null);
  }, [game.aside]);
  const editing = draft !== null;
  const series = seriesScore(game);
  const mayStart = side !== null && !teams[side].manager.ready && !editing;
  const start = () => send({ event: "start_game" });
  useEffect(() => {
    if (startAtOnce && mayStart) start();
  }, [startAtOnce, mayStart]);

  return (
    <Controls busy={busy} step={`${editing}`} class="stack pregame">
      <section class="panel stack">
        <h1>{matchupName(teams)}</h1>
        {series && <p class="receipt">{series}</p>}
        {friendsInvite && side && !teams[otherSide(side)].manager.claimed && (
          <ShareLink path={`${ballgamePath(gameId)}#invite=${friendsInvite}`} code={code} />
        )}
        <TermsNote
          terms={game}
          clocks={[t(`assistance.${game.assistance}.hint`), ...clocksOf(game)]}
        />
        {side && !teams[side].manager.ready ? (
          <div class="row">
            <Button tone="primary" disabled={!mayStart} onClick={start}>
              {t("play_ball")}
            </Button>
            {!mayStart && <p class="hint">{t("pregame.needs_lineup")}</p>}
          </div>
        ) : (
          <p role="status">{t("pregame.waiting")}</p>
        )}
        {side && (
          <div>
            <Confirm
              label={t("pregame.call_off")}
              question={t("pregame.call_off.question")}
              onConfirm={() => send({ event: "call_off" })}
            />
          </div>
        )}
        <InALeague {...seat} />
        {!side && !game.league && SIDES.some((one) => isFree(teams[one].manager)) && (
          <>
            <p>{t("pregame.uninvited")}</p>
            <div class="row">
              <Link to="/" class="button">
                {t("pregame.enter_code")}
              </Link>
            </div>
          </>
        )}
      </section>
      <div class="halves">
        {SIDES.map((one) => (
          <section key={one} class="panel stack tight" data-yours={one === side}>
            <TeamHeading game={game} side={one} />
            {one === side && draft ? (
              <LineupForm {...seat} side={one} draft={draft} onChange={setDraft} />
            ) : (
              <TeamSheet
                {...seat}
                side={one}
                onEdit={one === side && mayStart ? () => setDraft(draftOf(one)) : undefined}
              />
            )}
          </section>
        ))}
      </div>
    </Controls>
  );
}

function clocksOf({ teams, league, decision_seconds, forfeit_minutes }: Ballgame): string[] {
  const isBetweenPeople = SIDES.every((side) => !teams[side].manager.is_bot);
  return [
    decision_seconds !== null && t("terms.clock", { time: formatDuration(decision_seconds) }),
    isBetweenPeople &&
      !league &&
      t("terms.forfeit", { time: formatDuration(forfeit_minutes * 60) }),
  ].filter((sentence) => sentence !== false);
}

function TeamHeading({ game, side }: { game: Ballgame; side: Side }) {
  const team = game.teams[side];
  return (
    <div>
      <p class="eyebrow hint">{t(`side.${side}`)}</p>
      <h2>{teamName(team)}</h2>
      <p aria-live="polite">
        {team.manager.pseudo} {side === game.side && <span class="tag">{t("tag.you")}</span>}{" "}
        <span class="tag">{standing(team.manager, Boolean(game.league))}</span>{" "}
        {team.manager.claimed && !team.manager.connected && (
          <span class="tag">{t("tag.away")}</span>
        )}
      </p>
    </div>
  );
}

function TeamSheet({ game, side, onEdit }: Seat & { side: Side; onEdit?: () => void }) {
  const lineup = lineupOf(game, side);
  if (lineup.length === 0) return <p class="hint">{t("lineup.none")}</p>;
  const team = game.teams[side];
  const bench = benchOf(sheetOfGame(game, side));
  return (
    <>
      <Lineup slots={lineup} />
      {onEdit && <Button onClick={onEdit}>{t("lineup.edit")}</Button>}
      {bench.length > 0 && (
        <details>
          <summary>{t("sub.title")}</summary>
          <Bench people={bench} />
        </details>
      )}
      {team.season !== null && (
        <a class="button quiet" href={printedCardsPath(team)} target="_blank" rel="noreferrer">
          {t("print.link")}
        </a>
      )}
      {side === game.side && <KeepTeam game={game} side={side} />}
    </>
  );
}

function KeepTeam({ game, side }: { game: Ballgame; side: Side }) {
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const team = game.teams[side];
  // The visitors' own park is not in this game. Only a team of a season is sure to be public.
  const needsPark = sheet && side === "away" && team.season !== null;
  const { data } = useFetched<TeamDetail>(needsPark ? `/baseball/teams/${team.team_id}` : null);
  return (
    <details
      onToggle={({ currentTarget }) =>
        setSheet(currentTarget.open ? sheetOfGame(game, side) : null)
      }
    >
      <summary>{t("team.keep")}</summary>
      {sheet && (!needsPark || data) && (
        <SaveTeam
          sheet={sheet}
          onPaper={game.league_id === "sba"}
          suggestion={team.team_id === null ? team.name : t("team.mine", { team: teamName(team) })}
          park={side === "home" ? game.park : data?.park}
        />
      )}
    </details>
  );
}

function isFree({ is_bot, claimed }: ManagerView): boolean {
  return !is_bot && !claimed;
}

function standing({ is_bot, claimed, ready }: ManagerView, isSeatKept: boolean): string {
  if (is_bot) return t("tag.bot");
  if (isSeatKept && !claimed) return t("in_league.absent");
  return t(ready ? "tag.ready" : claimed ? "pregame.preparing" : "waiting.free");
}
