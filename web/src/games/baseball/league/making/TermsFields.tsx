import type { LeagueRules } from "../../../../../wire";
import { formatDuration } from "../../../../text";
import { Checkbox, type Option, Segments, Select } from "../../../../ui/fields";
import { t } from "../../text/league";
import { NumberField } from "../parts";
import type { Terms } from "./terms";

const DAY = 86_400;
const PICK_SECONDS = [15, 30, 60, 120, 600, 3600, DAY / 3, DAY];
const WEEK_SECONDS = [3600, DAY, 3 * DAY, 7 * DAY, 14 * DAY];
const PLAYOFFS = ["", "1", "3", "5", "7", "3,5", "5,7", "7,7", "3,5,7", "5,7,7", "3,5,7,7"];
const COUNTS = [
  "innings",
  "active_players",
  "reserves",
  "starter_rest",
  "relief_games_in_a_row",
  "usage_percent",
  "usage_warning_percent",
  "longest_injury",
  "trade_deadline_percent",
] as const;
const SWITCHES = ["usage", "injuries", "extra_inning_runner"] as const;

interface Props {
  terms: Terms;
  /** Each team's. */
  divisions: (string | null)[];
  onChange: (terms: Terms) => void;
}

export function TermsFields({ terms, divisions, onChange }: Props) {
  const { draft, rules } = terms;
  const change = (some: Partial<Terms>) => onChange({ ...terms, ...some });
  const changeRules = (some: Partial<LeagueRules>) => change({ rules: { ...rules, ...some } });
  const lengthsOf = (playoffs: string) => playoffs.split(",").filter(Boolean).map(Number);
  const possible = PLAYOFFS.filter((one) => 2 ** lengthsOf(one).length <= divisions.length);
  const winners = new Set(divisions).size;
  const places = 2 ** terms.playoffs.length;
  return (
    <>
      <div class="league-fields">
        <NumberField
          label={t("term.weeks")}
          value={terms.weeks}
          onChange={(weeks) => change({ weeks })}
        />
        <NumberField
          label={t("term.games_per_series")}
          value={terms.games_per_series}
          onChange={(games_per_series) => change({ games_per_series })}
        />
        <Select
          label={t("term.playoffs")}
          value={terms.playoffs.join()}
          options={[...new Set([...possible, terms.playoffs.join()])].map((one) => [
            one,
            one ? t("new.best_of", { lengths: lengthsOf(one).join(", ") }) : t("new.no_playoffs"),
          ])}
          onChange={(one) => change({ playoffs: lengthsOf(one) })}
        />
        <Select<number | null>
          label={t("term.week_seconds")}
          value={terms.week_seconds}
          options={[[null, t("new.no_deadline")], ...durations(WEEK_SECONDS, terms.week_seconds)]}
          onChange={(week_seconds) => change({ week_seconds })}
        />
        {draft && (
          <>
            <NumberField
              label={t("term.rounds")}
              value={draft.rounds}
              onChange={(rounds) => change({ draft: { ...draft, rounds } })}
            />
            <Select
              label={t("term.pick_seconds")}
              value={draft.pick_seconds}
              options={durations(PICK_SECONDS, draft.pick_seconds)}
              onChange={(pick_seconds) => change({ draft: { ...draft, pick_seconds } })}
            />
          </>
        )}
      </div>
      <p class="hint">{t("new.games", { count: terms.weeks * terms.games_per_series || 0 })}</p>
      {winners > 1 && divisions.includes(null) && <p class="hint">{t("new.undivided")}</p>}
      {places > 1 && winners > places && (
        <p class="hint">{t("new.few_places", { places, winners })}</p>
      )}
      <details>
        <summary>{t("new.more_rules")}</summary>
        <div class="stack tight">
          {terms.ruleset === "pd" && (
            <Segments
              label={t("setup.mode")}
              value={terms.auto_mode}
              options={[
                [true, t("mode.auto")],
                [false, t("mode.manual")],
              ]}
              onChange={(auto_mode) => change({ auto_mode })}
            />
          )}
          <Segments
            label={t("assistance")}
            value={terms.assistance}
            options={(["full", "odds", "none"] as const).map((help) => [
              help,
              t(`assistance.${help}`),
            ])}
            onChange={(assistance) => change({ assistance })}
          />
          <Checkbox
            checked={terms.designated_hitter}
            onChange={(designated_hitter) => change({ designated_hitter })}
          >
            {t("setup.designated_hitter")}
          </Checkbox>
          {SWITCHES.map((rule) => (
            <Checkbox
              key={rule}
              checked={rules[rule]}
              onChange={(isOn) => changeRules({ [rule]: isOn })}
            >
              {t(`term.${rule}`)}
            </Checkbox>
          ))}
          <div class="league-fields">
            {COUNTS.map((rule) => (
              <NumberField
                key={rule}
                label={t(`term.${rule}`)}
                value={rules[rule]}
                onChange={(count) => changeRules({ [rule]: count })}
              />
            ))}
          </div>
        </div>
      </details>
    </>
  );
}

/** A league that was made through the API may have a length that is not on offer. */
function durations(usual: number[], current: number | null): Option<number>[] {
  const all = [...new Set(current ? [...usual, current] : usual)].sort((a, b) => a - b);
  return all.map((seconds) => [seconds, formatDuration(seconds)]);
}
