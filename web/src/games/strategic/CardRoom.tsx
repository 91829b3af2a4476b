import { useEffect, useState } from "preact/hooks";
import type { CardCommand, CardEvent, Code, NewPlayer, Notice, Refusal } from "../../../wire";
import { useRequest } from "../../lib/http";
import { me } from "../../lib/me";
import { navigate } from "../../lib/router";
import { Door } from "../../room/Door";
import { Barred, NOTHING_TO_WATCH, RoomFrame } from "../../room/RoomFrame";
import { useRoom } from "../../room/useRoom";
import { explain } from "../../text";
import { Message } from "../../ui/Message";
import { Pending } from "../../ui/Pending";
import { useTitle } from "../../ui/title";
import { Board } from "./Board";
import { CardsLid } from "./CardsLid";
import { type CardGame, type Exit, hasCompany, isAwaited, stakeOf } from "./game";
import { cardProtocol, cardRoomPath, gameToHold, type Place, seatIn } from "./protocol";
import { playABot } from "./start";
import { t } from "./text";
import { WaitingRoom } from "./WaitingRoom";

const MENDED_BY_A_NAME: Code[] = ["bad_token", "pseudo_taken", "pseudo_invalid", "pseudo_toxic"];
const OVER = "joined_after_the_end";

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
    return <Invitation place={place} refusal={turnedAway} onName={setPlayer} />;
  }
  return <Inside place={place} player={watching ? null : player} onBadName={askForName} />;
}

interface InvitationProps {
  place: Place;
  refusal: Refusal | null;
  onName: (player: NewPlayer) => void;
}

/** It looks in first, so that nobody is invited to a game that they cannot join. */
function Invitation({ place, refusal, onName }: InvitationProps) {
  const [closed, setClosed] = useState<Refusal | null>();
  useEffect(() => {
    const line = cardProtocol(place.variant, place.roomId, null).dial({
      hear(message) {
        line.close();
        setClosed(obstacle(message));
      },
      dropped: () => setClosed((known) => known ?? null),
    });
    return line.close;
  }, []);
  const onWatch = () => watch(place);
  if (closed === undefined) return <Pending />;
  if (closed) return <Barred refusal={closed} overReason={OVER} onWatch={onWatch} />;
  const game = t(`variant.${place.variant}`);
  return (
    <Door game={game} lid={<CardsLid />} refusal={refusal} onName={onName} onWatch={onWatch} />
  );
}

/** What a join would be refused with, going by the first thing that a spectator is told. */
function obstacle(message: CardEvent | Notice): Refusal | null {
  if (message.event === "error") return NOTHING_TO_WATCH.includes(message.code) ? message : null;
  if (message.event !== "game_context" || message.phase === "waiting") return null;
  const reason = message.phase === "finished" ? OVER : "joined_too_late";
  return { code: "room_full", message: "", reason };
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

  const isAtRisk = view && !barred && stakeOf(view).seatKeptSeconds !== undefined;
  useEffect(() => {
    if (player && view) gameToHold.set(isAtRisk ? place : null);
  }, [isAtRisk]);

  const [exit, setExit] = useState<Exit>();
  // A stranger who came at the last moment has called off the game against a bot.
  const isLeaving = exit === "home" || (exit === "bot" && view?.phase === "waiting");
  if (view && isLeaving && barred?.code === "unseated") return <Leaving game={view} exit={exit} />;
  return (
    <RoomFrame
      room={room}
      overReason={OVER}
      onWatch={() => watch(place)}
      stakeOf={stakeOf}
      hasCompany={hasCompany}
    >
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
