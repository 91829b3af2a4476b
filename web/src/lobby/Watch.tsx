import { useState } from "preact/hooks";
import type { GamesToWatch } from "../../wire";
import { useFetched } from "../lib/http";
import { t } from "../text";
import { PAGE_SIZE, Pager } from "../ui/Pager";
import { Pending } from "../ui/Pending";
import { useTitle } from "../ui/title";
import { GameList } from "./GameList";

const REFRESH_MS = 15_000;

export function Watch() {
  const [offset, setOffset] = useState(0);
  const path = `/games?limit=${PAGE_SIZE}&offset=${offset}`;
  const { data, refusal } = useFetched<GamesToWatch>(path, 0, { refreshMs: REFRESH_MS });
  useTitle(t("watch.title"));
  return (
    <section class="panel narrow stack">
      <h1>{t("watch.title")}</h1>
      {data ? (
        <>
          {data.games.length === 0 && <p class="hint">{t("watch.none")}</p>}
          <GameList games={data.games} watching />
          <Pager offset={offset} shown={data.games.length} onChange={setOffset} />
        </>
      ) : (
        <Pending refusal={refusal} />
      )}
    </section>
  );
}
