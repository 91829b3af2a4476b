import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { NewPlayer, Refusal } from "../../wire";
import { useRequest } from "../lib/http";
import { rename, suggestedName } from "../lib/player";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Problem, TextField } from "../ui/fields";
import { useTitle } from "../ui/title";

interface Props {
  game: string;
  /** The picture on the game's box. */
  lid?: ComponentChildren;
  /** Why the name that this browser had would not do. */
  refusal?: Refusal | null;
  onName: (player: NewPlayer) => void;
  onWatch?: () => void;
}

/** Asks somebody who has followed a link for their name. */
export function Door({ game, lid, refusal, onName, onWatch }: Props) {
  const [pseudo, setPseudo] = useState(suggestedName);
  const request = useRequest();
  useTitle(game);
  const join = (submit: Event) => {
    submit.preventDefault();
    request.run(async () => onName(await rename(pseudo)));
  };
  return (
    <form class="panel narrow stack door" onSubmit={join}>
      {lid}
      <div>
        <p class="eyebrow hint">{game}</p>
        <h1>{t("door.title")}</h1>
      </div>
      <TextField label={t("name.label")} value={pseudo} onChange={setPseudo} />
      <Problem refusal={request.refusal ?? refusal} />
      <div class="row">
        <Button tone="primary" disabled={request.busy}>
          {t("door.join")}
        </Button>
        {onWatch && <Button onClick={onWatch}>{t("room.watch")}</Button>}
      </div>
    </form>
  );
}
