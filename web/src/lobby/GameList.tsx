import type { Entrant, ListedGame } from "../../wire";
import { entryFor, gameName } from "../games";
import { me } from "../lib/me";
import { formatMoment, formatNumber, t } from "../text";
import { type Drawing, Icon } from "../ui/Icon";
import { Link } from "../ui/Link";

const DIE: Drawing = { path: "M4 4h16v16H4zM8 8h.5M12 12h.5M16 16h.5", colour: "peach" };

export function GameList({ games, watching }: { games: ListedGame[]; watching?: boolean }) {
  return (
    <ul class="game-list">
      {games.map((game) => (
        <li key={game.room_id} data-awaited={game.your_turn === true}>
          <GameLink game={game} to={watching ? `${game.path}?watch` : game.path} />
        </li>
      ))}
    </ul>
  );
}

function GameLink({ game, to }: { game: ListedGame; to: string }) {
  const entry = entryFor(game.game_type);
  const name = game.game_type === "PARTY" ? t("party") : gameName(game.game_type);
  const content = (
    <>
      <Icon {...(entry?.icon ?? DIE)} />
      <span>
        <span class="eyebrow hint">
          {name} · {formatMoment(game.finished_at_ms ?? game.created_at_ms)}
        </span>
        <b>{game.title || name}</b>
        <span class="hint">{game.players.map(describe).join(" · ")}</span>
      </span>
      <Outcome game={game} />
    </>
  );
  // Somebody else's game has a page of its own, which the browser must load.
  return entry ? <Link to={to}>{content}</Link> : <a href={to}>{content}</a>;
}

function describe({ pseudo, is_bot, score }: Entrant): string {
  const name = pseudo ?? t(is_bot ? "tag.bot" : "waiting.free");
  return score === null ? name : `${name} (${score})`;
}

function Outcome({ game }: { game: ListedGame }) {
  const mine = game.players.find((player) => player.player_id === me.get()?.player_id);
  return (
    <span class="outcome">
      {game.your_turn && <span class="tag your-turn">{t("your_turn")}</span>}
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
