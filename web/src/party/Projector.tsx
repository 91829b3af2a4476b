// The host's screen, made to be read from the back of a room.

import type { About, PartyProgress, PartyState } from "../../wire";
import { gameName } from "../games";
import { useFetched } from "../lib/http";
import { isLoopback, publicOrigin } from "../lib/origin";
import { Button } from "../ui/Button";
import { QrCode } from "../ui/QrCode";
import { HostControls } from "./HostControls";
import type { Hosting } from "./protocol";
import { Report } from "./Report";
import { Podium, Standings } from "./Standings";
import { t } from "./text";

/** Nobody is shown to the whole room in last place. */
const LEADERS = 10;
const BETWEEN_LOOKS_MS = 2000;

export function Projector(hosting: Hosting) {
  const { party } = hosting;
  const Stage = { waiting: Arrivals, playing: Games, finished: End }[party.status];
  return (
    <div class="stack projector">
      <Stage {...hosting} />
      <HostControls {...hosting} />
    </div>
  );
}

function Arrivals({ party, busy, send }: Hosting) {
  const count = party.members.length;
  return (
    <>
      <Invitation party={party} />
      <section class="panel stack">
        <div class="row spread">
          <h2 aria-live="polite">{t("people", { count })}</h2>
          <Button
            tone="primary"
            disabled={busy || count < party.fewest_people}
            onClick={() => send({ event: "start_party" })}
          >
            {t("start")}
          </Button>
        </div>
        <ul class="party-names">
          {party.members.map(({ player_id, pseudo }) => (
            <li key={player_id}>{pseudo}</li>
          ))}
        </ul>
      </section>
    </>
  );
}

function Invitation({ party: { code, game_type } }: { party: PartyState }) {
  const origin = publicOrigin(useFetched<About>("/about").data);
  return (
    <section class="felt party-code">
      <div class="stack tight">
        <p class="eyebrow">{gameName(game_type)}</p>
        <h1>{t("go_to", { address: origin.replace(/^\w+:\/\//, "") })}</h1>
        <p class="short-code" translate={false}>
          {code}
        </p>
        {isLoopback(origin) && <p>{t("share.loopback")}</p>}
      </div>
      <QrCode url={`${origin}/join/${code}`} />
    </section>
  );
}

function Games({ party }: Hosting) {
  const { game_number: game, games, tables_left, code, problem } = party;
  const next = party.is_paused
    ? t("paused")
    : party.members.length < party.fewest_people
      ? t("too_few")
      : t("next_soon");
  return (
    <>
      <div class="row spread">
        <h1>{t("game_of", { game: Math.max(game, 1), games })}</h1>
        <p>
          {t("late")}{" "}
          <b class="short-code" translate={false}>
            {code}
          </b>
        </p>
      </div>
      <p role="status">{tables_left > 0 ? t("tables_left", { count: tables_left }) : next}</p>
      {tables_left > 0 && party.is_paused && <p class="receipt">{t("will_pause")}</p>}
      {problem && <p class="problem">{t("problem", { problem })}</p>}
      {tables_left > 0 && <Tables party={party} />}
      {(game > 1 || (game === 1 && tables_left === 0)) && (
        <section class="panel">
          <Standings party={party} most={LEADERS} />
        </section>
      )}
    </>
  );
}

function Tables({ party }: { party: PartyState }) {
  const { data } = useFetched<PartyProgress>(
    `/parties/${party.room_id}/tables`,
    `${party.game_number} ${party.tables_left}`,
    { refreshMs: BETWEEN_LOOKS_MS },
  );
  const names = new Map(party.members.map(({ player_id, pseudo }) => [player_id, pseudo]));
  return (
    <ul class="party-tables">
      {data?.tables.map(({ room_id, players, away, turn, is_over }, place) => (
        <li key={place} class="panel" data-over={is_over}>
          <h2>
            {is_over && !room_id ? t("sitting_out") : t("table", { number: place + 1 })}{" "}
            <span class="tag">
              {is_over ? t("table.over") : turn ? t("table.turn", { turn }) : t("table.filling")}
            </span>
          </h2>
          {players.map((id) => (
            <p key={id}>
              {names.get(id) ?? "—"} {away.includes(id) && <span class="tag">{t("tag.away")}</span>}
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
}

function End({ party }: Hosting) {
  return (
    <>
      <Podium party={party} />
      <section class="panel">
        <Standings party={party} most={LEADERS} />
      </section>
      <Report roomId={party.room_id} />
    </>
  );
}
