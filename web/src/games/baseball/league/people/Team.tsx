import { useState } from "preact/hooks";
import type { LeaguePlayer, TeamPage } from "../../../../../wire";
import { Button } from "../../../../ui/Button";
import { Confirm } from "../../../../ui/Confirm";
import { Problem } from "../../../../ui/fields";
import { Pending } from "../../../../ui/Pending";
import { t } from "../../text/league";
import { useAct, useLeague, useLive } from "../context";
import { Download, Panel, TeamLink } from "../parts";
import { PlayerLine } from "./PlayerLine";
import { PlayerSelect } from "./PlayerSelect";
import { isPitcher } from "./players";
import { StandingOrders } from "./StandingOrders";

export function Team({ team }: { team: number }) {
  const { league, ownTeam, hasBots } = useLeague();
  const { data, refusal } = useLive<TeamPage>(`/teams/${team}`);
  const leaving = useAct();
  if (!data) return <Pending refusal={refusal} />;
  const isOwn = team === ownTeam;
  const manager = league.teams[team]?.manager ?? t(hasBots ? "team.bot" : "team.nobody");
  return (
    <>
      <Panel title={data.name}>
        <div class="row spread">
          <p>{t("team.manager", { name: manager })}</p>
          {isOwn && (
            <Confirm
              label={t("team.resign")}
              question={t("team.resign.question")}
              onConfirm={() => leaving.act({ act: "resign" })}
            />
          )}
        </div>
        <Problem refusal={leaving.refusal} />
        {/* Links and not a list to choose from, whose arrow keys would each load a page. */}
        <details>
          <summary>{t("all_teams")}</summary>
          <div class="row">
            {league.teams.map((other) => (
              <TeamLink key={other.team} team={other.team} />
            ))}
          </div>
        </details>
        {data.players.length === 0 && <p class="hint">{t("team.empty")}</p>}
      </Panel>
      {data.players.length > 0 && (
        <div class="league-columns">
          {league.status !== "drafting" && <StandingOrders page={data} isOwn={isOwn} />}
          <Panel title={t("team.roster")}>
            <Roster players={data.players} />
            {isOwn && <CallUp players={data.players} />}
            <div class="row">
              <Download route="/rosters.csv" />
            </div>
          </Panel>
        </div>
      )}
    </>
  );
}

function Roster({ players }: { players: LeaguePlayer[] }) {
  const group = (player: LeaguePlayer) => (player.is_active ? 0 : 2) + Number(isPitcher(player));
  return (
    <ul class="league-list">
      {players
        .toSorted((a, b) => group(a) - group(b))
        .map((player) => (
          <li key={player.ballplayer_id}>
            <PlayerLine player={player} />
            {player.usage_percent !== null && (
              <span class="hint">{t("team.usage", { percent: player.usage_percent })}</span>
            )}
          </li>
        ))}
    </ul>
  );
}

/** The number of active players is fixed, so one comes up as another goes down. */
function CallUp({ players }: { players: LeaguePlayer[] }) {
  const { act, busy, refusal } = useAct();
  const [up, setUp] = useState<number | null>(null);
  const [down, setDown] = useState<number | null>(null);
  const active = players.filter(({ is_active }) => is_active);
  const reserves = players.filter(({ is_active }) => !is_active);
  if (reserves.length === 0) return null;
  const swap = () => {
    const ballplayer_ids = active.map(({ ballplayer_id: id }) => (id === down ? (up ?? id) : id));
    act({ act: "set_active", ballplayer_ids }, () => [setUp(null), setDown(null)]);
  };
  return (
    <>
      <div class="pair">
        <PlayerSelect
          label={t("team.call_up")}
          players={reserves}
          none={t("nobody")}
          value={up}
          onChange={setUp}
        />
        <PlayerSelect
          label={t("team.send_down")}
          players={active}
          none={t("nobody")}
          value={down}
          onChange={setDown}
        />
      </div>
      <Problem refusal={refusal} />
      <Button disabled={busy || up === null || down === null} onClick={swap}>
        {t("team.swap")}
      </Button>
    </>
  );
}
