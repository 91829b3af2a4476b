import { DiceProof } from "../room/DiceProof";
import { t } from "../text";
import { Controls } from "../ui/Controls";
import { Link } from "../ui/Link";
import { type Seat, teamName } from "./game";

export function Final({ game, gameId }: Seat) {
  const { winner, reason, state, teams } = game;
  const verdict = !winner
    ? t("game_over")
    : winner === game.side
      ? t("you_win")
      : t("wins", { who: teamName(teams[winner]) });
  return (
    <Controls busy={false} step="finished" class="panel stack">
      <div class="felt verdict" role="status">
        <p class="eyebrow">{t("final")}</p>
        <h1>{verdict}</h1>
        <p>
          {teams.away.name} <b>{state.away_score}</b>, {teams.home.name} <b>{state.home_score}</b>
        </p>
        {reason && reason !== "completed" && <p>{t(`ending.${reason}`)}</p>}
      </div>
      <div class="row">
        <Link to="/play/baseball" class="button primary">
          {t("new_game")}
        </Link>
        <Link to="/" class="button plain">
          {t("home")}
        </Link>
      </div>
      <DiceProof roomId={gameId} hash={game.seed_hash} />
    </Controls>
  );
}
