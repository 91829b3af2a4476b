import type { ComponentChildren } from "preact";
import { download } from "../lib/download";
import { getFile, useRequest } from "../lib/http";
import { Problem } from "../ui/fields";

interface Props {
  roomId: string;
  class: string;
  children: ComponentChildren;
}

/** A browser that follows a link sends no token, and a private game's record needs one. */
export function RecordLink({ roomId, children, ...link }: Props) {
  const { busy, refusal, run } = useRequest();
  const [path, name] = [`/rooms/${roomId}/record`, `rumpus-${roomId}.json`];
  const save = (click: Event) => {
    click.preventDefault();
    if (busy) return;
    run(async () => download(await getFile(path), name));
  };
  return (
    <>
      <a {...link} href={path} download={name} aria-busy={busy} onClick={save}>
        {children}
      </a>
      <Problem refusal={refusal} />
    </>
  );
}
