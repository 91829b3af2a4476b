import type { CardVariant } from "../../../wire";
import { EVENT_CARDS, EventIcon } from "./EventIcon";
import { t } from "./text";

export function Rules({ variant }: { variant: CardVariant }) {
  return (
    <details class="panel rules">
      <summary>{t("rules.title")}</summary>
      <div class="stack tight">
        <p>{t("rules.round")}</p>
        <p>{t("rules.score")}</p>
        {variant === "super_strategic" && (
          <>
            <p>{t("rules.events")}</p>
            <ol class="actions">
              {EVENT_CARDS.map((card) => (
                <li key={card}>
                  <EventIcon type={card} />
                  <span>
                    <b>{t(`event.${card}`)}.</b> {t(`event.${card}.effect`)}
                  </span>
                </li>
              ))}
            </ol>
          </>
        )}
        <p>{t("rules.clock")}</p>
        <p class="hint keys">{t("rules.keys")}</p>
      </div>
    </details>
  );
}
