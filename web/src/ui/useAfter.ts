import { useEffect, useState } from "preact/hooks";

/** Whether `subject` has stayed the same for `delayMs`. */
export function useAfter(delayMs: number, subject: unknown = null): boolean {
  const [waited, setWaited] = useState<{ subject: unknown }>();
  useEffect(() => {
    setWaited(undefined);
    const timer = setTimeout(() => setWaited({ subject }), delayMs);
    return () => clearTimeout(timer);
  }, [delayMs, subject]);
  return waited !== undefined && waited.subject === subject;
}
