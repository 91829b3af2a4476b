import { gameName } from "../games";
import { t } from "../text";

/** Leads to the page that somebody else's game has brought. */
export function OtherGameBox({ gameType }: { gameType: string }) {
  const name = gameName(gameType);
  return (
    <section class="panel game-box stack" aria-label={name}>
      <h2>{name}</h2>
      <a class="button primary" href={`/play/${gameType.toLowerCase()}/`}>
        {t("home.play")}
      </a>
    </section>
  );
}
