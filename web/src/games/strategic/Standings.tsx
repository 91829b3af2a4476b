import type { CardStanding } from "../../../wire";
import { useRequest } from "../../lib/http";
import { DiceProof } from "../../room/DiceProof";
import { presenceOf } from "../../room/presence";
import { Rematch, type Rival, WatchRematch } from "../../room/Rematch";
import { formatList } from "../../text";
import { Button } from "../../ui/Button";
import { Controls } from "../../ui/Controls";
import { Problem } from "../../ui/fields";
import { Link } from "../../ui/Link";
import { Row, Table } from "../../ui/Table";
import { Trophy } from "../../ui/Trophy";
import { challengeVerdict, SendChallenge } from "./Challenge";
import { DailyResult } from "./daily/DailyResult";
import { type CardGame, nameOf, type Seat, viewerOf } from "./game";
import { Avatar } from "./Players";
import { moveTo, seatIn } from "./protocol";
import { Review } from "./Review";
import { playABot } from "./start";
import { Tally } from "./Tally";
import { t } from "./text";

export function Standings({ game, busy, send, isAtParty }: Seat) {
  const request = useRequest();
  const { player_id, reason } = game;
  const isPlayer = game.players.some((player) => player.player_id === player_id && player.active);
  const rivals = rivalsOf(game);
  const watch = (roomId: string) => moveTo(game.variant, roomId, null);
  const own = viewerOf(game);
  const isNeverRated =
    isAtParty || game.mode === "tutorial" || game.day !== null || game.score_to_beat !== null;
  const isOneOff = game.mode === "tutorial" || game.mode === "daily";
  const nextLevel = game.mode === "tutorial" ? "easy" : "normal";
  const isGivenUp = game.day !== null && reason === "last_player";
  const isWinner = winnersOf(game).some((id) => id === player_id);
  const isLevel = (one: CardStanding) =>
    game.ranking?.some((other) => other !== one && other.score === one.score);
  return (
    <Controls busy={busy || request.busy} step="finished" class="panel stack standings">
      <div class="felt verdict">
        {winnersOf(game).length > 0 && !isAtParty && <Trophy confetti={isWinner} />}
        <p class="eyebrow">{t(isAtParty ? "standings.at_party" : "standings.title")}</p>
        <h1>{verdict(game)}</h1>
        {reason && reason !== "completed" && (
          <p>{t(isGivenUp ? "daily.left" : `ending.${reason}`)}</p>
        )}
        {own && game.score_to_beat !== null && (
          <p>{challengeVerdict(own.score, game.score_to_beat)}</p>
        )}
        {!game.rated && !isNeverRated && <p>{t("terms.did_not_count")}</p>}
      </div>
      <ol class="seats">
        {game.ranking?.map((standing) => (
          <li key={standing.player_id}>
            <b class="rank">{standing.rank}</b>
            <Avatar game={game} playerId={standing.player_id} />
            <span>
              <b>{nameOf(game, standing.player_id)}</b>{" "}
              {hasLeft(game, standing.player_id) && <span class="tag">{t("tag.left")}</span>}
              {isLevel(standing) && (
                <span class="hint">
                  {t("standings.rounds_won", { count: standing.rounds_won })}
                </span>
              )}
            </span>
            <b class="player-score">{standing.score}</b>
          </li>
        ))}
      </ol>
      {own && game.day !== null && <DailyResult game={game} day={game.day} />}
      <Tally game={game} />
      <Problem refusal={request.refusal} />
      {!isAtParty && (
        <div class="row">
          {isPlayer && isOneOff && (
            <Button tone="primary" onClick={() => request.run(() => playABot(game, nextLevel))}>
              {t("new_game")}
            </Button>
          )}
          {isPlayer && !isOneOff && (
            <Rematch
              rivals={rivals}
              isPossible={
                game.players.some((one) => one.is_bot) ||
                rivals.some((one) => one.presence !== "gone")
              }
              onWatch={watch}
              hasOffered={game.rematch_offers.some((id) => id === player_id)}
              roomId={game.rematch_room_id}
              onOffer={() => send({ event: "rematch" })}
              onFollow={(roomId) => moveTo(game.variant, roomId, seatIn(game.room_id).get())}
            />
          )}
          {!isPlayer && <WatchRematch roomId={game.rematch_room_id} onWatch={watch} />}
          <Link to="/" class="button plain">
            {t("home")}
          </Link>
        </div>
      )}
      {isPlayer && game.mode === "solo" && reason === "completed" && <SendChallenge game={game} />}
      {game.review && <Review game={game} review={game.review} />}
      <ScoreSheet game={game} />
      {!isAtParty && <DiceProof roomId={game.room_id} hash={game.seed_hash} />}
    </Controls>
  );
}

function hasLeft(game: CardGame, playerId: number): boolean {
  return game.players.some((player) => player.player_id === playerId && !player.active);
}

function rivalsOf(game: CardGame): Rival[] {
  const others = game.players.filter((one) => !one.is_bot && one.player_id !== game.player_id);
  return others.map(({ player_id, pseudo, active, connected }) => ({
    name: pseudo,
    hasOffered: game.rematch_offers.includes(player_id),
    presence: presenceOf(connected, !active || game.gone.includes(player_id)),
  }));
}

function ScoreSheet({ game }: { game: CardGame }) {
  if (game.history.length === 0) return null;
  const rounds = game.history.map(({ round, indicator }) => [`${round}`, indicator.name] as const);
  return (
    <Table label={t("standings.sheet")} columns={[t("standings.sheet"), ...rounds]}>
      {game.ranking?.map(({ player_id }) => (
        <Row
          key={player_id}
          name={nameOf(game, player_id)}
          cells={game.history.map(
            ({ plays }) => plays.find((play) => play.player_id === player_id)?.points ?? "—",
          )}
        />
      ))}
    </Table>
  );
}

function winnersOf({ reason, ranking }: CardGame): number[] {
  if (reason !== "completed" && reason !== "last_player") return [];
  return (ranking ?? []).filter(({ rank }) => rank === 1).map(({ player_id }) => player_id);
}

export function verdict(game: CardGame): string {
  const winners = winnersOf(game);
  if (winners.length === 0) return t("game_over");
  const who = formatList(winners.map((id) => nameOf(game, id)));
  if (winners.length > 1) return t("standings.tie", { who });
  return winners[0] === game.player_id ? t("you_win") : t("wins", { who });
}
