import { useEffect, useState } from "preact/hooks";
import type { FollowLink, NewPlayer, Person } from "../../wire";
import { post, useRequest } from "../lib/http";
import { me, typedName } from "../lib/me";
import { navigate } from "../lib/router";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Problem } from "../ui/fields";
import { Link } from "../ui/Link";
import { Message } from "../ui/Message";
import { Pending } from "../ui/Pending";
import { useTitle } from "../ui/title";

/** It asks first: the link works once, and its player takes the place of this browser's. */
export function FollowDeviceLink({ token }: { token: string }) {
  const request = useRequest();
  const [known] = useState(me.get);
  const [maker, setMaker] = useState<Person>();
  useTitle(t("device.arrived"));
  const link = { link_token: token };
  // Whose link it is matters only to a browser that has a player to lose.
  useEffect(() => {
    if (!known || !token) return;
    request.run(async () => setMaker(await post<FollowLink, Person>("/players/link/maker", link)));
  }, []);
  const follow = () =>
    request.run(async () => {
      me.set(await post<FollowLink, NewPlayer>("/players/link", link));
      typedName.set(null);
      navigate("/play/me", { replace: true });
    });
  if (!token || request.refusal?.code === "bad_token") return <Message title={t("device.spent")} />;
  if (known && !maker) return <Pending refusal={request.refusal} />;
  if (maker && maker.player_id === known?.player_id) {
    return (
      <Message title={t("device.own")}>
        <Link to="/play/me" class="button plain">
          {t("me.title")}
        </Link>
      </Message>
    );
  }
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
