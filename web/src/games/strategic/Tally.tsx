import { Row, Table } from "../../ui/Table";
import { type CardGame, nameOf } from "./game";
import { t } from "./text";

/** The table's games so far. Nothing in a first game, or after it. */
export function Tally({ game }: { game: CardGame }) {
  const { games, lines } = game.tally;
  if (games < (game.phase === "finished" ? 2 : 1) || lines.length === 0) return null;
  const title = games === 1 ? t("tally.one") : t("tally.many", { games });
  return (
    <Table label={title} columns={[title, t("tally.wins"), t("tally.points")]}>
      {lines
        .toSorted((one, other) => other.wins - one.wins || other.points - one.points)
        .map(({ player_id, wins, points }) => (
          <Row key={player_id} name={nameOf(game, player_id)} cells={[wins, points]} />
        ))}
    </Table>
  );
}
