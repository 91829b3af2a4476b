import { useState } from "preact/hooks";
import type { LeaguePlayer, TeamPage } from "../../../../../wire";
import { Button } from "../../../../ui/Button";
import { Controls } from "../../../../ui/Controls";
import { Problem } from "../../../../ui/fields";
import { Pending } from "../../../../ui/Pending";
import { t } from "../../text/league";
import { useAct, useLeague, useLive } from "../context";
import { ItemButton, Panel } from "../parts";
import { OfferForm } from "./OfferForm";
import { PlayerLine } from "./PlayerLine";
import { PlayerSelect } from "./PlayerSelect";
import { Pool } from "./Pool";
import { usePlayers } from "./players";

export function Trades() {
  const { league, ownTeam, isCommissioner } = useLeague();
  const { players, byId, tradeWords, ...pool } = usePlayers();
  const own = useLive<TeamPage>(ownTeam === null ? null : `/teams/${ownTeam}`).data;
  const [offers, declined] = [own?.offers ?? [], own?.declined_offers ?? []];
  const { act, busy, refusal } = useAct();
  if (!players) return <Pending refusal={pool.refusal} />;
  const trader = league.is_trading_open ? ownTeam : null;
  return (
    <>
      {!league.is_trading_open && <p class="receipt">{t("trade.closed")}</p>}
      <Problem refusal={refusal} />
      {offers.length > 0 && (
        <Panel title={t("trade.offers")}>
          {offers.map((trade) => {
            const answer = (accept: boolean) => () =>
              act({ act: "answer_trade", offer: trade.offer, accept });
            return (
              <Controls key={trade.offer} busy={busy} step="" class="stack tight">
                <p>{tradeWords(trade)}</p>
                <ul class="league-list">
                  {[...trade.gives, ...trade.gets]
                    .flatMap((id) => byId.get(id) ?? [])
                    .map((player) => (
                      <li key={player.ballplayer_id}>
                        <PlayerLine player={player} />
                      </li>
                    ))}
                </ul>
                <div class="row">
                  {trade.to === ownTeam && (
                    <Button tone="primary" onClick={answer(true)}>
                      {t("trade.accept")}
                    </Button>
                  )}
                  <Button onClick={answer(false)}>
                    {t(trade.to === ownTeam ? "trade.decline" : "trade.withdraw")}
                  </Button>
                </div>
              </Controls>
            );
          })}
        </Panel>
      )}
      {declined.length > 0 && (
        <Panel title={t("trade.declined")}>
          {declined.map((trade) => (
            <p key={trade.offer}>{tradeWords(trade)}</p>
          ))}
        </Panel>
      )}
      {league.reversible_trades.length > 0 && (
        <Panel title={t("trade.recent")}>
          {league.reversible_trades.map((trade) => (
            <div key={trade.offer} class="row">
              <p>{tradeWords(trade)}</p>
              {isCommissioner && (
                <Button
                  disabled={busy}
                  onClick={() => act({ act: "reverse_trade", offer: trade.offer })}
                >
                  {t("trade.reverse")}
                </Button>
              )}
            </div>
          ))}
        </Panel>
      )}
      <div class="league-columns">
        {trader !== null && (
          <OfferForm
            team={trader}
            players={players}
            waiting={offers.filter(({ from }) => from === trader)}
          />
        )}
        <FreeAgents team={trader} players={players} />
      </div>
    </>
  );
}

/** `team` is the one that may sign them, if any. */
function FreeAgents({ team, players }: { team: number | null; players: LeaguePlayer[] }) {
  const { act, busy, refusal } = useAct();
  const [release, setRelease] = useState<number | null>(null);
  const [receipt, setReceipt] = useState<string>();
  const sign = ({ ballplayer_id, name }: LeaguePlayer) => {
    const released = players.find((one) => one.ballplayer_id === release)?.name;
    setReceipt(undefined);
    act({ act: "sign", ballplayer_id, release: release ?? undefined }, () => {
      setRelease(null);
      setReceipt(released ? t("free.swapped", { name, released }) : t("free.signed", { name }));
    });
  };
  return (
    <Panel title={t("free.title")}>
      {team !== null && (
        <PlayerSelect
          label={t("free.release")}
          players={players.filter((one) => one.team === team)}
          none={t("nobody")}
          value={release}
          onChange={setRelease}
        />
      )}
      <div class="league-notice">
        <Problem refusal={refusal} />
        <p class="receipt" role="status">
          {receipt}
        </p>
      </div>
      <Pool
        players={players.filter((one) => one.team === null)}
        actions={(player) =>
          team !== null && (
            <ItemButton
              action={t("free.sign")}
              name={player.name}
              disabled={busy}
              onClick={() => sign(player)}
            />
          )
        }
      />
    </Panel>
  );
}
