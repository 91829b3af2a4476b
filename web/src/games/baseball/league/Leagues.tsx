import { Join } from "./Join";
import { LeaguePage } from "./LeaguePage";
import { NewLeague } from "./making/NewLeague";
import { PlayASeason } from "./making/PlayASeason";
import { OwnLeagues } from "./OwnLeagues";

/** `path` is what follows `/play/leagues/`. */
export function Leagues({ path, invite }: { path: string[]; invite: string | null }) {
  const [id, page = "", subject] = path;
  if (!id) return <OwnLeagues />;
  if (id === "new") return <NewLeague />;
  if (id === "season") return <PlayASeason />;
  if (invite) return <Join id={id} invite={invite} />;
  return <LeaguePage id={id} page={page} subject={subject ? Number(subject) : undefined} />;
}
