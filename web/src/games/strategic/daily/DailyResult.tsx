import type { About, DailyDeal, RoundResult } from "../../../../wire";
import { useFetched } from "../../../lib/http";
import { publicOrigin } from "../../../lib/origin";
import { formatNumber } from "../../../text";
import { CopyField } from "../../../ui/CopyField";
import { Problem } from "../../../ui/fields";
import { type CardGame, viewerOf } from "../game";
import { t } from "../text";
import { streakOf } from "./DailyButton";

const DAY_MS = 86_400_000;
const MOST_BARS = 6;

export function DailyResult({ game, day }: { game: CardGame; day: number }) {
  const { data: deal, refusal } = useFetched<DailyDeal>(`/${game.variant}/daily?day=${day}`);
  const { data: about } = useFetched<About>("/about");
  const date = new Date(day * DAY_MS).toISOString().slice(0, 10);
  const score = viewerOf(game)?.score ?? 0;
  const squares = game.history.map((round) => squareOf(round, game.player_id)).join("");
  const title = `${t(`variant.${game.variant}`)} ${date}`;
  return (
    <section class="stack tight daily" aria-labelledby="daily-title">
      <h2 id="daily-title">{t("daily.title", { date })}</h2>
      {game.reason === "completed" && (
        <>
          <p class="squares" aria-hidden="true">
            {squares}
          </p>
          <CopyField
            label={t("daily.share")}
            text={`${title} ${squares} ${t("daily.points", { score })} ${publicOrigin(about)}`}
          />
        </>
      )}
      <Problem refusal={refusal} />
      {deal && deal.streak > 0 && <p>{streakOf(deal)}</p>}
      {deal && <Others deal={deal} />}
      <p class="hint">{t("daily.next", { time: nextDeal(day) })}</p>
    </section>
  );
}

/** Won, shared or lost. It tells nothing of the cards. */
function squareOf({ plays }: RoundResult, playerId?: number): string {
  const winners = plays.filter((play) => play.won);
  if (!winners.some((play) => play.player_id === playerId)) return "⬛";
  return winners.length > 1 ? "🟨" : "🟩";
}

function nextDeal(day: number): string {
  return new Date((day + 1) * DAY_MS).toLocaleTimeString(document.documentElement.lang, {
    timeStyle: "short",
  });
}

function Others({ deal: { scores, score: own } }: { deal: DailyDeal }) {
  const count = (holds: (score: number) => boolean) =>
    scores.reduce((sum, { score, players }) => sum + (holds(score) ? players : 0), 0);
  const everyone = count(() => true);
  if (everyone === 0) return null;
  if (own !== null && everyone === 1) return <p>{t("daily.first")}</p>;
  const top = scores.at(-1)?.score ?? 0;
  const width = 10 * Math.ceil((top + 1) / MOST_BARS / 10);
  const bars = Array.from({ length: Math.floor(top / width) + 1 }, (_, place) => {
    const holds = (score: number) => Math.floor(score / width) === place;
    return { from: place * width, players: count(holds), isOwn: own !== null && holds(own) };
  });
  return (
    <>
      {own !== null && (
        <p>
          {t("daily.place", {
            place: formatNumber(1 + count((score) => score > own)),
            players: formatNumber(everyone),
          })}
        </p>
      )}
      <p class="hint">{t("daily.others")}</p>
      <ol class="score-bars">
        {bars.toReversed().map(({ from, players, isOwn }) => (
          <li key={from} aria-current={isOwn}>
            <span>{`${from}–${from + width - 1}`}</span>
            <meter
              value={players}
              max={Math.max(...bars.map((bar) => bar.players))}
              aria-hidden="true"
            />
            <span>
              {formatNumber(players)} {isOwn && <span class="tag">{t("daily.you")}</span>}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}
