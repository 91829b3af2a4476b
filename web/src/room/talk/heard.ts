// What has been said in a room, and whom this browser does not want to hear.

import { useEffect, useState } from "preact/hooks";
import type { ChatLine, Reaction } from "../../../wire";
import { stored } from "../../lib/storage";
import { t } from "../../text";
import type { Room } from "../useRoom";

export const REACTIONS: Record<Reaction, string> = {
  thumbs_up: "👍",
  applause: "👏",
  laughter: "😄",
  surprise: "😮",
  oops: "😬",
  good_game: "🤝",
};

/** As many as the server keeps. */
const LINES_KEPT = 100;
const MOST_MUTED = 200;

export type Speaker = Pick<ChatLine, "seat" | "player_id" | "pseudo">;

/** The last thing that anyone said or signalled while this page was open. */
export type Remark = Speaker & ({ reaction: Reaction } | { text: string });

export function nameOf({ pseudo, seat }: Speaker): string {
  return pseudo ?? t("talk.unnamed", { number: (seat ?? 0) + 1 });
}

/** Somebody with no name is known only by their seat. */
export function keyOf({ player_id, seat }: Speaker): string {
  return player_id === null ? `seat ${seat}` : `${player_id}`;
}

const mutedKeys = stored<string[]>("muted");

export function useMuted() {
  const [keys, setKeys] = useState(() => mutedKeys.get() ?? []);
  const setMuted = (speaker: Speaker, isMuted: boolean) => {
    const others = keys.filter((key) => key !== keyOf(speaker));
    const all = isMuted ? [...others, keyOf(speaker)].slice(-MOST_MUTED) : others;
    setKeys(all);
    mutedKeys.set(all.filter((key) => !key.startsWith("seat")));
  };
  return { isMuted: (speaker: Speaker) => keys.includes(keyOf(speaker)), setMuted };
}

export function useHeard(room: Room<never, unknown>, maySpeak: boolean) {
  const [log, setLog] = useState<{ isOpen: boolean; lines: ChatLine[] }>();
  const [remark, setRemark] = useState<Remark>();
  const [reactors, setReactors] = useState<Speaker[]>([]);
  useEffect(() => {
    const hear: Parameters<typeof room.listeners.add>[0] = (notice) => {
      if (notice.event === "chat_log") setLog({ isOpen: notice.is_open, lines: notice.lines });
      if (notice.event === "chat_line") {
        setLog((log) => ({
          isOpen: true,
          lines: [...(log?.lines ?? []), notice].slice(-LINES_KEPT),
        }));
      }
      if (notice.event === "reaction") setReactors((known) => distinct([...known, notice]));
      if (notice.event === "chat_line" || notice.event === "reaction") setRemark(notice);
    };
    room.listeners.add(hear);
    return () => room.listeners.delete(hear);
  }, [room.listeners]);
  useEffect(() => {
    // The next arrival asks again.
    if (maySpeak && room.arrivals > 0) room.sendAside({ event: "read_chat" }).catch(() => {});
  }, [maySpeak, room.arrivals]);
  const lines = log?.lines ?? [];
  return {
    isOpen: log?.isOpen === true,
    lines,
    remark,
    speakers: distinct([...reactors, ...lines]),
  };
}

function distinct(speakers: Speaker[]): Speaker[] {
  return [...new Map(speakers.map((speaker) => [keyOf(speaker), speaker])).values()];
}
