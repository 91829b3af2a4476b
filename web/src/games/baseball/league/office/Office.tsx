import { useState } from "preact/hooks";
import type { WebhookRequest } from "../../../../../wire";
import { post, remove, useRequest } from "../../../../lib/http";
import { navigate } from "../../../../lib/router";
import { Button } from "../../../../ui/Button";
import { Confirm } from "../../../../ui/Confirm";
import { Problem, TextField } from "../../../../ui/fields";
import { ShareLink } from "../../../../ui/ShareLink";
import { t } from "../../text/league";
import { invitesOf } from "../api";
import { useAct, useLeague } from "../context";
import { TermsFields } from "../making/TermsFields";
import { type Terms, toRequest } from "../making/terms";
import { Panel, submitting } from "../parts";
import { NextSeason } from "../season/NextSeason";
import { Managers } from "./Managers";

export function Office() {
  const { league, isCommissioner } = useLeague();
  return (
    <div class="league-columns">
      <Managers />
      <div class="stack">
        {isCommissioner && league.status === "forming" && <Rules />}
        {isCommissioner && <News />}
        <TheLeague />
      </div>
    </div>
  );
}

function Rules() {
  const { league } = useLeague();
  const { act, busy, refusal } = useAct();
  const [terms, setTerms] = useState<Terms>(league.terms);
  const [saved, setSaved] = useState<Terms>();
  const save = () => act({ act: "change_terms", terms: toRequest(terms) }, () => setSaved(terms));
  return (
    <Panel title={t("office.terms")}>
      <form class="stack tight" onSubmit={submitting(save)}>
        <TextField
          label={t("term.name")}
          value={terms.name}
          onChange={(name) => setTerms({ ...terms, name })}
        />
        <TermsFields
          terms={terms}
          divisions={league.teams.map(({ division }) => division)}
          onChange={setTerms}
        />
        <Problem refusal={refusal} />
        <Button disabled={busy}>{t("office.terms.save")}</Button>
        <p class="receipt" role="status">
          {saved === terms && t("saved")}
        </p>
      </form>
    </Panel>
  );
}

function News() {
  const { league, routeAt } = useLeague();
  const { change, busy, refusal } = useAct();
  const [address, setAddress] = useState("");
  const set = (url: string | null) =>
    change(async () => {
      await post<WebhookRequest, unknown>(routeAt("/webhook"), { url });
      setAddress("");
    });
  return (
    <Panel title={t("office.news")}>
      <p class="hint" role="status">
        {t(league.has_webhook ? "office.webhook.on" : "office.webhook.off")}
      </p>
      <form class="stack tight" onSubmit={submitting(() => set(address))}>
        <TextField label={t("office.webhook")} value={address} onChange={setAddress} />
        <Problem refusal={refusal} />
        <div class="row">
          <Button disabled={busy}>{t("office.webhook.set")}</Button>
          {league.has_webhook && (
            <Button disabled={busy} onClick={() => set(null)}>
              {t("office.webhook.stop")}
            </Button>
          )}
        </div>
      </form>
    </Panel>
  );
}

function TheLeague() {
  const { league, pageAt, routeAt } = useLeague();
  const deleting = useRequest();
  const erase = async () => {
    await remove(routeAt(""));
    invitesOf(league.id).set(null);
    navigate("/play/leagues", { replace: true });
  };
  return (
    <Panel title={league.name}>
      <ShareLink path={pageAt("")} label={t("office.watch")} />
      <Problem refusal={deleting.refusal} />
      <div class="row">
        <NextSeason />
        <Confirm
          label={t("office.delete")}
          question={t("office.delete.question")}
          onConfirm={() => deleting.run(erase)}
        />
      </div>
    </Panel>
  );
}
