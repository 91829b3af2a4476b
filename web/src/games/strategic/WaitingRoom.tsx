import { useState } from "preact/hooks";
import type { BotLevel } from "../../../wire";
import { TermsNote } from "../../room/Terms";
import { formatDuration, formatList } from "../../text";
import { BotLevelField } from "../../ui/BotLevelField";
import { Button } from "../../ui/Button";
import { Controls } from "../../ui/Controls";
import { ShareLink } from "../../ui/ShareLink";
import { useAfter } from "../../ui/useAfter";
import type { CardGame, Seat } from "./game";
import { Avatar, PlayerTags } from "./Players";
import { cardRoomPath } from "./protocol";
import { TableSettings } from "./TableSettings";
import { Tally } from "./Tally";
import { t } from "./text";

const BOT_OFFER_MS = 10_000;

export function WaitingRoom({ game, busy, send, leave }: Seat) {
  const [level, setLevel] = useState<BotLevel>("normal");
  const isPrivate = game.mode === "private";
  const isSeated = game.player_id !== undefined;
  const isHost = isPrivate && game.player_id === game.host_id;
  const away = game.players.filter((player) => !player.connected).map((player) => player.pseudo);
  const freeSeats = Array.from({ length: game.max_players - game.players.length }, (_, n) => n);
  return (
    <Controls busy={busy} step="" class="panel narrow stack">
      <div>
        <p class="eyebrow hint">
          {t(`variant.${game.variant}`)} · {game.deck.name}
        </p>
        <h1>{t(game.mode === "random" ? "waiting.random" : "waiting.title")}</h1>
      </div>
      {game.mode === "random" && <Search onBot={isSeated ? () => leave("bot") : undefined} />}
      {isPrivate && game.expected.length === 0 && (
        <ShareLink path={cardRoomPath(game.variant, game.room_id)} code={game.code} />
      )}
      <ul class="seats" aria-label={t("players")} aria-live="polite">
        {game.players.map((player) => (
          <li key={player.player_id}>
            <Avatar game={game} playerId={player.player_id} />
            <span>
              <b>{player.pseudo}</b> <PlayerTags game={game} player={player} />
            </span>
            {isHost && player.player_id !== game.player_id && (
              <Button
                tone="quiet"
                onClick={() => send({ event: "kick", player_id: player.player_id })}
              >
                {t("waiting.kick")}
                <span class="unseen">{player.pseudo}</span>
              </Button>
            )}
          </li>
        ))}
        {freeSeats.map((seat) => (
          <li key={`free ${seat}`} class="free">
            {game.expected[seat]
              ? t("waiting.kept", { who: game.expected[seat] })
              : t("waiting.free")}
          </li>
        ))}
      </ul>
      <p class="hint" role="status">
        {away.length > 0 && t("waiting.away", { who: formatList(away) })}
      </p>
      <Tally game={game} />
      {isPrivate && <TermsNote terms={game} clocks={clocksOf(game)} />}
      {isHost && <TableSettings game={game} />}
      {isHost && <BotLevelField value={level} onChange={setLevel} />}
      <div class="row">
        {isHost && game.max_players > 2 && (
          <Button
            tone="primary"
            disabled={game.players.length < 2}
            onClick={() => send({ event: "start_now" })}
          >
            {t("waiting.start_now")}
          </Button>
        )}
        {isHost && freeSeats.length > 0 && (
          <Button onClick={() => send({ event: "add_bot", level })}>{t("waiting.add_bot")}</Button>
        )}
        {isSeated && (
          <Button tone="quiet" onClick={() => leave("home")}>
            {t("leave")}
          </Button>
        )}
      </div>
    </Controls>
  );
}

function clocksOf({ select_time_seconds: seconds }: CardGame): string[] {
  return seconds === null ? [] : [t("table.clock", { time: formatDuration(seconds) })];
}

function Search({ onBot }: { onBot?: () => void }) {
  const isSlow = useAfter(BOT_OFFER_MS);
  return (
    <div aria-live="polite">
      <div class="felt shuffle">
        {[0, 1, 2].map((colour) => (
          <i key={colour} data-colour={colour} />
        ))}
      </div>
      {isSlow && onBot && (
        <div class="offer row spread">
          <p>{t("waiting.nobody")}</p>
          <Button tone="primary" onClick={onBot}>
            {t("waiting.bot_instead")}
          </Button>
        </div>
      )}
    </div>
  );
}
