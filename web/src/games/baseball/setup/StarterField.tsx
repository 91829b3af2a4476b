import type { BallplayerId, RosterEntry, TeamSummary } from "../../../../wire";
import { type Option, Select } from "../../../ui/fields";
import { useSettled } from "../../../ui/useSettled";
import { t } from "../text";
import { useTeamDetail } from "./teams";

interface Props {
  team: TeamSummary;
  /** Left out, the team's usual one. */
  value?: BallplayerId;
  onChange: (starter?: BallplayerId) => void;
}

export function StarterField({ team, value, onChange }: Props) {
  // Or running through the seasons would have the server make the cards of each.
  const isSettled = useSettled(team.team_id) === team.team_id;
  const { data } = useTeamDetail(isSettled ? team : null);
  const usual = data?.lineup.find(({ position }) => position === "P")?.ballplayer_id;
  const rank = ({ ballplayer_id, ratings }: RosterEntry) =>
    ballplayer_id === usual ? 0 : ratings.pitching?.role === "starter" ? 1 : 2;
  const options = data?.roster
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap(
      ({
        ballplayer_id,
        name,
        throws,
        ratings: { pitching },
      }): Option<BallplayerId | undefined>[] => {
        if (!pitching) return [];
        const facts = [name, t(`throws.${throws}`), t(`pitcher.${pitching.role}`)];
        return [[ballplayer_id === usual ? undefined : ballplayer_id, facts.join(" · ")]];
      },
    );
  return (
    <Select
      label={t("setup.starter")}
      value={value}
      options={options ?? [[value, t("loading")]]}
      onChange={onChange}
    />
  );
}
