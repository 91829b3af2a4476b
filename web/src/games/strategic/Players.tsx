import type { CardPlayer } from "../../../wire";
import { type CardGame, nameOf } from "./game";
import { t } from "./text";

/** A player's colour follows their place at the table. */
export function colourOf(game: CardGame, playerId: number): number {
  return game.players.findIndex((player) => player.player_id === playerId);
}

export function Avatar({ game, playerId }: { game: CardGame; playerId: number }) {
  const [initial] = nameOf(game, playerId);
  return (
    <span class="avatar" data-colour={colourOf(game, playerId)} aria-hidden="true">
      {initial?.toUpperCase()}
    </span>
  );
}

export function PlayerTags({ game, player }: { game: CardGame; player: CardPlayer }) {
  const tags = [
    player.player_id === game.player_id && t("tag.you"),
    game.phase === "waiting" &&
      game.mode === "private" &&
      player.player_id === game.host_id &&
      t("tag.host"),
    player.is_bot && t("tag.bot"),
    player.active ? !player.connected && !player.is_bot && t("tag.away") : t("tag.left"),
  ];
  return (
    <span class="tags">
      {tags.filter(Boolean).map((tag) => (
        <span key={tag} class="tag">
          {tag}
        </span>
      ))}
    </span>
  );
}

export function Players({ game }: { game: CardGame }) {
  const deciding = game.phase === "event_time" || game.phase === "game_time";
  return (
    <ul class="players" aria-label={t("players")}>
      {game.players.map((player) => (
        <li key={player.player_id} data-active={player.active}>
          <Avatar game={game} playerId={player.player_id} />
          <b class="player-name">{player.pseudo}</b>
          <b class="player-score">
            {player.score}
            <span class="unseen">{t("points")}</span>
          </b>
          <span class="player-facts">
            <PlayerTags game={game} player={player} />
            {deciding && player.active && (
              <span>
                {t(game.waiting_for.includes(player.player_id) ? "tag.thinking" : "tag.ready")}
              </span>
            )}
            {player.streak > 1 && <span>{t("tag.streak", { streak: player.streak })}</span>}
            {player.event_card_count > 0 && (
              <span role="img" aria-label={t("tag.events", { count: player.event_card_count })}>
                {"✦".repeat(player.event_card_count)}
              </span>
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}
