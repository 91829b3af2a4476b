import { useState } from "preact/hooks";
import type { BySide, Happening, LeagueLog } from "../../../../../wire";
import { formatMoment } from "../../../../text";
import { PAGE_SIZE, Pager } from "../../../../ui/Pager";
import { Pending } from "../../../../ui/Pending";
import type { Rating } from "../../ratings/RatingField";
import { positionName } from "../../terms";
import { t } from "../../text/league";
import { useLeague, useLive } from "../context";
import { Panel } from "../parts";
import { usePlayers } from "../people/players";

export function Log() {
  const [offset, setOffset] = useState(0);
  const { data, refusal } = useLive<LeagueLog>(`/log?limit=${PAGE_SIZE}&offset=${offset}`);
  const tell = useTelling();
  if (!data) return <Pending refusal={refusal} />;
  return (
    <Panel title={t("tab.log")}>
      {data.entries.length === 0 && <p class="hint">{t("happened.nothing")}</p>}
      <ol class="league-list">
        {data.entries.map(({ entry, at_ms, happening }) => (
          <li key={entry}>
            <div>
              {tell(happening)}
              <p class="hint">{formatMoment(at_ms)}</p>
            </div>
          </li>
        ))}
      </ol>
      <Pager offset={offset} shown={data.entries.length} onChange={setOffset} />
    </Panel>
  );
}

function useTelling(): (happening: Happening) => string {
  const { nameOf } = useLeague();
  const { playerName, tradeWords } = usePlayers();
  const list = (teams: number[]) => ({ teams: teams.map(nameOf).join(", ") });
  const whose = (it: { team: number; ballplayer_id: number }) => ({
    team: nameOf(it.team),
    name: playerName(it.ballplayer_id),
  });
  const scoreOf = (teams: BySide<number>, runs: BySide<number>) => ({
    score: `${nameOf(teams.away)} ${runs.away}, ${nameOf(teams.home)} ${runs.home}`,
  });
  return (it) => {
    switch (it.kind) {
      case "terms_changed":
      case "webhook_changed":
      case "advanced":
      case "next_season_made":
        return t(`happened.${it.kind}`);
      case "manager_joined":
      case "manager_left":
        return t(`happened.${it.kind}`, { name: it.pseudo, team: nameOf(it.team) });
      case "invite_replaced":
        return t("happened.invite_replaced", { team: nameOf(it.team) });
      case "office_handed_over":
        return t("happened.office_handed_over", { name: it.pseudo });
      case "started": {
        const order =
          it.draft_order.length > 0 ? t("happened.draft_order", list(it.draft_order)) : "";
        return `${t("happened.started", list(it.tie_draw))} ${order}`;
      }
      case "draft_paused":
        return t(it.paused ? "happened.draft_paused" : "happened.draft_resumed");
      case "pick_taken_back":
        return t("happened.pick_taken_back", { pick: it.pick, ...whose(it) });
      case "handed_to_bot":
        return t("happened.handed_to_bot", { number: it.number, team: nameOf(it.team) });
      case "deadline_passed":
        return t("happened.deadline_passed", { week: it.week });
      case "result_entered": {
        const phrase = it.source === "forfeit" ? "happened.forfeit" : "happened.result_entered";
        const was = it.was ? t("happened.was", scoreOf(it.teams, it.was)) : "";
        return `${t(phrase, { number: it.number, ...scoreOf(it.teams, it.score) })} ${was}`;
      }
      case "result_voided":
        return `${t("happened.result_voided", { number: it.number })} ${t("happened.was", scoreOf(it.teams, it.was))}`;
      case "rerated": {
        const { ballplayer_id, position, ratings } = it.rerating;
        const changes = Object.entries(ratings)
          .filter(([, value]) => value !== null)
          .map(
            ([rating, value]) =>
              `${t(`rating.${rating as Rating}`)} ${rating === "role" && ratings.role ? t(`pitcher.${ratings.role}`) : value}`,
          );
        return t("happened.rerated", {
          name: playerName(ballplayer_id),
          position: positionName(position),
          ratings: changes.join(", "),
        });
      }
      case "traded":
        return tradeWords(it.trade);
      case "trade_reversed":
        return t("happened.trade_reversed", { trade: tradeWords(it.trade) });
      case "signed":
      case "released":
        return t(`happened.${it.kind}`, whose(it));
      case "injured":
        return it.games === 0
          ? t("happened.healed", whose(it))
          : t("happened.injured", { ...whose(it), games: it.games });
      case "playoffs_began":
        return t("happened.playoffs_began", list(it.seeds));
      case "champion":
        return t("champion", { team: nameOf(it.team) });
    }
  };
}
