// Keeps a player in their game while they look at another page of the site.

import { useEffect, useState } from "preact/hooks";
import type { CardCommand, CardEvent, NewPlayer } from "../../../wire";
import { useAddress } from "../../lib/router";
import { useRoom } from "../../room/useRoom";
import { Link } from "../../ui/Link";
import { type CardGame, isAwaited, stakeOf } from "./game";
import { cardProtocol, cardRoomPath, gameToHold, type Place, seatIn } from "./protocol";
import { t } from "./text";

export function HeldSeat() {
  const { pathname } = useAddress();
  const [, setReleases] = useState(0);
  const place = gameToHold.get();
  const player = place && seatIn(place.roomId).get();
  if (!place || !player || pathname === cardRoomPath(place.variant, place.roomId)) return null;
  const release = () => {
    gameToHold.set(null);
    setReleases((count) => count + 1);
  };
  return <Holding key={place.roomId} place={place} player={player} onRelease={release} />;
}

interface Props {
  place: Place;
  player: NewPlayer;
  onRelease: () => void;
}

function Holding({ place: { variant, roomId }, player, onRelease }: Props) {
  const { view, barred } = useRoom<CardEvent, CardCommand, CardGame>(() =>
    cardProtocol(variant, roomId, player),
  );
  const isOver = barred !== null || (view !== null && stakeOf(view).seatKeptSeconds === undefined);
  useEffect(() => {
    if (isOver) onRelease();
  }, [isOver]);
  if (!view || isOver) return null;
  return (
    <aside class="held-seat" aria-label={t("held.title")}>
      <p role="status">{t(isAwaited(view) ? "held.your_turn" : "held.title")}</p>
      <Link to={cardRoomPath(variant, roomId)} class="button primary">
        {t("held.return")}
      </Link>
    </aside>
  );
}
