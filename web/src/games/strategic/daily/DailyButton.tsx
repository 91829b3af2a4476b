import type { CardVariant, DailyDeal } from "../../../../wire";
import { asRefusal, useFetched } from "../../../lib/http";
import { navigate } from "../../../lib/router";
import { Button } from "../../../ui/Button";
import { cardRoomPath } from "../protocol";
import { startCardGame } from "../start";
import { t } from "../text";

interface Props {
  pseudo: string;
  variant: CardVariant;
  run(action: () => Promise<void>): void;
}

export function DailyButton({ pseudo, variant, run }: Props) {
  const { data: deal } = useFetched<DailyDeal>(`/${variant}/daily`);
  // Only the server knows whether it is still the day on which this page was opened.
  const open = async () => {
    try {
      await startCardGame(pseudo, variant, { mode: "daily" });
    } catch (error) {
      const { reason, values } = asRefusal(error);
      if (reason !== "daily_dealt") throw error;
      navigate(cardRoomPath(variant, (values as { room_id: string }).room_id));
    }
  };
  const stage = !deal?.room_id ? "play" : deal.is_over ? "see" : "resume";
  return (
    <Button onClick={() => run(open)}>
      {t(`daily.${stage}`)}
      {deal && deal.streak > 0 && <> · {streakOf(deal)}</>}
    </Button>
  );
}

export function streakOf({ streak }: DailyDeal): string {
  return streak === 1 ? t("daily.streak.one") : t("daily.streak.many", { streak });
}
