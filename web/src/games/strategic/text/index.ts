import { sharedPhrases, translator } from "../../../text";
import { cards } from "./cards";
import { decks } from "./decks";
import { evening } from "./evening";

export const t = translator({ ...sharedPhrases, ...cards, ...decks, ...evening });
