import { useState } from "preact/hooks";
import type { NewPlayer, PartyCommand, PartyEvent, PartyState } from "../../wire";
import { me } from "../lib/me";
import { Door } from "../room/Door";
import { RoomFrame } from "../room/RoomFrame";
import { useRoom } from "../room/useRoom";
import { learnRefusals } from "../text";
import { useTitle } from "../ui/title";
import { NewParty } from "./NewParty";
import { Phone } from "./Phone";
import { Projector } from "./Projector";
import { partyProtocol } from "./protocol";
import { reasons } from "./reasons";
import { t } from "./text";

learnRefusals({ reasons });

export function PartyScreen({ address }: { address: URL }) {
  const [player, setPlayer] = useState(me.get);
  const roomId = address.pathname.split("/")[3];
  if (!roomId) return <NewParty />;
  if (!player) return <Door game={t("party")} onName={setPlayer} />;
  const isAtTable = address.searchParams.has("table");
  return (
    <Party
      key={player.token}
      roomId={roomId}
      player={player}
      isAtTable={isAtTable}
      onName={setPlayer}
    />
  );
}

interface Props {
  roomId: string;
  player: NewPlayer;
  /** A host who plays does so away from the projector. */
  isAtTable: boolean;
  onName: (player: NewPlayer) => void;
}

function Party({ roomId, player, isAtTable, onName }: Props) {
  const room = useRoom<PartyEvent, PartyCommand, PartyState>(() => partyProtocol(roomId, player));
  useTitle(t("party"));
  if (room.barred?.code === "bad_token") return <Door game={t("party")} onName={onName} />;
  return (
    <RoomFrame room={room} hasCompany={() => false} stakeOf={() => ({ isPlaying: false })}>
      {(party) =>
        party.is_host && !isAtTable ? (
          <Projector party={party} busy={room.busy} send={room.send} />
        ) : (
          <Phone party={party} player={player} />
        )
      }
    </RoomFrame>
  );
}
