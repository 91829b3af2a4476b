import { useState } from "preact/hooks";
import type { WholeDeck } from "../../../wire";
import { useFetched } from "../../lib/http";
import { language } from "../../text";
import { Button } from "../../ui/Button";
import { Checkbox, Select } from "../../ui/fields";
import { Link } from "../../ui/Link";
import { Pending } from "../../ui/Pending";
import { useTitle } from "../../ui/title";
import { RankedCard } from "./RankedCard";
import { t } from "./text";

const CARDS_AT_A_TIME = 200;

/** Every card of a deck, by one indicator at a time. */
export function Study({ deckId }: { deckId: string }) {
  const { data: deck, refusal } = useFetched<WholeDeck>(`/decks/${deckId}`);
  const [place, setPlace] = useState(0);
  /** Null while no value is hidden. */
  const [uncovered, setUncovered] = useState<string[] | null>(null);
  const [shown, setShown] = useState(CARDS_AT_A_TIME);
  useTitle(deck?.name ?? t("study.link"));
  const indicator = deck?.indicators[place];
  if (!deck || !indicator) return <Pending refusal={refusal} />;

  const cards = ranked(deck, place);
  // In the order of their values, they would give themselves away.
  if (uncovered) cards.sort((a, b) => a.card.name.localeCompare(b.card.name, language()));
  const coverOf = (name: string) =>
    uncovered &&
    !uncovered.includes(name) && (
      <button
        type="button"
        class="button quiet"
        aria-label={t("study.show_for", { card: name })}
        onClick={() => setUncovered([...uncovered, name])}
      >
        {t("study.show")}
      </button>
    );
  return (
    <section class="panel narrow stack">
      <h1>{deck.name}</h1>
      <Select
        label={t("study.indicator")}
        value={place}
        options={deck.indicators.map(({ name }, index) => [index, name])}
        onChange={(next) => {
          setPlace(next);
          setUncovered(uncovered && []);
        }}
      />
      <Checkbox checked={uncovered !== null} onChange={(hides) => setUncovered(hides ? [] : null)}>
        {t("study.hide")}
      </Checkbox>
      <Link to={`/?deck=${deck.deck_id}`} class="button primary">
        {t("study.play")}
      </Link>
      <ol class="ranked-cards">
        {cards.slice(0, shown).map((one) => (
          <RankedCard
            key={one.card.name}
            {...one}
            indicator={indicator}
            cover={coverOf(one.card.name)}
          />
        ))}
      </ol>
      {shown < cards.length && (
        <Button onClick={() => setShown(shown + CARDS_AT_A_TIME)}>{t("study.more")}</Button>
      )}
      <p class="hint">{deck.credit}</p>
    </section>
  );
}

/** The highest first. Equal values share a rank. */
function ranked({ cards }: WholeDeck, place: number) {
  const all = cards.flatMap((card) =>
    card.facts.slice(place, place + 1).map((fact) => ({ card, fact, rank: 0 })),
  );
  all.sort((a, b) => b.fact.value - a.fact.value);
  all.forEach((one, index) => {
    const above = all[index - 1];
    one.rank = above?.fact.value === one.fact.value ? above.rank : index + 1;
  });
  return all;
}
