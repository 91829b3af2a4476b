import type { XCheckDetails } from "../../wire";
import { t } from "../text";
import { Die } from "../ui/Die";

export function XCheck({ details }: { details: XCheckDetails }) {
  const { defender_range, defender_error_rating, error_result } = details;
  const steps = [
    ["base", details.base_result],
    ["converted", details.converted_result],
    ["error", error_result],
    ["final", t(`outcome.${details.final_outcome}`)],
  ] as const;
  return (
    <section class="panel x-check stack tight" aria-label={t("outcome.x_check")}>
      <header>
        <div>
          <p class="eyebrow hint">
            {t("outcome.x_check")} · {details.position}
          </p>
          <h2>{details.defender_name}</h2>
          <p class="hint">
            {t("x.ratings", { range: defender_range, error: defender_error_rating })}
          </p>
        </div>
        <div class="dice">
          <Die kind="d20" value={details.d20_roll} />
          <Die kind="3d6" value={details.d6_roll} />
        </div>
      </header>
      <ol>
        {steps.map(([step, result]) => (
          <li key={step} data-error={step === "error" ? error_result : undefined}>
            <small>{t(`x.${step}`)}</small> <b>{result}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
