import { navigate } from "../../lib/router";
import { DiceProof } from "../../room/DiceProof";
import { presenceOf } from "../../room/presence";
import { Rematch, type Rival, WatchRematch } from "../../room/Rematch";
import { Controls } from "../../ui/Controls";
import { Link } from "../../ui/Link";
import { Trophy } from "../../ui/Trophy";
import { type Ballgame, type Seat, SIDES } from "./game";
import { ballgamePath, goToRematch, leaguePath } from "./passes";
import { seriesScore } from "./series";
import { managerName, sideName, teamName } from "./teamNames";
import { t } from "./text";

export function Final({ game, gameId, busy, send }: Seat) {
  const { side, state, teams, rematch_offers } = game;
  const hasBegun = state.line_score.away.innings.length > 0;
  const isCalledOff = game.reason === "called_off" || (game.reason === "conceded" && !hasBegun);
  const series = seriesScore(game);
  const winner = isCalledOff ? null : game.winner;
  const reason = isCalledOff ? "called_off" : game.reason;
  const rivals = rivalsOf(game);
  const watch = (roomId: string) => navigate(`${ballgamePath(roomId)}?watch`);
  const verdict = !winner
    ? t("game_over")
    : winner === side
      ? t("you_win")
      : t("wins", { who: teamName(teams[winner]) });
  return (
    <Controls busy={busy} step="finished" class="panel final">
      <div class="felt verdict" role="status">
        {winner && winner === side && <Trophy confetti />}
        {hasBegun && <p class="eyebrow">{t("final")}</p>}
        <h1>{verdict}</h1>
        {hasBegun && (
          <p>
            {sideName(teams, "away")} <b>{state.away_score}</b>, {sideName(teams, "home")}{" "}
            <b>{state.home_score}</b>
          </p>
        )}
        {series && <p>{series}</p>}
        {reason && reason !== "completed" && (
          <p>{t(game.league && reason === "closed" ? "in_league.closed" : `ending.${reason}`)}</p>
        )}
        {side && !game.rated && !game.league && <p>{t("terms.did_not_count")}</p>}
      </div>
      <div class="stack tight">
        <div class="row">
          {game.league && (
            <Link to={leaguePath(game.league)} class="button primary">
              {t("in_league.back")}
            </Link>
          )}
          {side && !game.league && (
            <Rematch
              rivals={rivals}
              isPossible={rivals.every((rival) => rival.presence !== "gone")}
              onWatch={watch}
              hasOffered={rematch_offers.includes(side)}
              roomId={game.rematch_room_id}
              onOffer={() => send({ event: "rematch" })}
              onFollow={(roomId) => goToRematch(gameId, roomId)}
            />
          )}
          {!side && <WatchRematch roomId={game.rematch_room_id} onWatch={watch} />}
          {!game.league && (
            <Link to="/play/baseball" class={`button ${side ? "plain" : "primary"}`}>
              {t("new_game")}
            </Link>
          )}
          <Link to="/" class="button quiet">
            {t("home")}
          </Link>
        </div>
        <DiceProof roomId={gameId} hash={game.seed_hash} />
      </div>
    </Controls>
  );
}

function rivalsOf(game: Ballgame): Rival[] {
  const { side, teams, gone, rematch_offers } = game;
  const others = SIDES.filter((one) => one !== side && teams[one].manager.claimed);
  return others.map((one) => ({
    name: managerName(game, one),
    hasOffered: rematch_offers.includes(one),
    presence: presenceOf(teams[one].manager.connected, gone.includes(one)),
  }));
}
