import { useEffect, useState } from "preact/hooks";
import type { CardCommand, CardEvent, CardVariant, Code, NewPlayer, Refusal } from "../../wire";
import { me } from "../lib/me";
import { navigate } from "../lib/router";
import { Door } from "../room/Door";
import { RoomFrame } from "../room/RoomFrame";
import { useRoom } from "../room/useRoom";
import { t } from "../text";
import { useTitle } from "../ui/title";
import { Board } from "./Board";
import { type CardGame, isAwaited } from "./game";
import { cardProtocol, cardRoomPath, seatIn } from "./protocol";
import { WaitingRoom } from "./WaitingRoom";

const MENDED_BY_A_NAME: Code[] = ["bad_token", "pseudo_taken", "pseudo_invalid", "pseudo_toxic"];

interface Place {
  variant: CardVariant;
  roomId: string;
}

function watch({ variant, roomId }: Place): void {
  navigate(`${cardRoomPath(variant, roomId)}?watch`);
}

export function CardRoom({ watching, ...place }: Place & { watching: boolean }) {
  const [player, setPlayer] = useState(() => seatIn(place.roomId).get() ?? me.get());
  const [turnedAway, setTurnedAway] = useState<Refusal | null>(null);
  const askForName = (refusal: Refusal) => {
    if (refusal.code === "bad_token" && me.get()?.token === player?.token) me.set(null);
    seatIn(place.roomId).set(null);
    setTurnedAway(refusal.code === "bad_token" ? null : refusal);
    setPlayer(null);
  };
  if (!watching && !player) {
    const game = t(`variant.${place.variant}`);
    return (
      <Door game={game} refusal={turnedAway} onName={setPlayer} onWatch={() => watch(place)} />
    );
  }
  return <Inside place={place} player={watching ? null : player} onBadName={askForName} />;
}

interface InsideProps {
  place: Place;
  player: NewPlayer | null;
  onBadName: (refusal: Refusal) => void;
}

function Inside({ place, player, onBadName }: InsideProps) {
  const room = useRoom<CardEvent, CardCommand & { round?: number }, CardGame>(() =>
    cardProtocol(place.variant, place.roomId, player),
  );
  const { barred, busy, view } = room;
  useTitle(t(`variant.${place.variant}`), !barred && view !== null && isAwaited(view));
  useEffect(() => {
    if (barred && MENDED_BY_A_NAME.includes(barred.code)) onBadName(barred);
  }, [barred, onBadName]);
  return (
    <RoomFrame room={room} onWatch={() => watch(place)}>
      {(game) => {
        // Leaving is meant for whichever round it lands in.
        const send = (command: CardCommand) =>
          room.send(command.event === "leave" ? command : { ...command, round: game.round });
        const Screen = game.phase === "waiting" ? WaitingRoom : Board;
        return <Screen game={game} busy={busy} send={send} />;
      }}
    </RoomFrame>
  );
}
