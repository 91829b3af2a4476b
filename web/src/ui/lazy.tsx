import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "./Button";
import { Message } from "./Message";
import { Pending } from "./Pending";

/** A component that fetches a script of its own when it is first shown. */
export function lazy<Module>(load: () => Promise<Module>) {
  let loaded: Module | undefined;
  return function Lazy({ children }: { children: (module: Module) => ComponentChildren }) {
    const [progress, setProgress] = useState<"loaded" | "failed">();
    useEffect(() => {
      load().then(
        (module) => {
          loaded = module;
          setProgress("loaded");
        },
        () => setProgress("failed"),
      );
    }, []);
    if (loaded) return <>{children(loaded)}</>;
    if (progress !== "failed") return <Pending />;
    // A browser remembers a failed import, and after a deploy the script has another name.
    return (
      <Message title={t("not_loaded")}>
        <Button tone="primary" onClick={() => location.reload()}>
          {t("try_again")}
        </Button>
      </Message>
    );
  };
}
