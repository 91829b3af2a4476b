import { useEffect, useState } from "preact/hooks";
import { BaseballRoom } from "./baseball/BaseballRoom";
import { SetUp } from "./baseball/setup/SetUp";
import { CardRoom } from "./cards/CardRoom";
import { Home } from "./home/Home";
import { useAddress } from "./lib/router";
import { FollowDeviceLink } from "./lobby/FollowDeviceLink";
import { Leaderboards } from "./lobby/Leaderboards";
import { MyGames } from "./lobby/MyGames";
import { Watch } from "./lobby/Watch";
import { chooseLanguage, language, t } from "./text";
import { Button } from "./ui/Button";
import { Pips } from "./ui/Die";
import { Link } from "./ui/Link";
import { Message } from "./ui/Message";
import { Decks } from "./uploads/Decks";
import { Teams } from "./uploads/Teams";

export function App() {
  const address = useAddress();
  const [shown, setShown] = useState(language());
  useEffect(() => {
    document.documentElement.lang = shown;
  }, [shown]);

  const other = shown === "en" ? "fr" : "en";
  const switchLanguage = () => {
    chooseLanguage(other);
    setShown(other);
  };
  return (
    <>
      <header class="masthead">
        <Link to="/" class="brand">
          <svg class="die" data-kind="d6" viewBox="0 0 48 48" aria-hidden="true">
            <Pips face={3} />
          </svg>
          Rumpus
        </Link>
        <Link to="/play/me" class="button quiet">
          {t("me.title")}
        </Link>
        <Button tone="quiet" onClick={switchLanguage}>
          <span lang={other}>{t("other_language")}</span>
        </Button>
      </header>
      {/* The server names cards in a socket's language, so a new language starts afresh. */}
      <main key={`${shown} ${address.href}`}>
        <Screen address={address} />
      </main>
    </>
  );
}

function Screen({ address }: { address: URL }) {
  const query = address.searchParams;
  switch (address.pathname) {
    case "/":
      return <Home deckId={Number(query.get("deck"))} />;
    case "/play/me":
      return <MyGames />;
    case "/play/link":
      return <FollowDeviceLink token={address.hash.slice(1)} />;
    case "/play/decks":
      return <Decks />;
    case "/play/teams":
      return <Teams />;
    case "/play/watch":
      return <Watch />;
    case "/play/leaderboards":
      return <Leaderboards />;
  }
  const [, , game, roomId] = address.pathname.split("/");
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
  return <Message title={t("error.not_found")} />;
}
