import { type Option, Select } from "../../../../ui/fields";
import { t } from "../../text/league";
import { useLeague } from "../context";

/** Null is every team. */
export function TeamFilter(props: {
  value: number | null;
  onChange: (team: number | null) => void;
}) {
  const teams = useLeague().league.teams.map(
    ({ team, name }): Option<number | null> => [team, name],
  );
  return <Select label={t("setup.team")} options={[[null, t("all_teams")], ...teams]} {...props} />;
}
