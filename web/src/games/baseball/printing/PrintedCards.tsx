import type { TeamCards, TeamDetail } from "../../../../wire";
import { useFetched } from "../../../lib/http";
import { Button } from "../../../ui/Button";
import { Pending } from "../../../ui/Pending";
import { useTitle } from "../../../ui/title";
import { teamName } from "../teamNames";
import { isPitcher } from "../terms";
import { t } from "../text";
import { type Face, PrintedCard } from "./PrintedCard";

const CARDS_A_PAGE = 9;

/** A team's cards, laid out for paper. */
export function PrintedCards({ teamId }: { teamId: number }) {
  const path = `/baseball/teams/${teamId}`;
  // The cards come first, since asking for them brings the team up to date.
  const cards = useFetched<TeamCards>(`${path}/cards`);
  const { data: team, refusal } = useFetched<TeamDetail>(cards.data ? path : null);
  useTitle(team ? teamName(team) : t("cards"));
  if (!cards.data || !team) return <Pending refusal={cards.refusal ?? refusal} />;
  const faces = facesOf(cards.data);
  const pages = Array.from({ length: Math.ceil(faces.length / CARDS_A_PAGE) }, (_, page) =>
    faces.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE),
  );
  return (
    <div class="printed-cards">
      <section class="panel stack tight">
        <h1>{teamName(team)}</h1>
        <p>
          {faces.length > 0
            ? t("print.count", { cards: faces.length, pages: pages.length })
            : t("print.none")}
        </p>
        <p class="hint">
          {t("print.hint", { homerun: team.park.homerun, single: team.park.single })}
        </p>
        <div class="row">
          <Button tone="primary" disabled={faces.length === 0} onClick={() => print()}>
            {t("print")}
          </Button>
          {history.length > 1 && (
            <Button tone="quiet" onClick={() => history.back()}>
              {t("back")}
            </Button>
          )}
        </div>
      </section>
      {pages.map((page, number) => (
        <div key={number} class="printed-page">
          {page.map((face, index) => (
            <PrintedCard key={index} team={teamName(team)} {...face} />
          ))}
        </div>
      ))}
    </div>
  );
}

/** The hitters, the pitchers, and last the pitchers at bat, whom a league with a DH can leave out. */
function facesOf({ ballplayers }: TeamCards): Face[] {
  const batting = ballplayers.flatMap((player): Face[] =>
    player.batting_card ? [{ player, role: "batter", card: player.batting_card }] : [],
  );
  const pitching = ballplayers.flatMap((player): Face[] =>
    player.pitching_card ? [{ player, role: "pitcher", card: player.pitching_card }] : [],
  );
  return [
    ...batting.filter(({ player }) => !isPitcher(player)),
    ...pitching,
    ...batting.filter(({ player }) => isPitcher(player)),
  ];
}
