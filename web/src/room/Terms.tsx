// Whether a game counts, and who can find it: as its maker chooses them, and as a guest is told.

import { t } from "../text";
import { Checkbox } from "../ui/fields";

export interface Terms {
  rated: boolean;
  listed: boolean;
  spectators?: boolean;
}

export const USUAL_TERMS: Terms = { rated: true, listed: false };

/** Left out, `listed` lets the server show a game between bots. */
export function asRequested({ rated, listed }: Terms): Partial<Terms> {
  return listed ? { rated, listed } : { rated };
}

export function TermsFields({ terms, onChange }: { terms: Terms; onChange: (to: Terms) => void }) {
  return (
    <>
      <Checkbox checked={terms.rated} onChange={(rated) => onChange({ ...terms, rated })}>
        {t("terms.choose_rated")}
      </Checkbox>
      <Checkbox checked={terms.listed} onChange={(listed) => onChange({ ...terms, listed })}>
        {t("terms.choose_listed")}
      </Checkbox>
    </>
  );
}

export function TermsNote({ terms, clocks = [] }: { terms: Terms; clocks?: string[] }) {
  const sentences = [
    ...clocks,
    t(terms.rated ? "terms.rated" : "terms.unrated"),
    t(
      terms.listed
        ? "terms.listed"
        : `terms.${terms.spectators === false ? "unwatched" : "unlisted"}`,
    ),
  ];
  return <p class="hint terms">{sentences.join(" ")}</p>;
}
