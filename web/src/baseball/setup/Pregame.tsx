import { useEffect, useState } from "preact/hooks";
import type { ManagerView, Side } from "../../../wire";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Controls } from "../../ui/Controls";
import { ShareLink } from "../../ui/ShareLink";
import { lineupOf, otherSide, type Seat, SIDES, teamName } from "../game";
import { Lineup } from "../Lineup";
import { ballgamePath, passFor } from "../protocol";
import { LineupForm } from "./LineupForm";

export function Pregame(seat: Seat) {
  const { game, gameId, busy, send } = seat;
  const { side, teams } = game;
  const { friendsInvite, code, startAtOnce } = passFor(gameId).get() ?? {};
  const mayStart = side !== null && !teams[side].manager.ready && lineupOf(game, side).length > 0;
  const start = () => send({ event: "start_game" });
  useEffect(() => {
    if (startAtOnce && mayStart) start();
  }, [startAtOnce, mayStart]);

  return (
    <Controls busy={busy} step="" class="stack pregame">
      <section class="panel stack">
        <h1>{t("pregame.title", { away: teams.away.name, home: teams.home.name })}</h1>
        {friendsInvite && side && !teams[otherSide(side)].manager.claimed && (
          <ShareLink path={`${ballgamePath(gameId)}#invite=${friendsInvite}`} code={code} />
        )}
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
      </section>
      <div class="pair">
        {SIDES.map((one) => (
          // A lineup that has been saved closes its form.
          <TeamSheet key={`${one} ${JSON.stringify(lineupOf(game, one))}`} {...seat} side={one} />
        ))}
      </div>
    </Controls>
  );
}

function TeamSheet({ side, ...seat }: Seat & { side: Side }) {
  const { game } = seat;
  const team = game.teams[side];
  const lineup = lineupOf(game, side);
  const editable = side === game.side && !team.manager.ready;
  const [editing, setEditing] = useState(lineup.length === 0);
  return (
    <section class="panel stack tight">
      <div>
        <p class="eyebrow hint">{t(`side.${side}`)}</p>
        <h2>{teamName(team)}</h2>
        <p aria-live="polite">
          {team.manager.pseudo} {side === game.side && <span class="tag">{t("tag.you")}</span>}{" "}
          <span class="tag">{standing(team.manager)}</span>
        </p>
      </div>
      {editable && editing ? (
        <LineupForm {...seat} side={side} onCancel={() => setEditing(false)} />
      ) : (
        <>
          {lineup.length === 0 && <p class="hint">{t("lineup.none")}</p>}
          <Lineup slots={lineup} />
          {editable && <Button onClick={() => setEditing(true)}>{t("lineup.edit")}</Button>}
        </>
      )}
    </section>
  );
}

function standing({ is_bot, claimed, ready }: ManagerView): string {
  if (is_bot) return t("tag.bot");
  return t(ready ? "tag.ready" : claimed ? "pregame.preparing" : "waiting.free");
}
