import { useState } from "preact/hooks";
import { remove, useRequest } from "../lib/http";
import { navigate } from "../lib/router";
import { language } from "../text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Checkbox, Problem, Select, TextField } from "../ui/fields";
import { type Hosting, partyPath } from "./protocol";
import { t } from "./text";

export function HostControls(hosting: Hosting) {
  const { party, send } = hosting;
  const request = useRequest();
  const erase = () =>
    request.run(async () => {
      await remove(`/parties/${party.room_id}`);
      navigate("/", { replace: true });
    });
  return (
    <section class="panel stack tight host-controls" aria-label={t("controls")}>
      {party.status !== "finished" && <Settings {...hosting} />}
      <div class="row">
        {party.status === "playing" && (
          <>
            <Button onClick={() => send({ event: "pause_party", paused: !party.is_paused })}>
              {t(party.is_paused ? "resume" : "pause")}
            </Button>
            <Confirm
              label={t("end")}
              question={t("end.question")}
              onConfirm={() => send({ event: "end_party" })}
            />
          </>
        )}
        <Confirm label={t("delete")} question={t("delete.question")} onConfirm={erase} />
      </div>
      <Problem refusal={request.refusal} />
    </section>
  );
}

function Settings(hosting: Hosting) {
  const { party, send } = hosting;
  const plays = party.members.some(({ player_id }) => player_id === party.player_id);
  return (
    <>
      <Checkbox
        checked={party.gives_out_names}
        onChange={(is_on) => send({ event: "give_out_names", is_on })}
      >
        {t("give_names")}
      </Checkbox>
      <Checkbox checked={plays} onChange={(is_on) => send({ event: "host_plays", is_on })}>
        {t("host_plays")}
      </Checkbox>
      {plays && (
        <a
          class="button plain"
          href={`${partyPath(party.room_id)}?table`}
          target="_blank"
          rel="noreferrer"
        >
          {t("own_table")}
        </a>
      )}
      {party.members.length > 0 && <Somebody {...hosting} />}
    </>
  );
}

function Somebody({ party, send }: Hosting) {
  const [chosen, setChosen] = useState<number>();
  const [pseudo, setPseudo] = useState("");
  const members = party.members.toSorted((a, b) => a.pseudo.localeCompare(b.pseudo, language()));
  const member = members.find(({ player_id }) => player_id === chosen);
  const rename = (submit: Event) => {
    submit.preventDefault();
    if (member) send({ event: "rename_member", player_id: member.player_id, pseudo });
  };
  return (
    <details>
      <summary>{t("somebody")}</summary>
      <form class="stack tight" onSubmit={rename}>
        <Select
          label={t("somebody.who")}
          value={member?.player_id}
          options={[
            [undefined, "—"],
            ...members.map(({ player_id, pseudo }) => [player_id, pseudo] as const),
          ]}
          onChange={setChosen}
        />
        {member && (
          <>
            <TextField label={t("somebody.name")} value={pseudo} onChange={setPseudo} />
            <div class="row">
              <Button>{t("rename")}</Button>
              <Confirm
                label={t("remove")}
                question={t("remove.question", { who: member.pseudo })}
                onConfirm={() => send({ event: "remove_member", player_id: member.player_id })}
              />
            </div>
          </>
        )}
      </form>
    </details>
  );
}
