import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAddress } from "../lib/router";
import { openSound } from "../lib/sound";
import { chooseLanguage, language, t } from "../text";
import { Button } from "./Button";
import { Pips } from "./Die";
import { guardPresses } from "./guard";

interface Props {
  /** What stands before the choice of language. */
  masthead: (address: URL) => ComponentChildren;
  screen: (address: URL) => ComponentChildren;
}

/** What is around every screen. */
export function Shell({ masthead, screen }: Props) {
  useLayoutEffect(guardPresses, []);
  useEffect(() => {
    for (const press of ["click", "keydown"]) addEventListener(press, openSound);
  }, []);
  const address = useAddress();
  const [shown, setShown] = useState(language());
  useEffect(() => {
    document.documentElement.lang = shown;
  }, [shown]);

  // No page is loaded, so a keyboard or a screen reader has to be brought to the new screen.
  const main = useRef<HTMLElement>(null);
  const lastAddress = useRef(address.href);
  useEffect(() => {
    const hasMoved = lastAddress.current !== address.href;
    lastAddress.current = address.href;
    if (hasMoved && !main.current?.contains(document.activeElement)) {
      main.current?.focus({ preventScroll: true });
    }
  }, [address.href]);

  const other = shown === "en" ? "fr" : "en";
  const switchLanguage = () => {
    chooseLanguage(other);
    setShown(other);
  };
  return (
    <>
      <header class="masthead">
        {masthead(address)}
        <Button tone="quiet" onClick={switchLanguage}>
          <span lang={other}>{t("other_language")}</span>
        </Button>
      </header>
      {/* The server names cards in a socket's language, so a new language starts afresh. */}
      <main ref={main} key={`${shown} ${address.href}`} tabIndex={-1}>
        {screen(address)}
      </main>
    </>
  );
}

export function Brand() {
  return (
    <>
      <svg class="die" data-kind="d6" viewBox="0 0 48 48" aria-hidden="true">
        <Pips face={3} />
      </svg>
      Rumpus
    </>
  );
}
