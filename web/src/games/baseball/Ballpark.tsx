import type { BaseballPlay } from "../../../wire";
import { Scorebook } from "./box/Scorebook";
import { Diamond } from "./Diamond";
import { Dugout } from "./Dugout";
import { Decision } from "./decisions/Decision";
import { useDrawers } from "./drawers";
import { Final } from "./Final";
import { isManualBetweenPeople, type Seat } from "./game";
import { InALeague } from "./InALeague";
import { LastPlay } from "./LastPlay";
import { LineScore } from "./LineScore";
import { Lineups } from "./Lineup";
import { HowToPlay, Matchup } from "./Matchup";
import { Pace } from "./Pace";
import { PlayLog } from "./PlayLog";
import { OwnCharts } from "./paper/OwnCharts";
import { usePlays } from "./plays";
import { Replay } from "./Replay";
import { liveScene } from "./scene";
import { useFinalScrolling, useLiveScrolling } from "./scrolling";
import { seriesScore } from "./series";
import { matchupName } from "./teamNames";
import { WinChart } from "./WinChart";
import { XCheck } from "./XCheck";

export function Ballpark(seat: Seat) {
  const { game, gameId } = seat;
  const plays = usePlays(game, gameId);
  useFinalScrolling(game);
  return (
    <div
      class="ballpark"
      data-status={game.status}
      data-play={game.state.play_number}
      data-hurried={game.status === "active" && game.pace.coach_until !== null}
    >
      {game.status === "finished" ? (
        <>
          <Final {...seat} />
          <Replay seat={seat} plays={plays} />
        </>
      ) : (
        <Live seat={seat} plays={plays} />
      )}
    </div>
  );
}

function Live({ seat, plays }: { seat: Seat; plays: BaseballPlay[] }) {
  const { game } = seat;
  const scene = liveScene(game);
  const series = seriesScore(game);
  const drawers = useDrawers(seat);
  useLiveScrolling(game, drawers.open);
  const xCheck = game.pending_roll ? null : game.last_play?.x_check_details;
  return (
    <>
      <h1 class="unseen">{matchupName(game.teams)}</h1>
      <div class="stack field-side">
        <section class="panel scoreboard">
          {series && <p class="series">{series}</p>}
          <LineScore game={game} scene={scene} />
          <Diamond game={game} scene={scene} />
          <LastPlay game={game} />
        </section>
        <Decision {...seat} />
        {game.sets_pace && <Pace {...seat} />}
        {game.side && isManualBetweenPeople(game) && <OwnCharts {...seat} drawers={drawers} />}
        {game.side && <Dugout {...seat} side={game.side} drawers={drawers} />}
        <InALeague {...seat} />
      </div>
      <div class="stack table-side">
        {xCheck && <XCheck key={game.last_play?.play_number} details={xCheck} />}
        <Matchup key="cards" {...seat} />
        <WinChart key="chart" game={game} plays={plays} />
        <HowToPlay key="legend" assistance={game.assistance} />
        <Scorebook key="box" {...seat} />
        <Lineups key="lineups" game={game} />
      </div>
      <PlayLog game={game} plays={plays} />
    </>
  );
}
