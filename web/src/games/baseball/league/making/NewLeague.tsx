import { useState } from "preact/hooks";
import type { TeamList } from "../../../../../wire";
import { useFetched, useRequest } from "../../../../lib/http";
import { suggestedName } from "../../../../lib/player";
import { navigate } from "../../../../lib/router";
import { stored } from "../../../../lib/storage";
import { Button } from "../../../../ui/Button";
import { type Option, Problem, Segments, Select, TextField } from "../../../../ui/fields";
import { Pending } from "../../../../ui/Pending";
import { useTitle } from "../../../../ui/title";
import { leaguePath } from "../../passes";
import { SAVED_TEAMS } from "../../setup/teams";
import { t } from "../../text/league";
import { createLeague } from "../api";
import { Panel, submitting } from "../parts";
import { Entries, type Entry, type Kind, named } from "./Entries";
import { TermsFields } from "./TermsFields";
import { type Terms, toRequest, USUAL_TERMS } from "./terms";

const KINDS: Kind[] = ["teams", "draft", "paper"];

interface Plan {
  kind: Kind;
  terms: Terms;
  /** Each kind has its own, so that a look at another loses nothing. */
  entries: Record<Kind, Entry[]>;
  ownTeam: number | null;
}

/** So that what has been typed outlasts a reload, or a change of language. */
const unfinished = stored<Plan>("new-league", "sessionStorage");

function firstPlan(): Plan {
  const entries = { teams: [], draft: [1, 2, 3, 4].map(named), paper: [] };
  return unfinished.get() ?? { kind: "teams", terms: USUAL_TERMS, entries, ownTeam: 0 };
}

const divisionOf = ({ division }: Entry) => division.trim() || null;

export function NewLeague() {
  const { data: saved, refusal } = useFetched<TeamList>(SAVED_TEAMS);
  const [plan, setPlan] = useState(firstPlan);
  const [pseudo, setPseudo] = useState(suggestedName);
  const request = useRequest();
  useTitle(t("new.title"));
  if (!saved) return <Pending refusal={refusal} />;

  const change = (some: Partial<Plan>) => {
    unfinished.set({ ...plan, ...some });
    setPlan({ ...plan, ...some });
  };
  const { kind, terms } = plan;
  const { draft } = terms;
  const entries = plan.entries[kind];
  const ownTeam = plan.ownTeam !== null && plan.ownTeam < entries.length ? plan.ownTeam : null;
  const changeKind = (to: Kind) =>
    change({
      kind: to,
      terms: {
        ...terms,
        ruleset: to === "paper" ? "sba" : "pd",
        auto_mode: to !== "paper",
        // On paper none is drawn: this only lets a manager report what the cards say.
        rules: {
          ...terms.rules,
          injuries: to === "paper" || (kind !== "paper" && terms.rules.injuries),
        },
        draft:
          to === "draft" ? { season: saved.seasons[0] ?? 0, rounds: 32, pick_seconds: 120 } : null,
      },
    });
  // The maker's team is known by its place, which moves when one above it is removed.
  const changeEntries = (to: Entry[]) => {
    const place = to.findIndex((entry) => ownTeam !== null && entry === entries[ownTeam]);
    change({ entries: { ...plan.entries, [kind]: to }, ownTeam: place < 0 ? plan.ownTeam : place });
  };
  const create = async () => {
    const teams = entries.map((entry) => ({
      ...(entry.team_id === null ? { name: entry.name } : { team_id: entry.team_id }),
      division: divisionOf(entry),
    }));
    const id = await createLeague(
      pseudo,
      { ...toRequest(terms), ruleset: terms.ruleset, teams },
      ownTeam,
    );
    unfinished.set(null);
    navigate(leaguePath(id));
  };
  return (
    <div class="stack new-league">
      <section class="panel stack">
        <h1>{t("new.title")}</h1>
        <Segments
          label={t("new.kind")}
          hint={t(`new.${kind}.hint`)}
          value={kind}
          options={KINDS.map((one) => [one, t(`new.${one}`)])}
          onChange={changeKind}
        />
        {draft && (
          <Select
            label={t("setup.season")}
            value={draft.season}
            options={saved.seasons.map((year) => [year, `${year}`])}
            onChange={(season) => change({ terms: { ...terms, draft: { ...draft, season } } })}
          />
        )}
      </section>
      <Panel title={t("term.teams")}>
        <Entries kind={kind} saved={saved} entries={entries} onChange={changeEntries} />
      </Panel>
      <form class="panel stack" onSubmit={submitting(() => request.run(create))}>
        <TextField
          label={t("term.name")}
          value={terms.name}
          onChange={(name) => change({ terms: { ...terms, name } })}
        />
        <TermsFields
          terms={terms}
          divisions={entries.map(divisionOf)}
          onChange={(to) => change({ terms: to })}
        />
        <div class="pair">
          <TextField label={t("name.label")} value={pseudo} onChange={setPseudo} />
          <Select
            label={t("your_team")}
            value={ownTeam}
            options={[
              ...entries.map(({ name }, team): Option<number | null> => [team, name]),
              [null, t("new.no_team")],
            ]}
            onChange={(team) => change({ ownTeam: team })}
          />
        </div>
        <Problem refusal={request.refusal} />
        <Button tone="primary" disabled={request.busy}>
          {t("new.create")}
        </Button>
      </form>
    </div>
  );
}
