import { useState } from "preact/hooks";
import { suggestedName } from "../lib/player";
import { t } from "../text";
import { TextField } from "../ui/fields";
import { useTitle } from "../ui/title";
import { BaseballBox } from "./BaseballBox";
import { CardsBox } from "./CardsBox";

export function Home() {
  const [pseudo, setPseudo] = useState(suggestedName);
  useTitle(t("home.title"));
  return (
    <>
      <div class="welcome">
        <div>
          <h1>{t("home.title")}</h1>
          <p>{t("home.promise")}</p>
        </div>
        <TextField label={t("name.label")} value={pseudo} onChange={setPseudo} />
      </div>
      <div class="shelf">
        <CardsBox pseudo={pseudo} />
        <BaseballBox pseudo={pseudo} />
      </div>
    </>
  );
}
