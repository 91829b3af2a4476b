import type { BaseballCommand, BaseballEvent, NewPlayer } from "../../../wire";
import { randomId } from "../../lib/random";
import { navigate } from "../../lib/router";
import { Door } from "../../room/Door";
import { RoomFrame } from "../../room/RoomFrame";
import { useRoom } from "../../room/useRoom";
import { useTitle } from "../../ui/title";
import { Ballpark } from "./Ballpark";
import { BaseballLid } from "./BaseballLid";
import { type Ballgame, isAwaited, otherSide } from "./game";
import { ballgamePath, passFor } from "./passes";
import { baseballProtocol } from "./protocol";
import { Pregame } from "./setup/Pregame";
import { isAlone, Stranger } from "./setup/Stranger";
import { t } from "./text";
import { reports } from "./text/reasons/reports";

/** These are meant for whichever play they land in. */
const TIMELESS: BaseballCommand["event"][] = [
  "concede",
  "set_orders",
  "call_time",
  "call_off",
  "set_speed",
  "leave_to_coach",
  "hand_to_bot",
  "rematch",
];

interface Props {
  gameId: string;
  invite: string | null;
  watching: boolean;
}

export function BaseballRoom({ gameId, invite, watching }: Props) {
  const pass = passFor(gameId);
  const watch = () => navigate(`${ballgamePath(gameId)}?watch`);
  if (!invite || pass.get()) return <Inside gameId={gameId} watching={watching} onWatch={watch} />;

  const claim = (player: NewPlayer) => {
    pass.set({ claim: { invite, id: randomId(), playerToken: player.token } });
    navigate(ballgamePath(gameId), { replace: true });
  };
  return <Door game={t("baseball")} lid={<BaseballLid />} onName={claim} onWatch={watch} />;
}

function Inside(props: { gameId: string; watching: boolean; onWatch: () => void }) {
  const { gameId, watching, onWatch } = props;
  const pass = passFor(gameId);
  const room = useRoom<BaseballEvent, BaseballCommand & { play_number?: number }, Ballgame>(() =>
    baseballProtocol(gameId, watching),
  );
  useTitle(t("baseball"), !room.barred && room.view !== null && isAwaited(room.view));
  // The form of a reported play says this itself, for as long as it takes to mend.
  const impossiblePlay = (room.refusal?.reason ?? "") in reports ? room.refusal : null;
  return (
    <RoomFrame
      room={impossiblePlay ? { ...room, refusal: null } : room}
      overReason="ballgame_over"
      onWatch={onWatch}
      hasCompany={({ side, teams }) => side !== null && !teams[otherSide(side)].manager.is_bot}
      stakeOf={({ side, status }) => ({ isPlaying: side !== null && status !== "finished" })}
    >
      {(game) => {
        const { play_number } = game.state;
        const send = (command: BaseballCommand) =>
          room.send(TIMELESS.includes(command.event) ? command : { ...command, play_number });
        const seat = { gameId, game, busy: room.busy, impossiblePlay, send };
        if (pass.get()?.isMatch && isAlone(game)) return <Stranger {...seat} />;
        return game.status === "pending" ? <Pregame {...seat} /> : <Ballpark {...seat} />;
      }}
    </RoomFrame>
  );
}
