import { entryFor, GAMES, gameName } from "./games";
import { Hosted, useHosted, useServersGameTypes } from "./games/hosted";
import { Home } from "./home/Home";
import { KeepTypedName } from "./home/KeepTypedName";
import { FollowDeviceLink } from "./lobby/FollowDeviceLink";
import { Leaderboards } from "./lobby/Leaderboards";
import { MyGames } from "./lobby/MyGames";
import { Watch } from "./lobby/Watch";
import { t } from "./text";
import { Link } from "./ui/Link";
import { lazy } from "./ui/lazy";
import { Message } from "./ui/Message";
import { Brand, Shell } from "./ui/Shell";

const Parties = lazy(() => import("./party"));

const SECTIONS = [
  ["/play/watch", "watch.short"],
  ["/play/leaderboards", "board.title"],
  ["/play/me", "me.title"],
] as const;

export function App() {
  return (
    <Hosted.Provider value={useServersGameTypes()}>
      {GAMES.map(({ Bar }, index) => Bar && <Bar key={index} />)}
      <Shell
        masthead={(address) => <Masthead path={address.pathname} />}
        screen={(address) => <Screen address={address} />}
      />
    </Hosted.Provider>
  );
}

function Masthead({ path }: { path: string }) {
  return (
    <>
      <Link to="/" class="brand">
        <Brand />
      </Link>
      <nav aria-label={t("sections")}>
        {SECTIONS.map(([to, title]) => (
          <Link key={to} to={to} class="button quiet" aria-current={to === path && "page"}>
            {t(title)}
          </Link>
        ))}
      </nav>
    </>
  );
}

function Screen({ address }: { address: URL }) {
  const { pathname, searchParams, hash } = address;
  if (pathname === "/") return <Home query={searchParams} />;
  // A device link brings its own name.
  if (pathname === "/play/link") return <FollowDeviceLink token={hash.slice(1)} />;
  return (
    <KeepTypedName>
      <Destination address={address} />
    </KeepTypedName>
  );
}

function Destination({ address }: { address: URL }) {
  const { games, gameTypes } = useHosted();
  switch (address.pathname) {
    case "/play/me":
      return <MyGames />;
    case "/play/watch":
      return <Watch />;
    case "/play/leaderboards":
      return <Leaderboards />;
  }
  // The server also sends this page for an address that leads nowhere.
  const [, section, name = ""] = address.pathname.split("/");
  if (section === "join") return <Message title={t("code.unknown")} />;
  if (section === "play" && name === "party") {
    return <Parties>{({ PartyScreen }) => <PartyScreen address={address} />}</Parties>;
  }
  const screen = section === "play" && games.map((game) => game.screen(address)).find(Boolean);
  if (screen) return screen;
  const type = name.toUpperCase();
  const lacksPage = section === "play" && gameTypes.includes(type) && !entryFor(type);
  return (
    <Message
      title={lacksPage ? t("games.no_page", { game: gameName(type) }) : t("error.not_found")}
    />
  );
}
