import { useState } from "preact/hooks";
import type { DeviceLink, ListedGame } from "../../wire";
import { entryFor } from "../games";
import { post, remove, useRequest } from "../lib/http";
import { me } from "../lib/me";
import { rename } from "../lib/player";
import { navigate } from "../lib/router";
import { clearStorage } from "../lib/storage";
import { chooseLanguage, formatDuration, language, t } from "../text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Problem, TextField } from "../ui/fields";
import { ShareLink } from "../ui/ShareLink";

export function Profile({ pseudo, unfinished }: { pseudo: string; unfinished: ListedGame[] }) {
  return (
    <section class="panel stack">
      <Rename first={pseudo} />
      <OtherDevice />
      <Forget unfinished={unfinished} />
    </section>
  );
}

function Rename({ first }: { first: string }) {
  const [pseudo, setPseudo] = useState(first);
  const [saved, setSaved] = useState<string>();
  const request = useRequest();
  const save = (submit: Event) => {
    submit.preventDefault();
    request.run(async () => setSaved((await rename(pseudo)).pseudo));
  };
  return (
    <form class="field-and-button" onSubmit={save}>
      <TextField label={t("name.label")} value={pseudo} onChange={setPseudo} />
      <Button disabled={request.busy}>{t("me.rename")}</Button>
      <Problem refusal={request.refusal} />
      <p class="hint" role="status">
        {saved ? t("me.renamed", { pseudo: saved }) : t("me.rename.hint")}
      </p>
    </form>
  );
}

function OtherDevice() {
  const [link, setLink] = useState<DeviceLink>();
  const request = useRequest();
  const makeLink = () => request.run(async () => setLink(await post("/players/me/link", {})));
  return (
    <div class="stack tight">
      <h2>{t("device.title")}</h2>
      <p class="hint">{t("device.pitch")}</p>
      {link && (
        <ShareLink
          key={link.link_token}
          path={`/play/link#${link.link_token}`}
          label={t("device.link")}
          note={t("device.warning", { time: formatDuration(link.expires_in_seconds) })}
        />
      )}
      <Problem refusal={request.refusal} />
      <div class="row">
        <Button disabled={request.busy} onClick={makeLink}>
          {t(link ? "device.make_another" : "device.make")}
        </Button>
      </div>
    </div>
  );
}

function leaveAll(games: ListedGame[]) {
  const player = me.get();
  return Promise.all(
    games.map((game) => player && entryFor(game.game_type)?.leave?.(game, player)),
  );
}

function Forget({ unfinished }: { unfinished: ListedGame[] }) {
  const request = useRequest();
  const forget = () =>
    request.run(async () => {
      await leaveAll(unfinished);
      await remove("/players/me");
      clearStorage();
      chooseLanguage(language());
      navigate("/", { replace: true });
    });
  return (
    <div>
      <Confirm label={t("me.forget")} question={t("me.forget.question")} onConfirm={forget} />
      <Problem refusal={request.refusal} />
    </div>
  );
}
