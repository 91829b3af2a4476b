// Which games the server hosts.

import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { GameTypes } from "../../wire";
import { useFetched } from "../lib/http";
import { stored } from "../lib/storage";
import { entryFor, GAMES } from ".";

const USUAL = GAMES.flatMap(({ names }) => Object.keys(names));

/** The server's last answer, where it was not the usual one. */
const unusual = stored<string[]>("game-types");

interface Hosting {
  gameTypes: string[];
  /** The server has yet to answer. */
  isGuess: boolean;
}

export const Hosted = createContext<Hosting>({ gameTypes: USUAL, isGuess: true });

/** No screen waits for the answer: until it comes, the last one stands, or else the usual one. */
export function useServersGameTypes(): Hosting {
  const { data } = useFetched<GameTypes>("/game_types");
  const listed = data?.game_types.map(({ game_type }) => game_type);
  const types = listed && [
    ...USUAL.filter((type) => listed.includes(type)),
    ...listed.filter((type) => !entryFor(type)),
  ];
  useEffect(() => {
    if (types) unusual.set(types.join() === USUAL.join() ? null : types);
  }, [data]);
  return { gameTypes: types ?? unusual.get() ?? USUAL, isGuess: !types };
}

export function useHosted() {
  const { gameTypes, isGuess } = useContext(Hosted);
  const games = GAMES.filter(({ names }) => gameTypes.some((type) => type in names));
  return { gameTypes, games, isGuess };
}
