// A solo game sent to a friend: the link that its player makes, and the page that it leads to.

import { useState } from "preact/hooks";
import type { CardVariant, ChallengeRequest, ChallengeView } from "../../../wire";
import { post, useFetched, useRequest } from "../../lib/http";
import { suggestedName } from "../../lib/player";
import { explain } from "../../text";
import { Button } from "../../ui/Button";
import { Problem, TextField } from "../../ui/fields";
import { Message } from "../../ui/Message";
import { Pending } from "../../ui/Pending";
import { ShareLink } from "../../ui/ShareLink";
import { useTitle } from "../../ui/title";
import { CardsLid } from "./CardsLid";
import type { CardGame } from "./game";
import { seatIn } from "./protocol";
import { startCardGame } from "./start";
import { t } from "./text";

export function SendChallenge({ game: { variant, room_id } }: { game: CardGame }) {
  const [challenge, setChallenge] = useState<ChallengeView>();
  const request = useRequest();
  const make = async () => {
    const [path, token] = [`/${variant}/challenges`, seatIn(room_id).get()?.token];
    setChallenge(await post<ChallengeRequest, ChallengeView>(path, { room_id }, token));
  };
  if (challenge) {
    return (
      <ShareLink path={challenge.path} label={t("challenge.link")} note={t("challenge.note")} />
    );
  }
  return (
    <div>
      <Button disabled={request.busy} onClick={() => request.run(make)}>
        {t("challenge.send")}
      </Button>
      <Problem refusal={request.refusal} />
    </div>
  );
}

export function ChallengePage({ variant, id }: { variant: CardVariant; id: string }) {
  const { data, refusal } = useFetched<ChallengeView>(`/${variant}/challenges/${id}`);
  const [pseudo, setPseudo] = useState(suggestedName);
  const request = useRequest();
  useTitle(t(`variant.${variant}`));
  if (refusal && refusal.code !== "unavailable") return <Message title={explain(refusal)} />;
  if (!data) return <Pending refusal={refusal} />;
  const accept = (submit: Event) => {
    submit.preventDefault();
    request.run(() => startCardGame(pseudo, variant, { mode: "solo", challenge_id: id }));
  };
  return (
    <form class="panel narrow stack door" onSubmit={accept}>
      <CardsLid />
      <div>
        <p class="eyebrow hint">
          {t(`variant.${variant}`)} · {data.deck.name}
        </p>
        <h1>{t("challenge.title", { who: data.pseudo, score: data.score })}</h1>
      </div>
      <p>{t("challenge.terms")}</p>
      <TextField label={t("name.label")} value={pseudo} onChange={setPseudo} />
      <Problem refusal={request.refusal} />
      <div class="row">
        <Button tone="primary" disabled={request.busy}>
          {t("challenge.accept")}
        </Button>
      </div>
    </form>
  );
}

export function challengeVerdict(own: number, score: number): string {
  const outcome = own > score ? "beaten" : own < score ? "missed" : "matched";
  return t(`challenge.${outcome}`, { score });
}
