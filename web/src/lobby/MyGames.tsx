import { useState } from "preact/hooks";
import type { ListedGame, Me } from "../../wire";
import { gameName } from "../games";
import { useHosted } from "../games/hosted";
import { useMe } from "../lib/player";
import { t } from "../text";
import { Link } from "../ui/Link";
import { Message } from "../ui/Message";
import { PAGE_SIZE, Pager } from "../ui/Pager";
import { Pending } from "../ui/Pending";
import { Row, Table } from "../ui/Table";
import { useTitle } from "../ui/title";
import { GameList } from "./GameList";
import { figuresOf, figureTitles } from "./Leaderboards";
import { Profile } from "./Profile";

export function MyGames() {
  const [offset, setOffset] = useState(0);
  const { data, refusal, isKnown } = useMe(PAGE_SIZE, offset);
  const { games } = useHosted();
  useTitle(t("me.title"));
  if (!isKnown) return <Message title={t("me.nobody")} />;
  if (!data) return <Pending refusal={refusal} />;
  return (
    <div class="pair my-games">
      <section class="panel stack">
        <h1>{t("me.title")}</h1>
        <Ratings ratings={data.ratings} />
        {data.games_in_progress.length > 0 && (
          <>
            <h2>{t("me.in_progress")}</h2>
            <GameList games={awaitedFirst(data.games_in_progress)} />
          </>
        )}
        {games.map(({ Memberships }, index) => Memberships && <Memberships key={index} />)}
        <h2>{t("me.past")}</h2>
        {data.past_games.length === 0 ? (
          <p class="hint">{t("me.no_past")}</p>
        ) : (
          <GameList games={data.past_games} />
        )}
        <Pager offset={offset} shown={data.past_games.length} onChange={setOffset} />
      </section>
      <Profile unfinished={data.games_in_progress} pseudo={data.pseudo} />
    </div>
  );
}

function awaitedFirst(games: ListedGame[]): ListedGame[] {
  return games.toSorted((a, b) => Number(b.your_turn === true) - Number(a.your_turn === true));
}

function Ratings({ ratings }: Pick<Me, "ratings">) {
  if (ratings.length === 0) return null;
  return (
    <Table label={t("board.rating")} columns={[t("board.game"), ...figureTitles()]}>
      {ratings.map((entry) => (
        <Row key={entry.game_type} name={gameName(entry.game_type)} cells={figuresOf(entry)} />
      ))}
    </Table>
  );
}

const MOST_ON_THE_HOME_PAGE = 3;

export function Unfinished({ games }: { games: ListedGame[] }) {
  if (games.length === 0) return null;
  return (
    <section class="panel stack tight unfinished" aria-labelledby="unfinished-title">
      <h2 id="unfinished-title">{t("me.resume")}</h2>
      <GameList games={awaitedFirst(games).slice(0, MOST_ON_THE_HOME_PAGE)} />
      {games.length > MOST_ON_THE_HOME_PAGE && (
        <Link to="/play/me" class="button quiet">
          {t("me.see_all", { count: games.length })}
        </Link>
      )}
    </section>
  );
}
