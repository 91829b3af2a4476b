import { useState } from "preact/hooks";
import type { BotLevel, CardMode, CardVariant } from "../../../wire";
import { useRequest } from "../../lib/http";
import { asRequested, TermsFields, USUAL_TERMS } from "../../room/Terms";
import { BotLevelField } from "../../ui/BotLevelField";
import { Button } from "../../ui/Button";
import { Controls } from "../../ui/Controls";
import { Problem, Segments } from "../../ui/fields";
import type { BoxProps } from "../entry";
import { CardsLid } from "./CardsLid";
import { DeckField, USUAL_DECK, useDecks } from "./DeckField";
import { DailyButton } from "./daily/DailyButton";
import { CARD_VARIANTS } from "./protocol";
import { startCardGame } from "./start";
import { lastTable } from "./table";
import { t } from "./text";

export function CardsBox({ pseudo, query, gameTypes }: BoxProps) {
  /** The deck to begin with, or 0 for the usual one. */
  const deckId = Number(query.get("deck"));
  const decks = useDecks();
  const [last] = useState(() => lastTable.get() ?? {});
  const [chosenDeck, setDeck] = useState(deckId || undefined);
  const lastDeck = decks.decks.find(({ deck_id }) => deck_id === last.deck_id)?.deck_id;
  const deck = chosenDeck ?? lastDeck ?? USUAL_DECK;
  const isOwn = decks.own_deck_ids.includes(deck);
  const variants = CARD_VARIANTS.filter((one) => gameTypes.includes(one.toUpperCase()));
  const [chosen, setVariant] = useState<CardVariant>();
  const variant = chosen ?? variants[0] ?? "super_strategic";
  const [level, setLevel] = useState<BotLevel>("normal");
  const [seats, setSeats] = useState(last.max_players ?? 2);
  const [terms, setTerms] = useState({
    rated: last.rated ?? USUAL_TERMS.rated,
    listed: last.listed ?? USUAL_TERMS.listed,
  });
  const request = useRequest();
  const start = (mode: CardMode) => () =>
    request.run(() =>
      startCardGame(pseudo, variant, {
        ...(mode === "private" && {
          ...last,
          listed: undefined,
          rated: undefined,
          spectators: terms.listed || last.spectators,
        }),
        mode,
        deck_id: deck,
        max_players: seats,
        bot_level: level,
        ...(mode === "random" || isOwn ? {} : asRequested(terms)),
      }),
    );
  return (
    <section class="panel game-box stack" aria-labelledby="cards-title">
      <CardsLid />
      <div>
        <h2 id="cards-title">{t(`variant.${variant}`)}</h2>
        <p>{t(`variant.${variant}.pitch`)}</p>
      </div>
      <Controls busy={request.busy} step="" class="stack tight">
        <div class="main-actions">
          <Button tone="primary" onClick={start("solo")}>
            {t("home.bot")}
          </Button>
          <Button onClick={start("private")}>{t("home.friend")}</Button>
          <Button tone="quiet" onClick={start("tutorial")}>
            {t("home.tutorial")}
          </Button>
          <Button tone="quiet" disabled={isOwn} onClick={start("random")}>
            {t("home.random")}
          </Button>
          <DailyButton pseudo={pseudo} variant={variant} run={request.run} />
        </div>
        <Problem refusal={request.refusal} />
        <details open={deckId > 0}>
          <summary>{t("home.options")}</summary>
          <div class="stack tight">
            <DeckField list={decks} deckId={deck} onChange={setDeck} />
            <Segments
              label={t("home.variant")}
              value={variant}
              options={variants.map((one) => [one, t(`variant.${one}`)])}
              onChange={setVariant}
            />
            <BotLevelField value={level} onChange={setLevel} />
            <Segments
              label={t("home.seats")}
              value={seats}
              options={[2, 3, 4].map((count) => [count, String(count)])}
              onChange={setSeats}
            />
            {!isOwn && <TermsFields terms={terms} onChange={setTerms} />}
          </div>
        </details>
      </Controls>
    </section>
  );
}
