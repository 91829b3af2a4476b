import { useState } from "preact/hooks";
import type { FoundRoom } from "../../wire";
import { entryFor } from "../games";
import { get, useRequest } from "../lib/http";
import { signIn } from "../lib/player";
import { navigate } from "../lib/router";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Problem, TextField } from "../ui/fields";

/** The part of a game's link that names it on this server, with any invite. */
const GAME_PATH = /\/play\/\w+\/([\da-f-]{36}(\?watch)?(#invite=\w+)?|\w+\/[\da-f]{32})/;
const CODE_IN_A_LINK = /\bjoin\/([\w-]+)/i;

/** Whoever was sent a link is as likely to paste it here as to follow it. */
async function pathOf(codeOrLink: string): Promise<string> {
  const linked = codeOrLink.match(GAME_PATH)?.[0];
  if (linked) return linked;
  const code = (codeOrLink.match(CODE_IN_A_LINK)?.[1] ?? codeOrLink).replace(/[^a-z\d]/gi, "");
  // A code may hold dashes, so one stands for a code that has nothing else.
  return (await get<FoundRoom>(`/join/${code || "-"}`)).path;
}

export function JoinByCode({ pseudo }: { pseudo: string }) {
  const [code, setCode] = useState("");
  const request = useRequest();
  const join = (submit: Event) => {
    submit.preventDefault();
    request.run(async () => {
      const path = await pathOf(code);
      await signIn(pseudo);
      const [, , game = ""] = path.split("/");
      if (entryFor(game.toUpperCase())) navigate(path);
      else location.assign(path);
    });
  };
  return (
    <form class="field-and-button join" onSubmit={join}>
      <TextField label={t("code.label")} value={code} onChange={setCode} />
      <Button disabled={request.busy}>{t("code.join")}</Button>
      <Problem refusal={request.refusal} />
    </form>
  );
}
