import type { ComponentChildren } from "preact";
import { t } from "../text";
import { Link } from "./Link";

/** A whole screen that says one thing, with a way on. */
export function Message({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <section class="panel narrow stack">
      <h1>{title}</h1>
      <div class="row">
        {children}
        <Link to="/" class="button plain">
          {t("home")}
        </Link>
      </div>
    </section>
  );
}
