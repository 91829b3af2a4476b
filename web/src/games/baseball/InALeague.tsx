import { Confirm } from "../../ui/Confirm";
import { Link } from "../../ui/Link";
import type { Seat } from "./game";
import { leaguePath } from "./passes";
import { t } from "./text";

/** What a league's game offers until it is over. Nothing, in any other game. */
export function InALeague({ game, send }: Seat) {
  if (!game.league) return null;
  return (
    <div class="row">
      <Link to={leaguePath(game.league)} class="button quiet">
        {t("in_league.back")}
      </Link>
      {game.side && game.league_id === "pd" && !game.teams[game.side].manager.is_bot && (
        <Confirm
          label={t("in_league.hand_over")}
          question={t("in_league.hand_over.question")}
          onConfirm={() => send({ event: "hand_to_bot" })}
        />
      )}
    </div>
  );
}
