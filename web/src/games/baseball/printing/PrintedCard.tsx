import { useLayoutEffect, useRef } from "preact/hooks";
import type { Ballplayer, BaseballCard, CardGrid, Handedness } from "../../../../wire";
import { inLanguage } from "../../../text";
import { facesLabel, type Role, readCell } from "../cardReading";
import { signed } from "../ratings/RatingField";
import { fieldingRatings } from "../ratings/RatingFields";
import { FIELD, positionName } from "../terms";
import { t } from "../text";
import { SHORT_OUTCOMES } from "../text/printing";
import { fitToPaper } from "./fit";

export interface Face {
  player: Ballplayer;
  role: Role;
  card: BaseballCard;
}

const ROWS = Array.from({ length: 11 }, (_, index) => index + 2);

/** Both halves of a card and every rating, at about the size of a playing card. */
export function PrintedCard({ team, player, role, card }: Face & { team: string }) {
  const facts = (role === "batter" ? batterFacts(player) : pitcherFacts(player)).flatMap((some) =>
    some.split(" · "),
  );
  const article = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.fonts.ready.then(() => article.current && fitToPaper(article.current));
  }, []);
  return (
    <article ref={article} class="printed-card">
      <header>
        <h2>{player.name}</h2>
        <span>{team}</span>
      </header>
      <p>
        {facts.map((fact, index) => (
          <span key={index}>{index < facts.length - 1 ? `${fact} · ` : fact}</span>
        ))}
      </p>
      <Half role={role} against="L" grid={card.vs_left} />
      <Half role={role} against="R" grid={card.vs_right} />
    </article>
  );
}

function Half({ role, against, grid }: { role: Role; against: Handedness; grid: CardGrid }) {
  return (
    <table aria-label={t(`against.${against}`)}>
      <thead>
        <tr>
          <td />
          {(role === "batter" ? [1, 2, 3] : [4, 5, 6]).map((column) => (
            <th key={column} scope="col">
              {column} <small>{t(`against.${against}`)}</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {grid.map((column, index) => (
              <td key={index}>
                <Cell cell={column[row - 2] ?? ""} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The last result of a split takes the faces that are left, so they need no room. */
function Cell({ cell }: { cell: string }) {
  const readings = readCell(cell);
  return (
    <>
      {readings.map((reading, index) => {
        const { outcome, location } = reading;
        const short = SHORT_OUTCOMES[outcome];
        const words = [
          short ? inLanguage(short) : t(`outcome.${outcome}`),
          location && positionName(location),
          index < readings.length - 1 && `${facesLabel(reading)},`,
        ];
        return (
          <span key={index} data-outcome={outcome}>
            {words.filter(Boolean).join(" ")}{" "}
          </span>
        );
      })}
    </>
  );
}

function fieldingFacts({ ratings }: Ballplayer, onTheMound: boolean): string[] {
  return FIELD.filter((position) => (position === "P") === onTheMound).flatMap((position) => {
    const rated = ratings.fielding[position];
    if (!rated) return [];
    const arm = fieldingRatings(position).includes("arm") ? `(${signed(rated.arm)})` : "";
    const passed =
      position === "C" ? ` ${t("print.passed_ball", { rating: ratings.passed_ball })}` : "";
    return `${positionName(position)}-${rated.range}${arm} e${rated.error}${passed}`;
  });
}

function batterFacts(player: Ballplayer): string[] {
  const { running, stealing, bunting, hit_and_run, weak_hitter } = player.ratings;
  return [
    t(`bats.${player.bats}`),
    ...fieldingFacts(player, false),
    t("print.batter", { running, jump: stealing.jump, steal: stealing.safe, bunting, hit_and_run }),
    ...(weak_hitter ? [t("print.weak")] : []),
  ];
}

function pitcherFacts(player: Ballplayer): string[] {
  const { pitching } = player.ratings;
  return [
    t(`throws.${player.throws}`),
    ...(pitching
      ? [
          t(`pitcher.${pitching.role}`),
          t("print.pitcher", { ...pitching, hold: signed(pitching.hold) }),
        ]
      : []),
    ...fieldingFacts(player, true),
  ];
}
