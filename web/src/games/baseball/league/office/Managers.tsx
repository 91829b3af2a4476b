import { useEffect, useState } from "preact/hooks";
import type { LeagueTeam } from "../../../../../wire";
import { Button } from "../../../../ui/Button";
import { Confirm } from "../../../../ui/Confirm";
import { Problem } from "../../../../ui/fields";
import { ShareLink } from "../../../../ui/ShareLink";
import { t } from "../../text/league";
import { invitesOf, takeTeam } from "../api";
import { useAct, useLeague } from "../context";
import { ItemButton, Panel, TeamLink } from "../parts";

/** Who has each team. The commissioner also has its invite. */
export function Managers() {
  const { league, isCommissioner } = useLeague();
  return (
    <Panel title={t(isCommissioner ? "office.managers" : "term.teams")}>
      <ul class="league-list managers">
        {league.teams.map((team) => (
          <Manager key={team.team} {...team} />
        ))}
      </ul>
    </Panel>
  );
}

function Manager({ team, name, manager }: LeagueTeam) {
  const { league, ownTeam, isCommissioner, hasBots, pageAt } = useLeague();
  const { act, change, busy, refusal } = useAct();
  const [shown, setShown] = useState<string>();
  const invites = invitesOf(league.id);
  const renew = () =>
    act({ act: "new_invite", team }, ({ invite }) => {
      if (!invite) return;
      invites.set({ ...invites.get(), [team]: invite });
      setShown(invite);
    });
  // Once somebody has used an invite, it may not be good again.
  useEffect(() => {
    const { [team]: used, ...others } = invites.get() ?? {};
    if (manager && used) invites.set(others);
    if (manager) setShown(undefined);
  }, [manager]);
  const show = () => {
    const held = invites.get()?.[team];
    if (shown || held) setShown(shown ? undefined : held);
    else renew();
  };
  return (
    <li>
      <div>
        <TeamLink team={team} />{" "}
        {team === league.you.team && <span class="tag">{t("tag.you")}</span>}
        <p class="hint">
          {t("team.manager", { name: manager ?? t(hasBots ? "team.bot" : "team.nobody") })}
        </p>
      </div>
      {isCommissioner && !manager && (
        <ItemButton action={t("office.invite")} name={name} disabled={busy} onClick={show} />
      )}
      {isCommissioner && manager && team !== ownTeam && (
        <>
          <Confirm
            label={t("office.replace")}
            question={t("office.replace.question", { name: manager })}
            onConfirm={renew}
          />
          <Confirm
            label={t("office.hand_over")}
            question={t("office.hand_over.question", { name: manager })}
            onConfirm={() => act({ act: "hand_over_office", team })}
          />
        </>
      )}
      {shown && !manager && (
        <section class="stack tight">
          <ShareLink
            key={shown}
            path={`${pageAt("")}#invite=${shown}&team=${team}`}
            label={t("office.invite.for", { team: name })}
          />
          <div class="row">
            {ownTeam === null && (
              <Button disabled={busy} onClick={() => change(() => takeTeam(league.id, shown))}>
                {t("office.take")}
              </Button>
            )}
            <Button tone="quiet" disabled={busy} onClick={renew}>
              {t("office.reinvite")}
            </Button>
          </div>
        </section>
      )}
      <Problem refusal={refusal} />
    </li>
  );
}
