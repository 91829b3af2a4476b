import { useEffect, useMemo, useState } from "preact/hooks";
import { stored } from "../../lib/storage";

/**
 * A form's state, which outlasts a reload or a change of language. It starts again from `first`
 * once `purpose` changes, or when it is set to null. In `localStorage` it outlasts its tab too.
 */
export function useDraft<T>(
  name: string,
  purpose: string,
  first: () => T,
  place: Parameters<typeof stored>[1] = "sessionStorage",
): [T, (value: T | null) => void] {
  const kept = stored<{ purpose: string; value: T }>(`draft:${name}`, place);
  const [draft, setDraft] = useState(kept.get);
  const untouched = useMemo(first, [purpose]);
  const change = (value: T | null) => {
    const changed = value === null ? null : { purpose, value };
    kept.set(changed);
    setDraft(changed);
  };
  const isPast = draft !== null && draft.purpose !== purpose;
  useEffect(() => {
    if (isPast) change(null);
  }, [isPast]);
  return [draft && !isPast ? draft.value : untouched, change];
}
