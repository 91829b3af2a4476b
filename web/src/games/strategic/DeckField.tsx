import type { DeckList } from "../../../wire";
import { useFetched } from "../../lib/http";
import { Select } from "../../ui/fields";
import { Link } from "../../ui/Link";
import { t } from "./text";

export const USUAL_DECK = 1;

export function useDecks(): DeckList {
  return useFetched<DeckList>("/decks").data ?? { decks: [], own_deck_ids: [] };
}

interface Props {
  list: DeckList;
  deckId: number;
  onChange: (deckId: number) => void;
}

export function DeckField({ list, deckId, onChange }: Props) {
  return (
    <>
      <Select
        label={t("home.deck")}
        value={deckId}
        options={list.decks.map(({ deck_id, name }) => [deck_id, name])}
        onChange={onChange}
      />
      <Link to={`/play/decks/${deckId}`} class="button quiet">
        {t("study.link")}
      </Link>
    </>
  );
}
