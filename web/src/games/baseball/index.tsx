import "./styles/index.css";
import type { LeagueList } from "../../../wire";
import { useFetched } from "../../lib/http";
import { lazy } from "../../ui/lazy";
import type { GameEntry } from "../entry";
import { BaseballBox } from "./BaseballBox";
import { LEAGUES } from "./league/api";
import { errors } from "./text/errors";
import { t } from "./text/home";
import { reasons } from "./text/reasons";

const Screens = lazy(() => import("./screens"));

const PENNANT = "M5 22V3M5 4l16 5-16 5";
const BALL = "M3 12a9 9 0 1018 0 9 9 0 10-18 0M6 5c4 4 4 10 0 14M18 5c-4 4-4 10 0 14";
const SHIRT = "M9 4L2 8l3 4 2-1v10h10V11l2 1 3-4-7-4c-1 3-5 3-6 0zM12 7v14";

/** Asks first, so that a player who is in no league loads no script for them. */
function Memberships() {
  const leagues = useFetched<LeagueList>(LEAGUES).data?.leagues;
  if (!leagues?.length) return null;
  return <Screens>{({ LeagueLinks }) => <LeagueLinks leagues={leagues} />}</Screens>;
}

export const baseball: GameEntry = {
  names: { BASEBALL: () => t("baseball") },
  icon: { path: BALL, colour: "mustard" },
  refusals: { reasons, codes: errors },
  Box: BaseballBox,
  Memberships,
  links: [
    {
      to: "/play/leagues",
      icon: { path: PENNANT, colour: "peach" },
      title: () => t("leagues.title"),
      hint: () => t("home.leagues"),
    },
    {
      to: "/play/teams",
      icon: { path: SHIRT, colour: "mint" },
      title: () => t("teams.title"),
      hint: () => t("home.teams"),
    },
  ],
  screen({ pathname, searchParams: query, hash }) {
    if (pathname === "/play/teams") return <Screens>{({ Teams }) => <Teams />}</Screens>;
    const printed = pathname.match(/^\/play\/teams\/(\d+)\/cards$/)?.[1];
    if (printed) {
      return <Screens>{({ PrintedCards }) => <PrintedCards teamId={Number(printed)} />}</Screens>;
    }
    const [, , game, gameId] = pathname.split("/");
    const invite = new URLSearchParams(hash.slice(1)).get("invite");
    // The second is what the server makes of a league's type, as in the operator's console.
    if (game === "leagues" || game === "baseball_league") {
      const path = pathname.split("/").slice(3);
      return <Screens>{({ Leagues }) => <Leagues path={path} invite={invite} />}</Screens>;
    }
    if (game !== "baseball") return undefined;
    return (
      <Screens>
        {({ BaseballRoom, SetUp }) =>
          gameId ? (
            <BaseballRoom gameId={gameId} invite={invite} watching={query.has("watch")} />
          ) : (
            <SetUp
              opponent={query.has("friend") ? "friend" : "bot"}
              mode={query.has("manual") ? "manual" : "auto"}
              teamId={Number(query.get("team"))}
            />
          )
        }
      </Screens>
    );
  },
};
