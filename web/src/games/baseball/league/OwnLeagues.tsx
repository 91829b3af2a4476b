import type { LeagueList } from "../../../../wire";
import { useFetched } from "../../../lib/http";
import { useMe } from "../../../lib/player";
import { Link } from "../../../ui/Link";
import { Pending } from "../../../ui/Pending";
import { useTitle } from "../../../ui/title";
import { t } from "../text/league";
import { LEAGUES } from "./api";
import { LeagueLinks } from "./LeagueLinks";

export function OwnLeagues() {
  const { isKnown } = useMe(1);
  const { data, refusal } = useFetched<LeagueList>(isKnown ? LEAGUES : null);
  const leagues = isKnown ? data?.leagues : [];
  useTitle(t("leagues.title"));
  return (
    <div class="stack narrow">
      <section class="panel stack">
        <h1>{t("leagues.title")}</h1>
        <p>{t("leagues.hint")}</p>
        <div class="row">
          <Link to="/play/leagues/new" class="button primary">
            {t("new.title")}
          </Link>
          <Link to="/play/leagues/season" class="button plain">
            {t("home.season")}
          </Link>
        </div>
      </section>
      <div class="panel">
        {leagues ? <LeagueLinks leagues={leagues} /> : <Pending refusal={refusal} />}
      </div>
    </div>
  );
}
