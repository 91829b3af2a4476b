import { useEffect, useRef, useState } from "preact/hooks";
import type { ScheduledGame } from "../../../../../wire";
import { Button } from "../../../../ui/Button";
import { Confirm } from "../../../../ui/Confirm";
import { Problem } from "../../../../ui/fields";
import { SIDES } from "../../game";
import { t } from "../../text/league";
import { useAct, useLeague } from "../context";
import { NumberField, submitting } from "../parts";

export function ResultForm({ game, onClose }: { game: ScheduledGame; onClose: () => void }) {
  const { nameOf } = useLeague();
  const { act, busy, refusal } = useAct();
  const [score, setScore] = useState({
    away: game.away_score ?? NaN,
    home: game.home_score ?? NaN,
  });
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector("input")?.select(), []);
  const { number } = game;
  // A score can be entered again, but a game that was played here cannot be brought back.
  const loss = game.game_id && t(game.winner ? "result.replaces" : "result.interrupts");
  const save = () =>
    act({ act: "enter_result", number, away_score: score.away, home_score: score.home }, onClose);
  return (
    <form ref={form} class="stack tight result-form" onSubmit={submitting(save)}>
      <div class="league-fields">
        {SIDES.map((side) => (
          <NumberField
            key={side}
            label={nameOf(game[side])}
            value={score[side]}
            onChange={(runs) => setScore((now) => ({ ...now, [side]: runs }))}
          />
        ))}
      </div>
      {loss && <p class="hint">{loss}</p>}
      <Problem refusal={refusal} />
      <div class="row">
        <Button tone="primary" disabled={busy}>
          {t("result.save")}
        </Button>
        <Button onClick={onClose}>{t("cancel")}</Button>
      </div>
      <div class="row">
        {SIDES.map((loser) => {
          const label = t("result.forfeit", { team: nameOf(game[loser]) });
          const forfeit = () => act({ act: "forfeit", number, loser }, onClose);
          return loss ? (
            <Confirm key={loser} label={label} question={loss} onConfirm={forfeit} />
          ) : (
            <Button key={loser} tone="quiet" disabled={busy} onClick={forfeit}>
              {label}
            </Button>
          );
        })}
        {game.winner && (
          <Confirm
            label={t("result.void")}
            question={t("result.void.question")}
            onConfirm={() => act({ act: "void_result", number }, onClose)}
          />
        )}
      </div>
    </form>
  );
}
