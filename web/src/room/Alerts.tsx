import { useState } from "preact/hooks";
import { HAS_NOTIFICATIONS, notify, wantsNotifications } from "../lib/notification";
import { openSound, playSound, wantsSound } from "../lib/sound";
import { t } from "../text";
import { Checkbox } from "../ui/fields";

/** The switches for sound and for notifications, which this browser remembers. */
export function Alerts() {
  const [hasSound, setSound] = useState(wantsSound.get() === true);
  const switchSound = async (isOn: boolean) => {
    wantsSound.set(isOn);
    setSound(isOn);
    await openSound();
    playSound("turn");
  };

  const [isNotified, setNotified] = useState(wantsNotifications.get() === true);
  const [isRefused, setRefused] = useState(false);
  const switchNotifications = async (isAsked: boolean) => {
    setNotified(isAsked);
    if (isAsked) await Notification.requestPermission();
    const isOn = isAsked && notify("Rumpus", t("alerts.sample")) !== undefined;
    wantsNotifications.set(isOn);
    setNotified(isOn);
    setRefused(isAsked && !isOn);
  };

  return (
    <div class="row alerts hint">
      <Checkbox checked={hasSound} onChange={switchSound}>
        {t("alerts.sound")}
      </Checkbox>
      {HAS_NOTIFICATIONS && (
        <Checkbox checked={isNotified} onChange={switchNotifications}>
          {t("alerts.notify")}
        </Checkbox>
      )}
      {isRefused && (
        <p class="problem" role="alert">
          {t("alerts.refused")}
        </p>
      )}
    </div>
  );
}
