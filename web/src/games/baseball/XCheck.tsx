import type { XCheckDetails } from "../../../wire";
import { Die } from "../../ui/Die";
import { positionName } from "./terms";
import { t } from "./text";

export function XCheck({ details }: { details: XCheckDetails }) {
  const { base_result, converted_result, error_result } = details;
  const conversion = converted_result === base_result ? "unchanged" : converted_result;
  const steps = [
    ["base", base_result, t(`x.${base_result}`)],
    ["converted", converted_result, t(`x.${conversion}`)],
    ["error", error_result, t(`x.${error_result}`)],
    ["final", t(`outcome.${details.final_outcome}`), ""],
  ] as const;
  return (
    <section class="panel x-check stack tight" aria-label={t("outcome.x_check")}>
      <header>
        <div>
          <p class="eyebrow hint">
            {t("outcome.x_check")} · {positionName(details.position)}
          </p>
          <h2>{details.defender_name}</h2>
        </div>
        <div class="dice">
          <Die kind="d20" value={details.d20_roll} />
          <p>
            {t("rating.range")} <b>{details.defender_range}</b>
          </p>
          <Die kind="3d6" value={details.d6_roll} />
          <p>
            {t("rating.error")} <b>{details.defender_error_rating}</b>
          </p>
        </div>
      </header>
      <ol>
        {steps.map(([step, result, meaning]) => (
          <li key={step} data-step={step} data-error={step === "error" ? error_result : undefined}>
            <small>{t(`x.${step}`)}</small> <b>{result}</b> <span>{meaning}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
