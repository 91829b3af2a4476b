import { BaseballRoom } from "./games/baseball/BaseballRoom";
import { SetUp } from "./games/baseball/setup/SetUp";
import { Teams } from "./games/baseball/uploads/Teams";
import { CardRoom } from "./games/strategic/CardRoom";
import { HeldSeat } from "./games/strategic/HeldSeat";
import { Decks } from "./games/strategic/uploads/Decks";
import { Home } from "./home/Home";
import { KeepTypedName } from "./home/KeepTypedName";
import { FollowDeviceLink } from "./lobby/FollowDeviceLink";
import { Leaderboards } from "./lobby/Leaderboards";
import { MyGames } from "./lobby/MyGames";
import { Watch } from "./lobby/Watch";
import { t } from "./text";
import { Link } from "./ui/Link";
import { Message } from "./ui/Message";
import { Brand, Shell } from "./ui/Shell";

const SECTIONS = [
  ["/play/watch", "watch.short"],
  ["/play/leaderboards", "board.title"],
  ["/play/me", "me.title"],
] as const;

export function App() {
  return (
    <>
      <HeldSeat />
      <Shell
        masthead={(address) => <Masthead path={address.pathname} />}
        screen={(address) => <Screen address={address} />}
      />
    </>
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
  if (pathname === "/") return <Home deckId={Number(searchParams.get("deck"))} />;
  // A device link brings its own name.
  if (pathname === "/play/link") return <FollowDeviceLink token={hash.slice(1)} />;
  return (
    <KeepTypedName>
      <Destination address={address} />
    </KeepTypedName>
  );
}

function Destination({ address }: { address: URL }) {
  const query = address.searchParams;
  switch (address.pathname) {
    case "/play/me":
      return <MyGames />;
    case "/play/decks":
      return <Decks />;
    case "/play/teams":
      return <Teams />;
    case "/play/watch":
      return <Watch />;
    case "/play/leaderboards":
      return <Leaderboards />;
  }
  // The server also sends this page for an address that leads nowhere.
  const [, section, game, roomId] = address.pathname.split("/");
  if (section !== "play") return <DeadEnd isCode={section === "join"} />;
  if (game === "baseball") {
    if (!roomId)
      return (
        <SetUp
          opponent={query.has("friend") ? "friend" : "bot"}
          mode={query.has("manual") ? "manual" : "auto"}
          teamId={Number(query.get("team"))}
        />
      );
    const invite = new URLSearchParams(address.hash.slice(1)).get("invite");
    return <BaseballRoom gameId={roomId} invite={invite} watching={query.has("watch")} />;
  }
  if ((game === "strategic" || game === "super_strategic") && roomId) {
    return <CardRoom variant={game} roomId={roomId} watching={query.has("watch")} />;
  }
  return <DeadEnd isCode={false} />;
}

function DeadEnd({ isCode }: { isCode: boolean }) {
  return <Message title={t(isCode ? "code.unknown" : "error.not_found")} />;
}
