import { useRef, useState } from "preact/hooks";
import type { CreateCardRoom } from "../../../wire";
import { put, useRequest } from "../../lib/http";
import { formatDuration } from "../../text";
import { Checkbox, Problem, Segments, Select } from "../../ui/fields";
import { DeckField, useDecks } from "./DeckField";
import type { CardGame } from "./game";
import { seatIn } from "./protocol";
import { lastTable, type TableSettings as Settings, settingsOf } from "./table";
import { t } from "./text";

const SECONDS = [10, 15, 30, 60, 120, 300];

const WATCHERS = {
  nobody: { listed: false, spectators: false },
  link: { listed: false, spectators: true },
  anyone: { listed: true, spectators: true },
} as const;

/** For the host. Each change is made at once, and the room's next snapshot shows it. */
export function TableSettings({ game }: { game: CardGame }) {
  const decks = useDecks();
  const request = useRequest();
  // Each change builds on the last one asked for, which a snapshot may not show yet, and is sent after it.
  const [asked, setAsked] = useState<Settings>();
  const lastSent = useRef<Promise<unknown>>(Promise.resolve());
  const settings = asked ?? settingsOf(game);
  const isOwn = (deckId = 0) => decks.own_deck_ids.includes(deckId);
  const change = (changes: Settings) =>
    request.run(async () => {
      const wanted = { ...settings, ...changes };
      const next = isOwn(wanted.deck_id) ? { ...wanted, listed: false } : wanted;
      const path = `/${game.variant}/rooms/${game.room_id}/settings`;
      const send = () =>
        put<CreateCardRoom>(path, { mode: "private", ...next }, seatIn(game.room_id).get()?.token);
      setAsked(next);
      lastSent.current = lastSent.current.then(send, send);
      try {
        await lastSent.current;
        lastTable.set(next);
      } catch (refusal) {
        setAsked((latest) => (latest === next ? undefined : latest));
        throw refusal;
      }
    });
  const clock = (field: "event_time_seconds" | "select_time_seconds") => {
    const now = settings[field];
    if (now === undefined) return null;
    const choices = [...new Set([...SECONDS, now])].sort((one, other) => one - other);
    return (
      <Select
        label={t(`table.${field}`)}
        value={now}
        options={choices.map((seconds) => [seconds, formatDuration(seconds)])}
        onChange={(seconds) => change({ [field]: seconds })}
      />
    );
  };
  const watchers = (["nobody", "link", "anyone"] as const).filter(
    (who) => who !== "anyone" || !isOwn(settings.deck_id),
  );
  return (
    <details>
      <summary>{t("table.title")}</summary>
      <div class="stack tight">
        <Problem refusal={request.refusal} />
        <Segments
          label={t("table.seats")}
          value={settings.max_players}
          options={[2, 3, 4]
            // A full table would start at once, which is for "Start now" to do.
            .filter((count) => count > game.players.length || count === settings.max_players)
            .map((count) => [count, String(count)])}
          onChange={(max_players) => change({ max_players })}
        />
        <DeckField
          list={decks}
          deckId={settings.deck_id ?? game.deck.deck_id}
          isInARoom
          onChange={(deck_id) => change({ deck_id })}
        />
        {clock("select_time_seconds")}
        {clock("event_time_seconds")}
        <Select<keyof typeof WATCHERS>
          label={t("table.watchers")}
          value={settings.listed ? "anyone" : settings.spectators ? "link" : "nobody"}
          options={watchers.map((who) => [who, t(`table.watchers.${who}`)])}
          onChange={(who) => change(WATCHERS[who])}
        />
        {!isOwn(settings.deck_id) && (
          <Checkbox checked={settings.rated === true} onChange={(rated) => change({ rated })}>
            {t("terms.choose_rated")}
          </Checkbox>
        )}
      </div>
    </details>
  );
}
