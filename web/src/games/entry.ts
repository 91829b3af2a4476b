import type { ComponentType, VNode } from "preact";
import type { ListedGame, NewPlayer } from "../../wire";
import type { RefusalWordings } from "../text";
import type { Drawing } from "../ui/Icon";

/** All that the rest of the client knows of a game. Words are functions, as the language can change. */
export interface GameEntry {
  /** The name of each `game_type` that it plays. */
  names: Record<string, () => string>;
  icon: Drawing;
  refusals: RefusalWordings;
  /** On the home page. */
  Box: ComponentType<BoxProps>;
  /** Its pages that the home page leads to. */
  links: HomeLink[];
  /** The screen at an address under `/play/`, if that is one of this game's. */
  screen(address: URL): VNode | undefined;
  /** Without it, a party does not offer the game. */
  party?: {
    usualOptions: PartyOptionsProps["options"];
    Options: ComponentType<PartyOptionsProps>;
    Table: ComponentType<PartyTableProps>;
  };
  /** Above every screen of the site. */
  Bar?: ComponentType;
  /** On "My games": what the player is part of besides single games, if anything. */
  Memberships?: ComponentType;
  /** Gives up a seat that the server would leave to a player who is being forgotten. */
  leave?(game: ListedGame, player: NewPlayer): Promise<void>;
}

export interface BoxProps {
  pseudo: string;
  /** The home page's own. */
  query: URLSearchParams;
  /** Those that the server hosts, of any game. */
  gameTypes: string[];
}

export interface HomeLink {
  to: string;
  icon: Drawing;
  title(): string;
  hint(): string;
}

export interface PartyOptionsProps {
  options: Record<string, unknown>;
  onChange: (options: Record<string, unknown>) => void;
}

export interface PartyTableProps {
  gameType: string;
  roomId: string;
  player: NewPlayer;
  /** As the party has it now: the host may have changed it since the table was made. */
  nameOf(playerId: number): string;
}
