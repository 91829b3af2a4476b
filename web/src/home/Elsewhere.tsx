import type { HomeLink } from "../games/entry";
import { useHosted } from "../games/hosted";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/Link";

const LOBBY: HomeLink[] = [
  {
    to: "/play/party",
    icon: { path: "M3 4h18v12H3zM12 16v4M7 20h10M8 10h.5M12 10h.5M16 10h.5", colour: "peach" },
    title: () => t("home.party"),
    hint: () => t("home.party_hint"),
  },
  {
    to: "/play/watch",
    icon: {
      path: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 106 0 3 3 0 10-6 0",
      colour: "sky",
    },
    title: () => t("watch.title"),
    hint: () => t("home.watch"),
  },
  {
    to: "/play/leaderboards",
    icon: { path: "M9 20V5h6v15M9 11H3v9h18v-6h-6", colour: "mustard" },
    title: () => t("board.title"),
    hint: () => t("home.board"),
  },
];

export function Elsewhere() {
  const links = [...LOBBY, ...useHosted().games.flatMap((game) => game.links)];
  return (
    <nav class="elsewhere" aria-label={t("home.more")}>
      {links.map(({ to, icon, title, hint }) => (
        <Link key={to} to={to}>
          <Icon {...icon} />
          <b>{title()}</b>
          <span class="hint">{hint()}</span>
        </Link>
      ))}
    </nav>
  );
}
