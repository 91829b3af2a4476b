import type { LeagueSchedule, ScheduledGame, TeamPage } from "../../../../wire";
import { formatMoment } from "../../../text";
import { Button } from "../../../ui/Button";
import { Problem } from "../../../ui/fields";
import { Link } from "../../../ui/Link";
import { Pending } from "../../../ui/Pending";
import { Trophy } from "../../../ui/Trophy";
import { t } from "../text/league";
import { useAct, useLeague, useLive } from "./context";
import { Managers } from "./office/Managers";
import { Panel } from "./parts";
import { Advance } from "./season/Advance";
import { Bracket } from "./season/Bracket";
import { Games } from "./season/Games";
import { NextGame } from "./season/NextGame";
import { NextSeason } from "./season/NextSeason";
import { Standings } from "./season/Standings";

const LATEST = 4;

export function Overview() {
  const { status } = useLeague().league;
  return status === "forming" || status === "drafting" ? <BeforeTheSeason /> : <Season />;
}

function BeforeTheSeason() {
  const { league, isCommissioner, pageAt, nameOf } = useLeague();
  const { act, busy, refusal } = useAct();
  const isForming = league.status === "forming";
  const { team } = league.you;
  return (
    <>
      <Panel title={t(`status.${league.status}`)}>
        {team !== null && <p>{t("label.for", { action: t("your_team"), name: nameOf(team) })}</p>}
        {isForming && (
          <p>
            {isCommissioner
              ? t("forming.hint")
              : t("forming.waiting", { name: league.commissioner ?? "—" })}
          </p>
        )}
        <div class="row">
          {isForming && isCommissioner && (
            <Button tone="primary" disabled={busy} onClick={() => act({ act: "start" })}>
              {t(league.terms.draft ? "forming.draft" : "season.start")}
            </Button>
          )}
          {league.terms.draft && (
            <Link to={pageAt("/draft")} class={`button ${isForming ? "plain" : "primary"}`}>
              {t("draft.room")}
            </Link>
          )}
        </div>
        <Problem refusal={refusal} />
      </Panel>
      <Managers />
    </>
  );
}

function Season() {
  const { league, ownTeam, isCommissioner, isInSeason, hasBots } = useLeague();
  const { data, refusal } = useLive<LeagueSchedule>("/schedule");
  if (!data) return <Pending refusal={refusal} />;
  const played = data.games.filter((game) => game.winner !== null);
  const next = data.games.find((game) => game.number === league.you.next_game);
  return (
    <div class="league-columns">
      <div class="stack">
        {league.champion !== null && <Champion team={league.champion} />}
        {league.week_ends_ms !== null && (
          <p class="receipt">{t("week.ends", { moment: formatMoment(league.week_ends_ms) })}</p>
        )}
        {ownTeam !== null && league.is_trading_open && <OfferNotice team={ownTeam} />}
        {isInSeason && ownTeam !== null && <NextGame game={next} />}
        {isInSeason && hasBots && (isCommissioner || league.is_advancing) && (
          <Advance next={next} />
        )}
        {played.length > 0 && (
          <Panel title={t("scores.latest")}>
            <Games games={latestOf(played, league.you.team)} />
          </Panel>
        )}
      </div>
      <div class="stack">
        {league.bracket.length > 0 && <Bracket />}
        <Standings />
      </div>
    </div>
  );
}

/** The last first. The reader's own last game is among them, however many have followed it. */
function latestOf(played: ScheduledGame[], team: number | null): ScheduledGame[] {
  const latest = played.slice(-LATEST);
  const own = played.findLast(({ home, away }) => home === team || away === team);
  return (own && !latest.includes(own) ? latest.with(0, own) : latest).toReversed();
}

function OfferNotice({ team }: { team: number }) {
  const { pageAt } = useLeague();
  const offers = useLive<TeamPage>(`/teams/${team}`).data?.offers;
  if (!offers?.some(({ to }) => to === team)) return null;
  return (
    <Link to={pageAt("/trades")} class="button primary">
      {t("next.offer")}
    </Link>
  );
}

function Champion({ team }: { team: number }) {
  const { league, nameOf } = useLeague();
  return (
    <section class="panel final">
      <div class="felt verdict" role="status">
        <Trophy confetti={team === league.you.team} />
        <h2>{t("champion", { team: nameOf(team) })}</h2>
      </div>
      <NextSeason />
    </section>
  );
}
