import { Diamond } from "./Diamond";
import { Dugout } from "./Dugout";
import { Decision } from "./decisions/Decision";
import { Final } from "./Final";
import type { Seat } from "./game";
import { LastPlay } from "./LastPlay";
import { LineScore } from "./LineScore";
import { Matchup } from "./Matchup";
import { PlayLog } from "./PlayLog";
import { usePlays } from "./plays";
import { Scorebook } from "./Scorebook";
import { WinChart } from "./WinChart";
import { XCheck } from "./XCheck";

export function Ballpark(seat: Seat) {
  const { game, gameId } = seat;
  const plays = usePlays(game, gameId);
  const finished = game.status === "finished";
  const xCheck = game.pending_roll ? null : game.last_play?.x_check_details;
  return (
    <div class="ballpark" data-status={game.status} data-play={game.state.play_number}>
      <div class="stack">
        <section class="panel scoreboard">
          <LineScore game={game} />
          {!finished && <Diamond game={game} />}
          <LastPlay game={game} />
        </section>
        {finished ? <Final {...seat} /> : <Decision {...seat} />}
        {xCheck && <XCheck key={game.last_play?.play_number} details={xCheck} />}
        {finished && <WinChart game={game} latestFirst={plays} />}
      </div>
      <div class="stack">
        {!finished && <Matchup {...seat} />}
        {!finished && game.side && <Dugout {...seat} side={game.side} />}
        {!finished && <WinChart game={game} latestFirst={plays} />}
        <Scorebook key={game.status} {...seat} />
        <PlayLog game={game} plays={plays} />
      </div>
    </div>
  );
}
