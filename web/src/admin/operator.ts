import { useEffect } from "preact/hooks";
import { type Fetched, useFetched } from "../lib/http";

const REFRESH_MS = 2000;

export interface Operator {
  token: string;
  signOut(): void;
  /** Counts what has been done from this page, after which everything is read again at once. */
  changes: number;
  changed(): void;
}

/** Keeps reading one of the operator's routes, for as long as the server takes the token. */
export function useWatched<Answer>(operator: Operator, path: string): Fetched<Answer> {
  const { token, changes, signOut } = operator;
  const fetched = useFetched<Answer>(path, changes, { token, refreshMs: REFRESH_MS });
  const isTurnedAway = fetched.refusal?.code === "unauthorized";
  useEffect(() => {
    if (isTurnedAway) signOut();
  }, [isTurnedAway, signOut]);
  return fetched;
}
