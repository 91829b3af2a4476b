import { useEffect, useRef, useState } from "preact/hooks";
import type { Reaction } from "../../../wire";
import { useRequest } from "../../lib/http";
import { me } from "../../lib/me";
import { stored } from "../../lib/storage";
import { t } from "../../text";
import { Checkbox, Problem } from "../../ui/fields";
import { useAfter } from "../../ui/useAfter";
import type { Room } from "../useRoom";
import { Chat } from "./Chat";
import { keyOf, nameOf, REACTIONS, type Remark, type Speaker, useHeard, useMuted } from "./heard";

const REMARK_MS = 4000;

/** Lines are numbered across all of a server's rooms. */
const lastRead = stored<number>("last-line-read");

/** A spectator only sees reactions, and a member, who has no seat, only chats. */
export type Voice = "seat" | "member" | "none";

interface Props {
  room: Room<never, unknown>;
  voice: Voice;
  rename?: (playerId: number) => string;
}

/** A tab at the screen's edge opens it over the game, which stays where it is. */
export function Talk({ room, voice, rename }: Props) {
  const { isOpen, lines, remark, speakers } = useHeard(room, voice !== "none");
  const { isMuted, setMuted } = useMuted();
  const named = <S extends Speaker>(speaker: S): S =>
    rename && speaker.player_id !== null
      ? { ...speaker, pseudo: rename(speaker.player_id) }
      : speaker;
  const isOwn = ({ player_id }: Speaker) => player_id === me.get()?.player_id;
  const others = speakers.filter((speaker) => !isOwn(speaker)).map(named);
  const heard = lines.filter((line) => !isMuted(line));

  const [isShown, setShown] = useState(false);
  const latest = heard.findLast((line) => !isOwn(line))?.number ?? 0;
  const hasNews = !isShown && latest > (lastRead.get() ?? 0);
  useEffect(() => {
    if (isShown) lastRead.set(Math.max(latest, lastRead.get() ?? 0));
  }, [isShown, latest]);
  const tab = useRef<HTMLButtonElement>(null);
  const close = () => {
    setShown(false);
    tab.current?.focus();
  };

  const request = useRequest();
  const react = (reaction: Reaction) => () =>
    request.run(() => room.sendAside({ event: "react", reaction }));
  const isOld = useAfter(REMARK_MS, remark);
  const isNews = remark && !isOld && !isMuted(remark) && !("text" in remark && isOwn(remark));
  return (
    <>
      <Bubble remark={isNews ? named(remark) : undefined} />
      {(voice === "seat" || isOpen || others.length > 0) && (
        <button
          ref={tab}
          type="button"
          class="talk-tab"
          data-news={hasNews}
          aria-label={t(hasNews ? "talk.news" : "talk")}
          title={t("talk")}
          aria-expanded={isShown}
          onClick={() => setShown(!isShown)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M3 4h18v12H11l-5 5v-5H3z" />
          </svg>
        </button>
      )}
      {isShown && (
        <section
          class="panel talk stack tight"
          aria-label={t("talk")}
          onKeyDown={({ key }) => key === "Escape" && close()}
        >
          <div class="reactions">
            {voice === "seat" &&
              (Object.keys(REACTIONS) as Reaction[]).map((reaction) => (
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
            <button type="button" class="button quiet" aria-label={t("talk.close")} onClick={close}>
              ×
            </button>
          </div>
          <Problem refusal={request.refusal} />
          {isOpen && (
            <Chat lines={heard} send={(text) => room.sendAside({ event: "chat", text })} />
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

function Bubble({ remark }: { remark?: Remark }) {
  return (
    <div class="remark" aria-live="polite">
      {remark && (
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
