import { useRequest } from "../../lib/http";
import { signIn } from "../../lib/player";
import { navigate } from "../../lib/router";
import { Button } from "../../ui/Button";
import { Controls } from "../../ui/Controls";
import { Problem } from "../../ui/fields";
import type { BoxProps } from "../entry";
import { BaseballLid } from "./BaseballLid";
import { findStranger, startAtOnce } from "./setup/start";
import { t } from "./text/home";

export function BaseballBox({ pseudo }: BoxProps) {
  const request = useRequest();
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
          <Button tone="primary" onClick={() => request.run(() => startAtOnce(pseudo, "bot"))}>
            {t("home.bot")}
          </Button>
          <Button onClick={setUp("?friend")}>{t("home.friend")}</Button>
          <Button tone="quiet" onClick={() => navigate("/play/leagues/season")}>
            {t("home.season")}
          </Button>
          <Button tone="quiet" onClick={setUp("")}>
            {t("home.choose_teams")}
          </Button>
          <Button tone="quiet" onClick={() => request.run(() => findStranger(pseudo))}>
            {t("home.random")}
          </Button>
          <Button tone="quiet" onClick={() => request.run(() => startAtOnce(pseudo, "nobody"))}>
            {t("home.watch_bots")}
          </Button>
        </div>
        <Problem refusal={request.refusal} />
      </Controls>
    </section>
  );
}
