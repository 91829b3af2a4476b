import type { LeaguePlayer } from "../../../../../wire";
import { type Option, Select } from "../../../../ui/fields";
import { described } from "./players";

interface Props {
  label: string;
  players: LeaguePlayer[];
  value: number | null;
  /** What choosing nobody is called, where that is possible. */
  none?: string;
  onChange: (id: number | null) => void;
}

export function PlayerSelect({ players, none, ...select }: Props) {
  const options = players.map(
    (player): Option<number | null> => [player.ballplayer_id, described(player)],
  );
  return <Select {...select} options={none ? [[null, none], ...options] : options} />;
}
