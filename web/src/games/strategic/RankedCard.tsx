import type { ComponentChildren } from "preact";
import type { Fact, IndicatorView } from "../../../wire";
import { aboutFact, formatValue } from "./Contest";
import { t } from "./text";

interface Props {
  card: { name: string; symbol?: string };
  fact: Fact;
  indicator: IndicatorView;
  rank: number;
  played?: boolean;
  /** What stands in place of the value and its rank, while they are hidden. */
  cover?: ComponentChildren;
}

/** An item of a list of class `ranked-cards`. */
export function RankedCard({ card, fact, indicator, rank, played, cover }: Props) {
  return (
    <li data-played={played}>
      <span>{!cover && `${rank}.`}</span>
      <span>
        <span aria-hidden="true">{card.symbol}</span> <b>{card.name}</b>{" "}
        {played && <span class="tag">{t("review.played")}</span>}
      </span>
      <span>{cover || formatValue(fact.value, indicator)}</span>
      {!cover && aboutFact(fact) && <small>{aboutFact(fact)}</small>}
    </li>
  );
}
