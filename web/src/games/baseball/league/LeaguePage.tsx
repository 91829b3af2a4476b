import { useEffect, useState } from "preact/hooks";
import type { LeagueView } from "../../../../wire";
import { me } from "../../../lib/me";
import { Talk } from "../../../room/talk/Talk";
import { useRoom } from "../../../room/useRoom";
import { explain } from "../../../text";
import { Link } from "../../../ui/Link";
import { Message } from "../../../ui/Message";
import { Pending } from "../../../ui/Pending";
import { useTitle } from "../../../ui/title";
import { useAfter } from "../../../ui/useAfter";
import { leaguePath } from "../passes";
import { t } from "../text/league";
import { LEAGUES } from "./api";
import { Shown, useLeague } from "./context";
import { Changes, changesProtocol, useLiveRead } from "./live";
import { Overview } from "./Overview";
import { Log } from "./office/Log";
import { Office } from "./office/Office";
import { DraftRoom } from "./people/DraftRoom";
import { Player } from "./people/Player";
import { Team } from "./people/Team";
import { Trades } from "./people/Trades";
import { Playoffs } from "./season/Bracket";
import { Schedule } from "./season/Schedule";
import { Statistics } from "./season/Statistics";
import { weekName } from "./season/weeks";

const BLINK_MS = 2000;

interface Props {
  id: string;
  page: string;
  /** A team's number, or a ballplayer's id. */
  subject?: number;
}

/** Each address starts afresh, and the heading should not blink between two pages of one league. */
let lastSeen: LeagueView | undefined;

export function LeaguePage({ id, page, subject }: Props) {
  const [changes] = useState(() => new Changes());
  const { data, refusal } = useLiveRead<LeagueView>(`${LEAGUES}/${id}`, changes);
  const league = data ?? (lastSeen?.id === id ? lastSeen : undefined);
  lastSeen = league;
  const isOnTheClock = league?.status === "drafting" && league.you.your_turn;
  useTitle(league?.name ?? t("leagues.title"), isOnTheClock);
  if (refusal?.code === "not_found") return <Message title={explain(refusal)} />;
  if (!league) return <Pending refusal={refusal} />;
  const isMember = league.you.is_commissioner || league.you.team !== null;
  return (
    <Shown.Provider value={{ league, changes }}>
      <div class="league stack">
        <Heading page={page} />
        {league.is_closed && (
          <p class="receipt">
            {explain({ code: "wrong_phase", message: "", reason: "league_closed" })}
          </p>
        )}
        {isOnTheClock && page !== "draft" && (
          <Link to={leaguePath(id, "/draft")} class="button primary">
            {t("next.pick")}
          </Link>
        )}
        <Page page={page} subject={subject} />
        {!league.is_closed && <Listening key={isMember} isMember={isMember} />}
      </div>
    </Shown.Provider>
  );
}

/** Apart from the page, so that a flood of messages redraws only this. */
function Listening({ isMember }: { isMember: boolean }) {
  const { league, changes } = useLeague();
  const token = isMember ? me.get()?.token : undefined;
  const room = useRoom(() => changesProtocol(league.id, token, () => changes.announce()));
  const { trouble, barred } = room;
  // The league may have been deleted, which reading it will show.
  useEffect(() => {
    if (barred) changes.announce();
  }, [barred]);
  const hasLasted = useAfter(BLINK_MS, trouble !== null);
  return (
    <>
      <div class="banners" role="status">
        {trouble && hasLasted && <p class="trouble">{t("live.lost")}</p>}
      </div>
      {isMember && <Talk room={room} voice="member" />}
    </>
  );
}

function Heading({ page }: { page: string }) {
  const { league, pageAt, isInSeason } = useLeague();
  const tabs = [
    "home",
    league.terms.draft && "draft",
    "schedule",
    "teams",
    "stats",
    "trades",
    league.terms.playoffs.length > 0 && "playoffs",
    "log",
    league.you.is_commissioner && "office",
  ] as const;
  const { week, terms, status } = league;
  return (
    <header class="league-heading">
      <div class="row spread">
        <h1>{league.name}</h1>
        <p class="tag">
          {status === "regular_season"
            ? t("week.of", { week, weeks: terms.weeks })
            : isInSeason
              ? weekName(terms, week)
              : t(`status.${status}`)}
        </p>
      </div>
      <nav aria-label={t("tabs")}>
        {tabs.map(
          (tab) =>
            tab && (
              <Link
                key={tab}
                to={pageAt(tab === "home" ? "" : `/${tab}`)}
                aria-current={tab === (page || "home") && "page"}
              >
                {t(`tab.${tab}`)}
              </Link>
            ),
        )}
      </nav>
    </header>
  );
}

function Page({ page, subject }: Omit<Props, "id">) {
  const { league } = useLeague();
  if (page === "draft" && league.terms.draft) return <DraftRoom />;
  if (page === "schedule") return <Schedule />;
  if (page === "teams") return <Team team={subject ?? league.you.team ?? 0} />;
  if (page === "players" && subject !== undefined) return <Player id={subject} />;
  if (page === "stats") return <Statistics />;
  if (page === "trades") return <Trades />;
  if (page === "playoffs") return <Playoffs />;
  if (page === "log") return <Log />;
  if (page === "office" && league.you.is_commissioner) return <Office />;
  return <Overview />;
}
