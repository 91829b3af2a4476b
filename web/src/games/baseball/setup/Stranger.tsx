import { useEffect, useState } from "preact/hooks";
import { useRequest } from "../../../lib/http";
import { suggestedName } from "../../../lib/player";
import { navigate } from "../../../lib/router";
import { Button } from "../../../ui/Button";
import { Controls } from "../../../ui/Controls";
import { Problem } from "../../../ui/fields";
import { useAfter } from "../../../ui/useAfter";
import { Ballpark } from "../Ballpark";
import { BaseballLid } from "../BaseballLid";
import { type Ballgame, otherSide, type Seat, SIDES } from "../game";
import { teamName } from "../teamNames";
import { t } from "../text";
import { startAtOnce } from "./start";

const BOT_OFFER_MS = 10_000;

/** In a rematch, the other manager is on his way. */
export function isAlone({ side, teams, series }: Ballgame): boolean {
  return side !== null && series.games === 0 && !teams[otherSide(side)].manager.claimed;
}

/** A random match that has found nobody yet. */
export function Stranger(seat: Seat) {
  const { game, busy, send } = seat;
  const isSlow = useAfter(BOT_OFFER_MS);
  const [exit, setExit] = useState<"home" | "bot">();
  const request = useRequest();
  const isOver = game.status === "finished";
  // It is called off first, so that nobody is matched with an empty seat.
  const leave = (to: "home" | "bot") => () => {
    setExit(to);
    if (!isOver) send({ event: "call_off" });
  };
  useEffect(() => {
    if (isOver && exit === "home") navigate("/", { replace: true });
    if (isOver && exit === "bot")
      request.run(() => startAtOnce(suggestedName(), "bot", { replace: true }));
  }, [isOver, exit]);
  if (isOver && !exit) return <Ballpark {...seat} />;
  return (
    <Controls busy={busy || request.busy} step="" class="panel narrow stack door">
      <BaseballLid />
      <h1>{t("waiting.random")}</h1>
      <ul class="seats">
        {SIDES.map((side) => (
          <li key={side}>
            <b>{teamName(game.teams[side])}</b>
            <span class="tag">{t(side === game.side ? "tag.you" : "waiting.free")}</span>
          </li>
        ))}
      </ul>
      <p class="hint">{t("stranger.hint")}</p>
      <p role="status">{isSlow && t("waiting.nobody")}</p>
      <Problem refusal={request.refusal} />
      <div class="row">
        {isSlow && (
          <Button tone="primary" onClick={leave("bot")}>
            {t("waiting.bot_instead")}
          </Button>
        )}
        <Button tone="quiet" onClick={leave("home")}>
          {t("stranger.leave")}
        </Button>
      </div>
    </Controls>
  );
}
