import { navigate } from "../../../../lib/router";
import { Button } from "../../../../ui/Button";
import { Problem } from "../../../../ui/fields";
import { Link } from "../../../../ui/Link";
import { leaguePath } from "../../passes";
import { t } from "../../text/league";
import { useAct, useLeague } from "../context";

/** The way on from a finished league, which its commissioner opens. */
export function NextSeason() {
  const { league, isCommissioner } = useLeague();
  const { act, busy, refusal } = useAct();
  if (league.next_season_id) {
    return (
      <Link to={leaguePath(league.next_season_id)} class="button primary">
        {t("next.season")}
      </Link>
    );
  }
  if (!isCommissioner || league.status !== "finished") return null;
  const start = () =>
    act(
      { act: "next_season" },
      ({ next_season_id }) => next_season_id && navigate(leaguePath(next_season_id)),
    );
  return (
    <>
      <Button tone="primary" disabled={busy} onClick={start}>
        {t("office.next_season")}
      </Button>
      <Problem refusal={refusal} />
    </>
  );
}
