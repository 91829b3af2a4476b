import type { LeagueList } from "../../../../wire";
import { useFetched } from "../../../lib/http";
import { useMe } from "../../../lib/player";
import { Link } from "../../../ui/Link";
import { Pending } from "../../../ui/Pending";
import { useTitle } from "../../../ui/title";
import { leaguePath } from "../passes";
import { t } from "../text/league";
import { LEAGUES } from "./api";
import { Panel } from "./parts";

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
      <Panel title={t("leagues.own")}>
        {!leagues && <Pending refusal={refusal} />}
        {leagues?.length === 0 && <p class="hint">{t("leagues.none")}</p>}
        <ul class="game-list">
          {leagues?.map(({ id, name, status, you }) => (
            <li key={id} data-awaited={you.your_turn}>
              <Link to={leaguePath(id)}>
                <span>
                  <b>{name}</b>
                  <span class="hint">{t(`status.${status}`)}</span>
                </span>
                {you.your_turn && <b class="tag your-turn">{t("your_turn")}</b>}
              </Link>
            </li>
          ))}
        </ul>
      </Panel>
    </div>
  );
}
