import { sharedPhrases, translator } from "../../../text";
import { cards } from "./cards";
import { decks } from "./decks";

export const t = translator({ ...sharedPhrases, ...cards, ...decks });
