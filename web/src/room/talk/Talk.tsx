import type { Reaction } from "../../../wire";
import { useRequest } from "../../lib/http";
import { me } from "../../lib/me";
import { t } from "../../text";
import { Checkbox, Problem } from "../../ui/fields";
import { useAfter } from "../../ui/useAfter";
import type { Room } from "../useRoom";
import { Chat } from "./Chat";
import { keyOf, nameOf, REACTIONS, type Remark, type Speaker, useHeard, useMuted } from "./heard";

const REMARK_MS = 4000;

/** A spectator only sees reactions, and a member, who has no seat, only chats. */
export type Voice = "seat" | "member" | "none";

export function Talk({ room, voice }: { room: Room<never, unknown>; voice: Voice }) {
  const { isOpen, lines, remark, speakers } = useHeard(room, voice !== "none");
  const { isMuted, setMuted } = useMuted();
  const request = useRequest();
  const react = (reaction: Reaction) => () =>
    request.run(() => room.sendAside({ event: "react", reaction }));
  const isOwn = ({ player_id }: Speaker) => player_id === me.get()?.player_id;
  const others = speakers.filter((speaker) => !isOwn(speaker));
  const isShown = remark && !isMuted(remark) && !("text" in remark && isOwn(remark));
  return (
    <>
      <Bubble remark={isShown ? remark : undefined} />
      {(voice === "seat" || isOpen || others.length > 0) && (
        <section class="panel talk stack tight" aria-label={t("talk")}>
          {voice === "seat" && (
            <div class="reactions">
              {(Object.keys(REACTIONS) as Reaction[]).map((reaction) => (
                <button
                  key={reaction}
                  type="button"
                  class="button quiet"
                  aria-label={t(`reaction.${reaction}`)}
                  title={t(`reaction.${reaction}`)}
                  onClick={react(reaction)}
                >
                  {REACTIONS[reaction]}
                </button>
              ))}
            </div>
          )}
          <Problem refusal={request.refusal} />
          {isOpen && (
            <Chat
              lines={lines.filter((line) => !isMuted(line))}
              send={(text) => room.sendAside({ event: "chat", text })}
            />
          )}
          {others.length > 0 && (
            <details class="hint">
              <summary>{t("talk.muting")}</summary>
              {others.map((speaker) => (
                <Checkbox
                  key={keyOf(speaker)}
                  checked={isMuted(speaker)}
                  onChange={(is) => setMuted(speaker, is)}
                >
                  {t("talk.mute", { who: nameOf(speaker) })}
                </Checkbox>
              ))}
            </details>
          )}
        </section>
      )}
    </>
  );
}

/** Over the game for a moment, since on a phone the chat is out of sight. */
function Bubble({ remark }: { remark?: Remark }) {
  const isOld = useAfter(REMARK_MS, remark);
  return (
    <div class="remark" aria-live="polite">
      {remark && !isOld && (
        <p>
          <b>
            <bdi>{nameOf(remark)}</bdi>
          </b>{" "}
          {"text" in remark ? (
            <bdi>{remark.text}</bdi>
          ) : (
            <span role="img" aria-label={t(`reaction.${remark.reaction}`)}>
              {REACTIONS[remark.reaction]}
            </span>
          )}
        </p>
      )}
    </div>
  );
}
