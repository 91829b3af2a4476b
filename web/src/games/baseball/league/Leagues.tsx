import { learnRefusals } from "../../../text";
import { useKeptFocus } from "../../../ui/useKeptFocus";
import { leagues } from "../text/reasons/leagues";
import { Join } from "./Join";
import { LeaguePage } from "./LeaguePage";
import { NewLeague } from "./making/NewLeague";
import { PlayASeason } from "./making/PlayASeason";
import { OwnLeagues } from "./OwnLeagues";

// Here and not with the game's other reasons, which the home page has to load.
learnRefusals({ reasons: leagues });

/** `path` is what follows `/play/leagues/`. */
export function Leagues({ path, invite }: { path: string[]; invite: string | null }) {
  useKeptFocus();
  const [id, page = "", subject] = path;
  if (!id) return <OwnLeagues />;
  if (id === "new") return <NewLeague />;
  if (id === "season") return <PlayASeason />;
  if (invite) return <Join id={id} invite={invite} />;
  return <LeaguePage id={id} page={page} subject={subject ? Number(subject) : undefined} />;
}
