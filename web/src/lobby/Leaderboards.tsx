import { useState } from "preact/hooks";
import type { Leaderboard, LeaderboardEntry } from "../../wire";
import { gameName } from "../games";
import { useHosted } from "../games/hosted";
import { useFetched } from "../lib/http";
import { me } from "../lib/me";
import { formatNumber, t } from "../text";
import { Segments, Select } from "../ui/fields";
import { PAGE_SIZE, Pager } from "../ui/Pager";
import { Pending } from "../ui/Pending";
import { Row, Table } from "../ui/Table";
import { useTitle } from "../ui/title";

const FIGURES = ["rating", "games", "wins", "best_score"] as const;
/** More names than this do not fit across a phone. */
const MOST_SIDE_BY_SIDE = 3;

export const figureTitles = () => FIGURES.map((figure) => t(`board.${figure}`));
export const figuresOf = (entry: LeaderboardEntry) => FIGURES.map((f) => formatNumber(entry[f]));

export function Leaderboards() {
  const { gameTypes } = useHosted();
  const [{ type = gameTypes[0], offset }, setPage] = useState<{ type?: string; offset: number }>({
    offset: 0,
  });
  const Choice = gameTypes.length > MOST_SIDE_BY_SIDE ? Select : Segments;
  const path = `/leaderboard?game_type=${type}&limit=${PAGE_SIZE}&offset=${offset}`;
  const { data, refusal } = useFetched<Leaderboard>(type ? path : null);
  useTitle(t("board.title"));
  return (
    <section class="panel narrow stack leaderboards">
      <h1>{t("board.title")}</h1>
      <Choice
        label={t("board.game")}
        hint={t("board.hint")}
        value={type}
        options={gameTypes.map((one) => [one, gameName(one)])}
        onChange={(type) => setPage({ type, offset: 0 })}
      />
      {data ? (
        <>
          <Ladder entries={data.entries} offset={offset} />
          <Pager
            offset={offset}
            shown={data.entries.length}
            onChange={(offset) => setPage({ type, offset })}
          />
        </>
      ) : (
        type && <Pending refusal={refusal} />
      )}
    </section>
  );
}

function Ladder({ entries, offset }: { entries: LeaderboardEntry[]; offset: number }) {
  if (entries.length === 0) return <p class="hint">{t("board.none")}</p>;
  const isMine = (entry: LeaderboardEntry) => entry.player_id === me.get()?.player_id;
  return (
    <Table label={t("board.title")} columns={[t("board.player"), ...figureTitles()]}>
      {entries.map((entry, index) => (
        <Row
          key={entry.player_id}
          class={isMine(entry) ? "mine" : undefined}
          name={
            <>
              <span class="hint place">{offset + index + 1}</span> <bdi>{entry.pseudo}</bdi>{" "}
              {isMine(entry) && <span class="tag">{t("tag.you")}</span>}
            </>
          }
          cells={figuresOf(entry)}
        />
      ))}
    </Table>
  );
}
