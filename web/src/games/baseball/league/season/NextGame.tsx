import type { ScheduledGame } from "../../../../../wire";
import { navigate } from "../../../../lib/router";
import { Button } from "../../../../ui/Button";
import { Problem } from "../../../../ui/fields";
import { otherSide } from "../../game";
import { ballgamePath } from "../../passes";
import { t } from "../../text/league";
import { useAct, useLeague } from "../context";
import { Panel } from "../parts";

export function NextGame({ game }: { game?: ScheduledGame }) {
  const { league, ownTeam, isCommissioner, hasBots, nameOf } = useLeague();
  const { act, busy, refusal } = useAct();
  if (!game) {
    return (
      <Panel title={t("next.title")}>
        <p class="hint">{t("next.none")}</p>
        {hasBots && !league.is_advancing && !isCommissioner && league.commissioner && (
          <p class="hint">{t("next.awaited", { name: league.commissioner })}</p>
        )}
      </Panel>
    );
  }
  const { number } = game;
  const theirs = game.home === ownTeam ? "away" : "home";
  const isHandedOver = game.handed_over.includes(otherSide(theirs));
  const open = () =>
    act({ act: "open_game", number }, ({ game_id }) => game_id && navigate(ballgamePath(game_id)));
  return (
    <Panel title={t("next.title")}>
      <p class="matchup-line">
        {t("game.at", { away: nameOf(game.away), home: nameOf(game.home) })}
      </p>
      {isHandedOver && <p class="hint">{t("game.handed_over")}</p>}
      {!(isHandedOver && game.game_id) && (
        <div class="row">
          <Button
            tone="primary"
            disabled={busy || (league.is_advancing && !game.can_open && !game.game_id)}
            onClick={open}
          >
            {t(game.game_id ? "game.resume" : "game.play")}
          </Button>
          {hasBots && !isHandedOver && (
            <Button disabled={busy} onClick={() => act({ act: "hand_to_bot", number })}>
              {t("game.hand_over")}
            </Button>
          )}
        </div>
      )}
      {hasBots &&
        !isHandedOver &&
        league.teams[game[theirs]]?.manager &&
        !game.handed_over.includes(theirs) && <p class="hint">{t("next.absent")}</p>}
      <Problem refusal={refusal} />
    </Panel>
  );
}
