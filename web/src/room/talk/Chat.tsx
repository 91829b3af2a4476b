import { useEffect, useRef, useState } from "preact/hooks";
import type { ChatLine } from "../../../wire";
import { useRequest } from "../../lib/http";
import { formatMoment, t } from "../../text";
import { Button } from "../../ui/Button";
import { Problem, TextField } from "../../ui/fields";
import { nameOf } from "./heard";

export function Chat({ lines, send }: { lines: ChatLine[]; send(text: string): Promise<void> }) {
  const [text, setText] = useState("");
  const request = useRequest();
  const submit = (event: Event) => {
    event.preventDefault();
    setText("");
    request.run(() =>
      send(text).catch((refused) => {
        // To be mended, unless they have begun the next.
        setText((now) => now || text);
        throw refused;
      }),
    );
  };
  const log = useRef<HTMLElement>(null);
  useEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines.at(-1)?.number]);
  return (
    <>
      {lines.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <section ref={log} class="chat-lines" aria-label={t("chat")} tabIndex={0}>
          {lines.map((line) => (
            <p key={line.number} title={formatMoment(line.at_ms)}>
              <b>
                <bdi>{nameOf(line)}</bdi>
              </b>{" "}
              <bdi>{line.text}</bdi>
            </p>
          ))}
        </section>
      )}
      <form class="field-and-button" onSubmit={submit}>
        <TextField label={t("chat.label")} value={text} onChange={setText} />
        <Button>{t("chat.send")}</Button>
        <Problem refusal={request.refusal} />
      </form>
    </>
  );
}
