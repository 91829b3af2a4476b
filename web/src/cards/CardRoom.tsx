import { useEffect, useState } from "preact/hooks";
import type { CardCommand, CardEvent, CardVariant, Code, NewPlayer, Refusal } from "../../wire";
import { useRequest } from "../lib/http";
import { me } from "../lib/me";
import { navigate } from "../lib/router";
import { Door } from "../room/Door";
import { RoomFrame } from "../room/RoomFrame";
import { useRoom } from "../room/useRoom";
import { explain, t } from "../text";
import { CardsLid } from "../ui/lids";
import { Message } from "../ui/Message";
import { Pending } from "../ui/Pending";
import { useTitle } from "../ui/title";
import { Board } from "./Board";
import { type CardGame, type Exit, isAwaited } from "./game";
import { cardProtocol, cardRoomPath, seatIn } from "./protocol";
import { playABot } from "./start";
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
      <Door
        game={game}
        lid={<CardsLid />}
        refusal={turnedAway}
        onName={setPlayer}
        onWatch={() => watch(place)}
      />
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

  const [exit, setExit] = useState<Exit>();
  // A stranger who came at the last moment has called off the game against a bot.
  const isLeaving = exit === "home" || (exit === "bot" && view?.phase === "waiting");
  if (view && isLeaving && barred?.code === "unseated") return <Leaving game={view} exit={exit} />;
  return (
    <RoomFrame room={room} onWatch={() => watch(place)}>
      {(game) => {
        const send = (command: CardCommand) => room.send({ ...command, round: game.round });
        const leave = (next: Exit) => {
          setExit(next);
          // Going home is meant for whichever round it lands in.
          (next === "home" ? room.send : send)({ event: "leave" });
        };
        const Screen = game.phase === "waiting" ? WaitingRoom : Board;
        return <Screen game={game} busy={busy} send={send} leave={leave} />;
      }}
    </RoomFrame>
  );
}

function Leaving({ game, exit }: { game: CardGame; exit: Exit }) {
  const { run, refusal } = useRequest();
  useEffect(() => {
    if (exit === "home") navigate("/", { replace: true });
    else run(() => playABot(game, "normal"));
  }, []);
  return refusal ? <Message title={explain(refusal)} /> : <Pending />;
}
