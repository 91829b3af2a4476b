import { useState } from "preact/hooks";
import { entryFor } from "../games";
import { useHosted } from "../games/hosted";
import { typedName } from "../lib/me";
import { suggestedName, useMe } from "../lib/player";
import { Unfinished } from "../lobby/MyGames";
import { t } from "../text";
import { TextField } from "../ui/fields";
import { Pending } from "../ui/Pending";
import { useTitle } from "../ui/title";
import { Elsewhere } from "./Elsewhere";
import { JoinByCode } from "./JoinByCode";
import { OtherGameBox } from "./OtherGameBox";

export function Home({ query }: { query: URLSearchParams }) {
  const { games, gameTypes } = useHosted();
  const { data: player, refusal, isKnown } = useMe(1);
  const [typed, setTyped] = useState(typedName.get);
  const pseudo = typed ?? player?.pseudo ?? suggestedName();
  const setPseudo = (name: string) => {
    setTyped(name);
    typedName.set(name.trim() || null);
  };
  useTitle(t("home.title"));
  // Unfinished games come first, and would push a button from under a finger if they came late.
  if (isKnown && !player && !refusal) return <Pending />;
  return (
    <>
      <Unfinished games={player?.games_in_progress ?? []} />
      <div class="welcome">
        <div>
          <h1>{t("home.title")}</h1>
          <p>{t("home.promise")}</p>
        </div>
        <div class="newcomer">
          <TextField label={t("name.label")} value={pseudo} onChange={setPseudo} />
          <JoinByCode pseudo={pseudo} />
        </div>
      </div>
      <div class="shelf">
        {games.map(({ Box, names }) => (
          <Box
            key={Object.keys(names).join()}
            pseudo={pseudo}
            query={query}
            gameTypes={gameTypes}
          />
        ))}
        {gameTypes.map((type) => !entryFor(type) && <OtherGameBox key={type} gameType={type} />)}
      </div>
      <Elsewhere />
    </>
  );
}
