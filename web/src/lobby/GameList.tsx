import type { Entrant, ListedGame } from "../../wire";
import { me } from "../lib/me";
import { formatMoment, formatNumber, t } from "../text";
import { Link } from "../ui/Link";
import { gameName } from "./gameTypes";

const BALL = "M3 12a9 9 0 1018 0 9 9 0 10-18 0M6 5c4 4 4 10 0 14M18 5c-4 4-4 10 0 14";
const CARDS = "M4 7h12v14H4zM8 7V3h12v14h-4";

export function GameList({ games, watching }: { games: ListedGame[]; watching?: boolean }) {
  return (
    <ul class="game-list">
      {games.map((game) => (
        <li key={game.room_id}>
          <Link to={watching ? `${game.path}?watch` : game.path}>
            <svg
              class="event-icon"
              data-game={game.game_type}
              viewBox="-6 -6 36 36"
              aria-hidden="true"
            >
              <path d={game.game_type === "BASEBALL" ? BALL : CARDS} />
            </svg>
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
        <span class="hint">
          {t("board.rating")} {formatNumber(game.rating)}
        </span>
      )}
    </span>
  );
}
