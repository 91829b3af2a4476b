import { t } from "../text";
import { Link } from "../ui/Link";

const PLACES = [
  {
    path: "/play/watch",
    name: "watch",
    colour: "sky",
    icon: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 106 0 3 3 0 10-6 0",
  },
  {
    path: "/play/leaderboards",
    name: "board",
    colour: "mustard",
    icon: "M9 20V5h6v15M9 11H3v9h18v-6h-6",
  },
  {
    path: "/play/decks",
    name: "decks",
    colour: "lilac",
    icon: "M4 7h12v14H4zM8 7V3h12v14h-4M10 11v6M7 14h6",
  },
  {
    path: "/play/teams",
    name: "teams",
    colour: "mint",
    icon: "M9 4L2 8l3 4 2-1v10h10V11l2 1 3-4-7-4c-1 3-5 3-6 0zM12 7v14",
  },
] as const;

export function Elsewhere() {
  return (
    <nav class="elsewhere" aria-label={t("home.more")}>
      {PLACES.map(({ path, name, colour, icon }) => (
        <Link key={path} to={path}>
          <svg
            class="event-icon"
            viewBox="-6 -6 36 36"
            style={{ background: `var(--${colour})` }}
            aria-hidden="true"
          >
            <path d={icon} />
          </svg>
          <b>{t(`${name}.title`)}</b>
          <span class="hint">{t(`home.${name}`)}</span>
        </Link>
      ))}
    </nav>
  );
}
