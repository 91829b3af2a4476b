import "./styles/index.css";
import type { GameEntry } from "../entry";
import { PartyOptions, PartyTable, USUAL_AT_A_PARTY } from "./AtParty";
import { CardRoom } from "./CardRoom";
import { CardsBox } from "./CardsBox";
import { ChallengePage } from "./Challenge";
import { HeldSeat } from "./HeldSeat";
import { leaveGame } from "./leave";
import { CARD_VARIANTS } from "./protocol";
import { Study } from "./Study";
import { t } from "./text";
import { reasons } from "./text/reasons";
import { Decks } from "./uploads/Decks";

const CARDS = "M4 7h12v14H4zM8 7V3h12v14h-4";

const variantCalled = (name?: string) => CARD_VARIANTS.find((variant) => variant === name);

export const strategic: GameEntry = {
  names: {
    SUPER_STRATEGIC: () => t("variant.super_strategic"),
    STRATEGIC: () => t("variant.strategic"),
  },
  icon: { path: CARDS, colour: "lilac" },
  refusals: { reasons },
  Box: CardsBox,
  party: { usualOptions: USUAL_AT_A_PARTY, Options: PartyOptions, Table: PartyTable },
  links: [
    {
      to: "/play/decks",
      icon: { path: `${CARDS}M10 11v6M7 14h6`, colour: "lilac" },
      title: () => t("decks.title"),
      hint: () => t("home.decks"),
    },
  ],
  screen({ pathname, searchParams: query }) {
    if (pathname === "/play/decks") return <Decks />;
    const [, , game, roomId, challengeId] = pathname.split("/");
    if (game === "decks" && roomId) return <Study deckId={roomId} />;
    const variant = variantCalled(game);
    if (!variant || !roomId) return undefined;
    if (roomId === "challenge" && challengeId)
      return <ChallengePage variant={variant} id={challengeId} />;
    return <CardRoom variant={variant} roomId={roomId} watching={query.has("watch")} />;
  },
  Bar: HeldSeat,
  // The server leaves a card game to any tab that still has it open.
  async leave({ game_type, room_id, status }, player) {
    const variant = variantCalled(game_type.toLowerCase());
    if (variant && status === "active") await leaveGame(variant, room_id, player);
  },
};
