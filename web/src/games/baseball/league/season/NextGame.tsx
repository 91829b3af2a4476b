import type { ScheduledGame } from "../../../../../wire";
import { navigate } from "../../../../lib/router";
import { Button } from "../../../../ui/Button";
import { Problem } from "../../../../ui/fields";
import { ballgamePath } from "../../passes";
import { t } from "../../text/league";
import { useAct, useLeague } from "../context";
import { Panel } from "../parts";

export function NextGame({ game }: { game?: ScheduledGame }) {
  const { league, ownTeam, hasBots, nameOf } = useLeague();
  const { act, busy, refusal } = useAct();
  if (!game) {
    return (
      <Panel title={t("next.title")}>
        <p class="hint">{t("next.none")}</p>
      </Panel>
    );
  }
  const { number } = game;
  const isHandedOver = game.handed_over.includes(game.home === ownTeam ? "home" : "away");
  const open = () =>
    act({ act: "open_game", number }, ({ game_id }) => game_id && navigate(ballgamePath(game_id)));
  return (
    <Panel title={t("next.title")}>
      <p class="matchup-line">
        {t("game.at", { away: nameOf(game.away), home: nameOf(game.home) })}
      </p>
      {isHandedOver ? (
        <p class="hint">{t("game.handed_over")}</p>
      ) : (
        <div class="row">
          <Button
            tone="primary"
            disabled={busy || (league.is_advancing && !game.can_open && !game.game_id)}
            onClick={open}
          >
            {t(game.game_id ? "game.resume" : "game.play")}
          </Button>
          {hasBots && (
            <Button disabled={busy} onClick={() => act({ act: "hand_to_bot", number })}>
              {t("game.hand_over")}
            </Button>
          )}
        </div>
      )}
      <Problem refusal={refusal} />
    </Panel>
  );
}
