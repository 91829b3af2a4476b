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
      <Problem refusal={refusal} />
      <div class="row">
        <Button tone="primary" disabled={busy}>
          {t("result.save")}
        </Button>
        <Button onClick={onClose}>{t("cancel")}</Button>
      </div>
      <div class="row">
        {SIDES.map((loser) => (
          <Button
            key={loser}
            tone="quiet"
            disabled={busy}
            onClick={() => act({ act: "forfeit", number, loser }, onClose)}
          >
            {t("result.forfeit", { team: nameOf(game[loser]) })}
          </Button>
        ))}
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
