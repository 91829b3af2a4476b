import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../wire";
import { asRefusal } from "../lib/http";
import { typedName } from "../lib/me";
import { rename } from "../lib/player";
import { explain, t } from "../text";
import { Pending } from "../ui/Pending";

/** Makes a name typed on the home page the player's own, before the screen that they went on to. */
export function KeepTypedName({ children }: { children: ComponentChildren }) {
  const [unsent, setUnsent] = useState(typedName.get);
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => {
    if (!unsent) return;
    rename(unsent)
      .catch((error) => {
        const refusal = asRefusal(error);
        // After any other failure, the next screen tries again.
        if (refusal.code !== "pseudo_invalid" && refusal.code !== "pseudo_toxic") return;
        typedName.set(null);
        setRefusal(refusal);
      })
      .finally(() => setUnsent(null));
  }, [unsent]);
  if (unsent) return <Pending />;
  return (
    <>
      {refusal && (
        <p class="problem narrow" role="alert">
          {t("name.not_kept")} {explain(refusal)}
        </p>
      )}
      {children}
    </>
  );
}
