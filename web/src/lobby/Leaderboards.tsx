import { useState } from "preact/hooks";
import type { Leaderboard, LeaderboardEntry } from "../../wire";
import { useFetched } from "../lib/http";
import { me } from "../lib/me";
import { formatNumber, t } from "../text";
import { Segments } from "../ui/fields";
import { PAGE_SIZE, Pager } from "../ui/Pager";
import { Pending } from "../ui/Pending";
import { Row, Table } from "../ui/Table";
import { useTitle } from "../ui/title";
import { GAME_TYPES, gameName } from "./gameTypes";

const FIGURES = ["rating", "games", "wins", "best_score"] as const;

export const figureTitles = () => FIGURES.map((figure) => t(`board.${figure}`));
export const figuresOf = (entry: LeaderboardEntry) => FIGURES.map((f) => formatNumber(entry[f]));

export function Leaderboards() {
  const [{ type, offset }, setPage] = useState({ type: "SUPER_STRATEGIC", offset: 0 });
  const path = `/leaderboard?game_type=${type}&limit=${PAGE_SIZE}&offset=${offset}`;
  const { data, refusal } = useFetched<Leaderboard>(path);
  useTitle(t("board.title"));
  return (
    <section class="panel narrow stack leaderboards">
      <h1>{t("board.title")}</h1>
      <Segments
        label={t("board.game")}
        hint={t("board.hint")}
        value={type}
        options={GAME_TYPES.map((one) => [one, gameName(one)])}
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
        <Pending refusal={refusal} />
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
