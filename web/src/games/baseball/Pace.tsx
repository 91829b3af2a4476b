import type { BaseballSpeed, EndOf } from "../../../wire";
import { Button } from "../../ui/Button";
import { Controls } from "../../ui/Controls";
import { Segments } from "../../ui/fields";
import type { Seat } from "./game";
import { t } from "./text";
import { usualSpeed } from "./usualSpeed";

const SPEEDS: BaseballSpeed[] = ["slow", "normal", "fast"];
const ENDS: EndOf[] = ["half_inning", "game"];

/** For the one person in a game, or the host of one between bots. */
export function Pace({ game, busy, send }: Seat) {
  const { pace, side, assistance, awaiting } = game;
  const role = side ? "coach" : "host";
  const isReadingACard = awaiting?.decision === "outcome";
  const leaveUntil = (until?: EndOf) => send({ event: "leave_to_coach", until });
  return (
    // Not disabled while a command is on its way, which would take the focus from the speeds.
    <Controls busy={false} step="" class="panel stack tight pace" label={t("pace")}>
      <Segments
        label={t("pace.speed")}
        value={pace.speed}
        options={SPEEDS.map((speed) => [speed, t(`pace.${speed}`)])}
        onChange={(speed) => {
          usualSpeed.set(speed);
          send({ event: "set_speed", speed });
        }}
      />
      {(!side || assistance === "full") && (
        <fieldset class="field" disabled={busy || isReadingACard}>
          <legend>{t(`pace.${role}`)}</legend>
          <div class="ends">
            {ENDS.map((end) => (
              <button
                key={end}
                type="button"
                class="button plain"
                aria-pressed={pace.coach_until === end}
                onClick={() => leaveUntil(pace.coach_until === end ? undefined : end)}
              >
                {t(`pace.${end}`)}
              </button>
            ))}
          </div>
          {pace.coach_until && (
            <Button tone="quiet" onClick={() => leaveUntil()}>
              {t(`pace.${role}.stop`)}
            </Button>
          )}
        </fieldset>
      )}
    </Controls>
  );
}
