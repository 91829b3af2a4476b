import type { Entrant, ListedGame } from "../../wire";
import { me } from "../lib/me";
import { formatMoment, formatNumber, t } from "../text";
import { Link } from "../ui/Link";
import { gameName } from "./gameTypes";

export function GameList({ games, watching }: { games: ListedGame[]; watching?: boolean }) {
  return (
    <ul class="game-list">
      {games.map((game) => (
        <li key={game.room_id}>
          <Link to={watching ? `${game.path}?watch` : game.path}>
            <span>
              <span class="eyebrow hint">
                {gameName(game.game_type)} ·{" "}
                {formatMoment(game.finished_at_ms ?? game.created_at_ms)}
              </span>
              <b>{game.title}</b>
              <span class="hint">{game.players.map(describe).join(" · ")}</span>
            </span>
            <Outcome game={game} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

function describe({ pseudo, is_bot, score }: Entrant): string {
  const name = pseudo ?? t(is_bot ? "tag.bot" : "waiting.free");
  return score === null ? name : `${name} (${score})`;
}

function Outcome({ game }: { game: ListedGame }) {
  const mine = game.players.find((player) => player.player_id === me.get()?.player_id);
  return (
    <span class="outcome">
      {game.status === "waiting" && <span class="tag">{t("games.waiting")}</span>}
      {mine?.rank === 1 && <span class="tag winner">{t("games.won")}</span>}
      {game.rating !== undefined && (
        <span class="hint" title={t("board.rating")}>
          {formatNumber(game.rating)}
        </span>
      )}
    </span>
  );
}
