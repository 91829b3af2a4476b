import { useId } from "preact/hooks";
import type { LeagueSummary } from "../../../../wire";
import { Link } from "../../../ui/Link";
import { leaguePath } from "../passes";
import { t } from "../text/league";

/** A player's leagues, with those that wait for them first. */
export function LeagueLinks({ leagues }: { leagues: LeagueSummary[] }) {
  const titleId = useId();
  return (
    <section class="stack" aria-labelledby={titleId}>
      <h2 id={titleId}>{t("leagues.own")}</h2>
      {leagues.length === 0 && <p class="hint">{t("leagues.none")}</p>}
      <ul class="game-list">
        {leagues
          .toSorted((a, b) => Number(b.you.your_turn) - Number(a.you.your_turn))
          .map(({ id, name, status, you }) => (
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
    </section>
  );
}
