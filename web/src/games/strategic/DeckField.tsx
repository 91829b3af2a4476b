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
  /** Where a link would lead the host away from their seat. */
  isInARoom?: boolean;
  onChange: (deckId: number) => void;
}

export function DeckField({ list, deckId, isInARoom, onChange }: Props) {
  return (
    <>
      <Select
        label={t("home.deck")}
        value={deckId}
        options={list.decks.map(({ deck_id, name }) => [deck_id, name])}
        onChange={onChange}
      />
      {!isInARoom && (
        <Link to={`/play/decks/${deckId}`} class="button quiet">
          {t("study.link")}
        </Link>
      )}
    </>
  );
}
