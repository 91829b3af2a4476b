import { TermsFields } from "../../../room/Terms";
import { formatNumber } from "../../../text";
import { Select } from "../../../ui/fields";
import { t } from "../text";
import type { Plan } from "./plan";

export function HouseRules({
  plan,
  onChange,
}: {
  plan: Plan;
  onChange: (to: Partial<Plan>) => void;
}) {
  const duration = (count: number, unit: "second" | "minute" | "hour") =>
    formatNumber(count, { style: "unit", unit, unitDisplay: "long" });
  return (
    <details>
      <summary>{t("setup.rules")}</summary>
      <div class="halves">
        {(["designated_hitter", "extra_inning_runner"] as const).map((rule) => (
          <Select
            key={rule}
            label={t(`setup.${rule}`)}
            value={plan.rules[rule]}
            options={[
              [undefined, t("setup.as_the_season")],
              [true, t("setup.yes")],
              [false, t("setup.no")],
            ]}
            onChange={(isUsed) => onChange({ rules: { ...plan.rules, [rule]: isUsed } })}
          />
        ))}
        {plan.opponent !== "nobody" && (
          <Select
            label={t("setup.clock")}
            value={plan.rules.decision_seconds}
            options={[
              [undefined, t("setup.no_clock")],
              ...[15, 30, 60].map((seconds) => [seconds, duration(seconds, "second")] as const),
            ]}
            onChange={(decision_seconds) =>
              onChange({ rules: { ...plan.rules, decision_seconds } })
            }
          />
        )}
        {plan.opponent === "friend" && (
          <Select
            label={t("setup.forfeit")}
            value={plan.rules.forfeit_minutes}
            options={[
              [10, duration(10, "minute")],
              [60, duration(1, "hour")],
              [undefined, duration(24, "hour")],
            ]}
            onChange={(forfeit_minutes) => onChange({ rules: { ...plan.rules, forfeit_minutes } })}
          />
        )}
      </div>
      {plan.opponent !== "nobody" && (
        <TermsFields terms={plan.terms} onChange={(terms) => onChange({ terms })} />
      )}
    </details>
  );
}
