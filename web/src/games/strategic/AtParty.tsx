// The card games at a party: what its host chooses, and one table.

import type { CardCommand, CardEvent, CardVariant } from "../../../wire";
import { RoomFrame } from "../../room/RoomFrame";
import { useRoom } from "../../room/useRoom";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/fields";
import type { PartyOptionsProps, PartyTableProps } from "../entry";
import { Board } from "./Board";
import { DeckField, USUAL_DECK, useDecks } from "./DeckField";
import { type CardGame, hasCompany, stakeOf } from "./game";
import { cardProtocol } from "./protocol";
import { t } from "./text";

const SECONDS_TO_PICK = [15, 30, 45, 60];

export const USUAL_AT_A_PARTY = { deck_id: USUAL_DECK, select_time_seconds: 30 };

export function PartyOptions({ options, onChange }: PartyOptionsProps) {
  return (
    <>
      <DeckField
        list={useDecks()}
        deckId={Number(options.deck_id)}
        onChange={(deck_id) => onChange({ ...options, deck_id })}
      />
      <Segments
        label={t("party.clock")}
        value={options.select_time_seconds}
        options={SECONDS_TO_PICK.map((seconds) => [seconds, `${seconds}`])}
        onChange={(select_time_seconds) => onChange({ ...options, select_time_seconds })}
      />
    </>
  );
}

export function PartyTable({ gameType, roomId, player, nameOf }: PartyTableProps) {
  const room = useRoom<CardEvent, CardCommand & { round?: number }, CardGame>(() =>
    cardProtocol(gameType.toLowerCase() as CardVariant, roomId, player),
  );
  return (
    <RoomFrame
      room={room}
      nameOf={nameOf}
      hasCompany={hasCompany}
      stakeOf={(game) => ({ isPlaying: stakeOf(game).isPlaying })}
    >
      {(asSent) => {
        const players = asSent.players.map((one) =>
          one.is_bot ? one : { ...one, pseudo: nameOf(one.player_id) },
        );
        const game = { ...asSent, players };
        if (game.phase === "waiting") return <p class="loading">{t("party.filling")}</p>;
        const send = (command: CardCommand) => room.send({ ...command, round: game.round });
        return (
          <>
            {game.isPlayedFor && game.phase !== "finished" && (
              <div class="held-seat">
                <p role="alert">{t("party.played_for")}</p>
                <Button tone="primary" onClick={room.rejoin}>
                  {t("party.back")}
                </Button>
              </div>
            )}
            <Board
              game={game}
              busy={room.busy}
              send={send}
              leave={() => send({ event: "leave" })}
              isAtParty
            />
          </>
        );
      }}
    </RoomFrame>
  );
}
