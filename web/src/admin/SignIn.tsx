import { useState } from "preact/hooks";
import { get, Refused, useRequest } from "../lib/http";
import { Button } from "../ui/Button";
import { Failure } from "./Failure";
import { say } from "./text";

const FITS_A_HEADER = /^[!-~]+$/;
const WRONG_TOKEN = { code: "unauthorized", reason: "wrong_admin_token", message: "" } as const;

export function SignIn({ onToken }: { onToken: (token: string) => void }) {
  const [typed, setTyped] = useState("");
  const { run, busy, refusal } = useRequest();
  const signIn = (submit: Event) => {
    submit.preventDefault();
    run(async () => {
      const token = typed.trim();
      if (!FITS_A_HEADER.test(token)) throw new Refused(WRONG_TOKEN);
      await get("/admin/rooms?limit=1", token);
      onToken(token);
    });
  };
  return (
    <form class="panel narrow stack" onSubmit={signIn}>
      <h1>{say("title")}</h1>
      <div class="field-and-button">
        <label class="field">
          <span>{say("token")}</span>
          <input
            type="password"
            required
            autocomplete="off"
            aria-describedby="token-hint"
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <Button tone="primary" disabled={busy}>
          {say("sign_in")}
        </Button>
      </div>
      <Failure refusal={refusal} />
      <p id="token-hint" class="hint">
        {say("token.hint")}
      </p>
    </form>
  );
}
