import { useRequest } from "../lib/http";
import { DiceProof } from "../room/DiceProof";
import { formatList, t } from "../text";
import { Button } from "../ui/Button";
import { Controls } from "../ui/Controls";
import { Problem } from "../ui/fields";
import { Link } from "../ui/Link";
import { type CardGame, nameOf } from "./game";
import { Avatar } from "./Players";
import { startCardGame } from "./start";

export function Standings({ game }: { game: CardGame }) {
  const request = useRequest();
  const { player_id, reason } = game;
  const playAgain = (playerId: number) =>
    startCardGame(nameOf(game, playerId), game.variant, {
      mode: game.mode === "tutorial" ? "solo" : game.mode,
      deck_id: game.deck.deck_id,
      max_players: game.max_players,
      bot_level: game.players.find((player) => player.is_bot)?.bot_level ?? undefined,
    });
  return (
    <Controls busy={request.busy} step="finished" class="panel stack standings">
      <div class="felt verdict" role="status">
        <p class="eyebrow">{t("standings.title")}</p>
        <h1>{verdict(game)}</h1>
        {reason && reason !== "completed" && <p>{t(`ending.${reason}`)}</p>}
      </div>
      <ol class="seats">
        {game.ranking?.map((standing) => (
          <li key={standing.player_id}>
            <b class="rank">{standing.rank}</b>
            <Avatar game={game} playerId={standing.player_id} />
            <span>
              <b>{nameOf(game, standing.player_id)}</b>
            </span>
            <b class="player-score">{standing.score}</b>
          </li>
        ))}
      </ol>
      <Problem refusal={request.refusal} />
      <div class="row">
        {player_id !== undefined && (
          <Button tone="primary" onClick={() => request.run(() => playAgain(player_id))}>
            {t("new_game")}
          </Button>
        )}
        <Link to="/" class="button plain">
          {t("home")}
        </Link>
      </div>
      <DiceProof roomId={game.room_id} hash={game.seed_hash} />
    </Controls>
  );
}

function verdict(game: CardGame): string {
  const winners = (game.ranking ?? []).filter(({ rank }) => rank === 1).map((one) => one.player_id);
  if (game.reason === "closed" || game.reason === "expired" || winners.length === 0) {
    return t("game_over");
  }
  const who = formatList(winners.map((id) => nameOf(game, id)));
  if (winners.length > 1) return t("standings.tie", { who });
  return winners[0] === game.player_id ? t("you_win") : t("wins", { who });
}
