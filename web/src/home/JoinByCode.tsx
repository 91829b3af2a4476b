import { useState } from "preact/hooks";
import type { FoundRoom } from "../../wire";
import { get, useRequest } from "../lib/http";
import { signIn } from "../lib/player";
import { navigate } from "../lib/router";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Problem, TextField } from "../ui/fields";

export function JoinByCode({ pseudo }: { pseudo: string }) {
  const [code, setCode] = useState("");
  const request = useRequest();
  const join = (submit: Event) => {
    submit.preventDefault();
    request.run(async () => {
      const { path } = await get<FoundRoom>(`/join/${code.replace(/[^a-z\d]/gi, "")}`);
      await signIn(pseudo);
      navigate(path);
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
