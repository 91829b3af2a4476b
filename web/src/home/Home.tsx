import { useState } from "preact/hooks";
import { suggestedName, useMe } from "../lib/player";
import { Unfinished } from "../lobby/MyGames";
import { t } from "../text";
import { TextField } from "../ui/fields";
import { useTitle } from "../ui/title";
import { BaseballBox } from "./BaseballBox";
import { CardsBox } from "./CardsBox";
import { Elsewhere } from "./Elsewhere";
import { JoinByCode } from "./JoinByCode";

export function Home({ deckId }: { deckId: number }) {
  const { data: player } = useMe(1);
  const [suggestion] = useState(suggestedName);
  const [typed, setPseudo] = useState<string>();
  const pseudo = typed ?? player?.pseudo ?? suggestion;
  useTitle(t("home.title"));
  return (
    <>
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
        <CardsBox pseudo={pseudo} deckId={deckId} />
        <BaseballBox pseudo={pseudo} />
      </div>
      <Unfinished games={player?.games_in_progress ?? []} />
      <Elsewhere />
    </>
  );
}
