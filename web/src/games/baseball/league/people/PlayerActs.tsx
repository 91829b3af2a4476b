import { useState } from "preact/hooks";
import type { EnteredRatings, PlayerPage, Position } from "../../../../../wire";
import { Button } from "../../../../ui/Button";
import { Confirm } from "../../../../ui/Confirm";
import { Problem, Select } from "../../../../ui/fields";
import { blankPerson, enteredRatings } from "../../ratings/person";
import { type Rating, RatingField } from "../../ratings/RatingField";
import { ratingsAt } from "../../ratings/RatingFields";
import { positionName } from "../../terms";
import { t } from "../../text/league";
import { useAct, useLeague } from "../context";
import { NumberField, submitting } from "../parts";

/** What his manager, and the commissioner, can do about one player. */
export function PlayerActs({ player, card }: PlayerPage) {
  const { league, ownTeam, isCommissioner, isInSeason } = useLeague();
  const { act, busy, refusal } = useAct();
  const [games, setGames] = useState(player.injured_for);
  const { ballplayer_id, name } = player;
  const isOwn = ownTeam !== null && player.team === ownTeam;
  return (
    <>
      {isOwn && isInSeason && league.terms.rules.injuries && !league.terms.auto_mode && (
        <form
          class="field-and-button"
          onSubmit={submitting(() => act({ act: "report_injury", ballplayer_id, games }))}
        >
          <NumberField label={t("player.injury")} value={games} onChange={setGames} />
          <Button disabled={busy}>{t("player.report")}</Button>
        </form>
      )}
      {isOwn && league.is_trading_open && (
        <div class="row">
          <Confirm
            tone="plain"
            label={t("player.release")}
            question={t("player.release.question", { name })}
            onConfirm={() => act({ act: "release", ballplayer_id })}
          />
        </div>
      )}
      <Problem refusal={refusal} />
      {isCommissioner && league.status !== "finished" && <Rerate player={player} card={card} />}
    </>
  );
}

function Rerate({ player, card }: Omit<PlayerPage, "games">) {
  const { act, busy, refusal } = useAct();
  const positions: Position[] = player.positions.length > 0 ? player.positions : ["DH"];
  const [position, setPosition] = useState(positions[0] ?? "DH");
  const [ratings, setRatings] = useState<EnteredRatings>({});
  const [isSaved, setSaved] = useState(false);
  const now = enteredRatings({ ...blankPerson(position), ratings: card.ratings }, position);
  const edit = (to: EnteredRatings) => {
    setRatings(to);
    setSaved(false);
  };
  const save = () =>
    act({ act: "rerate", ballplayer_id: player.ballplayer_id, position, ratings }, () =>
      setSaved(true),
    );
  return (
    <details>
      <summary>{t("player.rerate")}</summary>
      <div class="stack tight">
        <div class="league-fields">
          <Select
            label={t("standing.position")}
            value={position}
            options={positions.map((one) => [one, positionName(one)])}
            onChange={(to) => {
              setPosition(to);
              edit({});
            }}
          />
          {ratingsAt(position)
            .flat()
            .map((rating: Rating) => (
              <RatingField
                key={rating}
                rating={rating}
                of={{ ...now, ...ratings }}
                onChange={(some) => edit({ ...ratings, ...some })}
              />
            ))}
        </div>
        <Problem refusal={refusal} />
        <Button disabled={busy || isSaved || Object.keys(ratings).length === 0} onClick={save}>
          {t("player.rerate.save")}
        </Button>
        <p class="receipt" role="status">
          {isSaved && t("saved")}
        </p>
      </div>
    </details>
  );
}
