import type { TeamList } from "../../../wire";
import { get, useRequest } from "../../lib/http";
import { signIn } from "../../lib/player";
import { navigate } from "../../lib/router";
import { Button } from "../../ui/Button";
import { Controls } from "../../ui/Controls";
import { Problem } from "../../ui/fields";
import type { BoxProps } from "../entry";
import { BaseballLid } from "./BaseballLid";
import { type Opponent, startBallgame, usualPlan } from "./setup/plan";
import { t } from "./text";

export function BaseballBox({ pseudo }: BoxProps) {
  const request = useRequest();
  const startAtOnce = (opponent: Opponent) => () =>
    request.run(async () => {
      const { teams } = await get<TeamList>("/baseball/teams");
      await startBallgame(pseudo, usualPlan(teams, opponent), true);
    });
  const setUp = (query: string) => () =>
    request.run(async () => {
      await signIn(pseudo);
      navigate(`/play/baseball${query}`);
    });
  return (
    <section class="panel game-box stack" aria-labelledby="baseball-title">
      <BaseballLid />
      <div>
        <h2 id="baseball-title">{t("baseball")}</h2>
        <p>{t("baseball.pitch")}</p>
      </div>
      <Controls busy={request.busy} step="" class="stack tight">
        <div class="main-actions">
          <Button tone="primary" onClick={startAtOnce("bot")}>
            {t("home.bot")}
          </Button>
          <Button onClick={setUp("?friend")}>{t("home.friend")}</Button>
          <Button tone="quiet" onClick={setUp("")}>
            {t("home.choose_teams")}
          </Button>
          <Button tone="quiet" onClick={startAtOnce("nobody")}>
            {t("home.watch_bots")}
          </Button>
        </div>
        <Problem refusal={request.refusal} />
      </Controls>
    </section>
  );
}
