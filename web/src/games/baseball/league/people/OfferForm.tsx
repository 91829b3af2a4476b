import { useState } from "preact/hooks";
import type { LeaguePlayer, Trade } from "../../../../../wire";
import { useRemembered } from "../../../../lib/useRemembered";
import { Button } from "../../../../ui/Button";
import { Checkbox, Problem, Select } from "../../../../ui/fields";
import { t } from "../../text/league";
import { useAct, useLeague } from "../context";
import { Panel } from "../parts";
import { realSummary } from "../season/figures";
import { described, isPitcher } from "./players";

interface Props {
  team: number;
  players: LeaguePlayer[];
  /** The team's own offers that have no answer yet. */
  waiting: Trade[];
}

export function OfferForm({ team, players, waiting }: Props) {
  const { league, hasBots } = useLeague();
  const others = league.teams.filter((other) => other.team !== team);
  const { act, busy, refusal } = useAct();
  const [to, setTo] = useRemembered("to", others[0]?.team ?? 0);
  const [ticked, setTicked] = useRemembered<number[]>("ticked", []);
  const [outcome, setOutcome] = useState<"sent" | "made">();
  const rosterOf = (one: number) =>
    players.filter((player) => player.team === one).sort((a, b) => b.worth - a.worth);
  const tickedOf = (one: number) =>
    rosterOf(one)
      .map(({ ballplayer_id }) => ballplayer_id)
      .filter((id) => ticked.includes(id));
  const [gives, gets] = [tickedOf(team), tickedOf(to)];
  const send = () => {
    setOutcome(undefined);
    act({ act: "offer_trade", to, gives, gets }, () => {
      setTicked([]);
      // A bot answers at once, and its refusal is an error.
      setOutcome(hasBots && !league.teams[to]?.manager ? "made" : "sent");
    });
  };
  const roster = (legend: string, one: number) => (
    <fieldset>
      <legend class="eyebrow">{legend}</legend>
      <div class="trade-roster">
        {rosterOf(one).map((player) => {
          const id = player.ballplayer_id;
          return (
            <Checkbox
              key={id}
              checked={ticked.includes(id)}
              onChange={(isIn) =>
                setTicked(isIn ? [...ticked, id] : ticked.filter((other) => other !== id))
              }
            >
              {described(player)}{" "}
              <small class="hint">{realSummary(player.real, isPitcher(player))}</small>
            </Checkbox>
          );
        })}
      </div>
    </fieldset>
  );
  const names = (ids: number[]) =>
    players
      .filter((one) => ids.includes(one.ballplayer_id))
      .map(({ name }) => name)
      .join(", ") || t("trade.nothing");
  return (
    <Panel title={t("trade.new")}>
      <Select
        label={t("trade.with")}
        value={to}
        options={others.map((other) => [other.team, other.name])}
        onChange={setTo}
      />
      {roster(t("trade.gives"), team)}
      {roster(t("trade.gets"), to)}
      {gives.length + gets.length > 0 && (
        <p>
          {names(gives)} ⇄ {names(gets)}
        </p>
      )}
      <Problem refusal={refusal} />
      <Button tone="primary" disabled={busy || gives.length + gets.length === 0} onClick={send}>
        {t("trade.send")}
      </Button>
      <p class="receipt" role="status">
        {outcome === "made" && t("trade.made")}
        {outcome === "sent" && waiting.some((offer) => offer.to === to) && t("trade.sent")}
      </p>
    </Panel>
  );
}
