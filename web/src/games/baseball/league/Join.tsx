import { useState } from "preact/hooks";
import type { LeagueView } from "../../../../wire";
import { useFetched, useRequest } from "../../../lib/http";
import { rename, suggestedName } from "../../../lib/player";
import { navigate } from "../../../lib/router";
import { explain } from "../../../text";
import { Button } from "../../../ui/Button";
import { Problem, TextField } from "../../../ui/fields";
import { Link } from "../../../ui/Link";
import { Message } from "../../../ui/Message";
import { Pending } from "../../../ui/Pending";
import { useTitle } from "../../../ui/title";
import { BaseballLid } from "../BaseballLid";
import { leaguePath } from "../passes";
import { t } from "../text/league";
import { LEAGUES, takeTeam } from "./api";
import { submitting } from "./parts";

/** Where an invite leads. */
export function Join({ id, invite }: { id: string; invite: string }) {
  const { data: league, refusal } = useFetched<LeagueView>(`${LEAGUES}/${id}`);
  const [pseudo, setPseudo] = useState(suggestedName);
  const request = useRequest();
  useTitle(league?.name ?? t("leagues.title"));
  if (refusal?.code === "not_found") return <Message title={explain(refusal)} />;
  if (!league && !refusal) return <Pending />;
  // The invite is the link that a manager has kept, and so the one that they come back by.
  if (league && league.you.team !== null) {
    return (
      <section class="panel narrow stack door">
        <BaseballLid />
        <div>
          <p class="eyebrow hint">{league.name}</p>
          <h1>{t("join.already", { team: league.teams[league.you.team]?.name ?? "" })}</h1>
        </div>
        <Link to={leaguePath(id)} class="button primary">
          {t("join.go")}
        </Link>
      </section>
    );
  }
  const number = new URLSearchParams(location.hash.slice(1)).get("team");
  const team = league?.teams.find((one) => String(one.team) === number);
  const join = async () => {
    await rename(pseudo);
    await takeTeam(id, invite);
    navigate(leaguePath(id), { replace: true });
  };
  return (
    <form class="panel narrow stack door" onSubmit={submitting(() => request.run(join))}>
      <BaseballLid />
      <div>
        <p class="eyebrow hint">{league?.name}</p>
        <h1>{team ? t("join.team", { team: team.name }) : t("join.title")}</h1>
      </div>
      <TextField label={t("name.label")} value={pseudo} onChange={setPseudo} />
      <Problem refusal={request.refusal} />
      <div class="row">
        <Button tone="primary" disabled={request.busy}>
          {t("join.take")}
        </Button>
        <Link to={leaguePath(id)} class="button plain">
          {t("room.watch")}
        </Link>
      </div>
    </form>
  );
}
