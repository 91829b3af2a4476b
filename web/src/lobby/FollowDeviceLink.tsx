import type { FollowLink, NewPlayer } from "../../wire";
import { post, useRequest } from "../lib/http";
import { me } from "../lib/me";
import { navigate } from "../lib/router";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Problem } from "../ui/fields";
import { Link } from "../ui/Link";
import { Message } from "../ui/Message";
import { useTitle } from "../ui/title";

/** It asks first: the link works once, and its player takes the place of this browser's. */
export function FollowDeviceLink({ token }: { token: string }) {
  const request = useRequest();
  const known = me.get();
  useTitle(t("device.arrived"));
  const follow = () =>
    request.run(async () => {
      me.set(await post<FollowLink, NewPlayer>("/players/link", { link_token: token }));
      navigate("/play/me", { replace: true });
    });
  if (!token || request.refusal?.code === "bad_token") return <Message title={t("device.spent")} />;
  return (
    <section class="panel narrow stack">
      <h1>{t("device.arrived")}</h1>
      <p>{t("device.effect")}</p>
      {known && <p class="problem">{t("device.replaces", { pseudo: known.pseudo })}</p>}
      <Problem refusal={request.refusal} />
      <div class="row">
        <Button tone="primary" disabled={request.busy} onClick={follow}>
          {t("device.follow")}
        </Button>
        <Link to="/" class="button plain">
          {t("cancel")}
        </Link>
      </div>
    </section>
  );
}
