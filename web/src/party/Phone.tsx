// A player's screen, which moves from table to table by itself.

import { useRef } from "preact/hooks";
import type { NewPlayer, PartyMember, PartyState } from "../../wire";
import { entryFor, gameName } from "../games";
import type { PartyTableProps } from "../games/entry";
import { Message } from "../ui/Message";
import { formatPoints, Podium, Standings } from "./Standings";
import { t } from "./text";

const LEADERS = 5;

export function Phone({ party, player }: { party: PartyState; player: NewPlayer }) {
  // It stays on the screen once its game is over, to be looked back on.
  const lastTable = useRef<string | null>(null);
  const roomId = party.your_room_id ?? lastTable.current;
  lastTable.current = roomId;
  const self = party.members.find(({ player_id }) => player_id === party.player_id);
  const nameOf = (id: number) =>
    party.members.find(({ player_id }) => player_id === id)?.pseudo ?? "—";
  if (!self) return <Message title={t(party.status === "finished" ? "over" : "not_in_it")} />;
  return (
    <div class="stack">
      {!party.your_room_id && (
        <section class="panel narrow stack party-news">
          {party.status === "finished" ? (
            <Podium party={party} />
          ) : (
            <Wait party={party} self={self} />
          )}
          {party.members.some(({ points }) => points > 0) && (
            <Standings party={party} most={LEADERS} />
          )}
        </section>
      )}
      {roomId && (
        <Table
          key={roomId}
          gameType={party.game_type}
          roomId={roomId}
          player={player}
          nameOf={nameOf}
        />
      )}
    </div>
  );
}

function Wait({ party, self }: { party: PartyState; self: PartyMember }) {
  const { status, tables_left, is_paused, game_number: game, games } = party;
  const next = is_paused ? t("paused") : t("next_soon");
  return (
    <div class="stack tight" role="status">
      <p class="eyebrow hint">
        {status === "waiting" ? gameName(party.game_type) : t("game_of", { game, games })}
      </p>
      <h1>{t("you_are", { who: self.pseudo })}</h1>
      <p>
        {status === "waiting"
          ? t("wait_for_host")
          : tables_left > 0
            ? t("tables_left", { count: tables_left })
            : next}
      </p>
      {status === "playing" && tables_left > 0 && game < games && <p>{t("next_table")}</p>}
      {self.points > 0 && <p>{t("your_points", { points: formatPoints(self.points) })}</p>}
    </div>
  );
}

/** Somebody else's game has a page of its own, which knows this browser's player too. */
function Table(props: PartyTableProps) {
  const Own = entryFor(props.gameType)?.party?.Table;
  if (Own) return <Own {...props} />;
  return (
    <iframe
      class="own-table"
      title={gameName(props.gameType)}
      src={`/play/${props.gameType.toLowerCase()}/${props.roomId}`}
    />
  );
}
