import type { ComponentChildren } from "preact";
import { t } from "../text";
import { Pips } from "./Die";
import { Link } from "./Link";

/** A whole screen that says one thing, with a way on. The first sentence is its heading. */
export function Message({ title, children }: { title: string; children?: ComponentChildren }) {
  const [heading, ...advice] = title.split(/(?<=\.) /);
  return (
    <section class="panel narrow stack message">
      <svg class="die" data-kind="d6" viewBox="0 0 48 48" aria-hidden="true">
        <Pips face={1} />
      </svg>
      <div class="stack tight" role="alert">
        <h1>{heading}</h1>
        {advice.length > 0 && <p>{advice.join(" ")}</p>}
      </div>
      <div class="row">
        {children}
        <Link to="/" class="button plain">
          {t("home")}
        </Link>
      </div>
    </section>
  );
}
