import type { BaseballPlay } from "../../../wire";
import { Diamond } from "./Diamond";
import { Dugout } from "./Dugout";
import { Decision } from "./decisions/Decision";
import { useDrawers } from "./drawers";
import { Final } from "./Final";
import type { Seat } from "./game";
import { LastPlay } from "./LastPlay";
import { LineScore } from "./LineScore";
import { Lineups } from "./Lineup";
import { HowToPlay, Matchup } from "./Matchup";
import { PlayLog } from "./PlayLog";
import { usePlays } from "./plays";
import { Replay } from "./Replay";
import { Scorebook } from "./Scorebook";
import { liveScene } from "./scene";
import { useFinalScrolling, useLiveScrolling } from "./scrolling";
import { t } from "./text";
import { WinChart } from "./WinChart";
import { XCheck } from "./XCheck";

export function Ballpark(seat: Seat) {
  const { game, gameId } = seat;
  const plays = usePlays(game, gameId);
  useFinalScrolling(game);
  return (
    <div class="ballpark" data-status={game.status} data-play={game.state.play_number}>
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
  const drawers = useDrawers(seat);
  useLiveScrolling(game, drawers.open);
  const xCheck = game.pending_roll ? null : game.last_play?.x_check_details;
  return (
    <>
      <h1 class="unseen">
        {t("pregame.title", { away: game.teams.away.name, home: game.teams.home.name })}
      </h1>
      <div class="stack field-side">
        <section class="panel scoreboard">
          <LineScore game={game} scene={scene} />
          <Diamond game={game} scene={scene} />
          <LastPlay game={game} />
        </section>
        <Decision {...seat} />
        {game.side && <Dugout {...seat} side={game.side} drawers={drawers} />}
      </div>
      <div class="stack table-side">
        {xCheck && <XCheck key={game.last_play?.play_number} details={xCheck} />}
        <Matchup key="cards" {...seat} />
        <WinChart key="chart" game={game} plays={plays} />
        <HowToPlay key="legend" />
        <Scorebook key="box" {...seat} />
        <Lineups key="lineups" game={game} />
      </div>
      <PlayLog game={game} plays={plays} />
    </>
  );
}
