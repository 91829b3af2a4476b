import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../wire";
import { language, t } from "../text";
import { me } from "./me";

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export function get<Answer>(path: string): Promise<Answer> {
  return request(path, {});
}

export function post<Body, Answer>(path: string, body: Body): Promise<Answer> {
  return request(path, withJson("POST", body));
}

export function patch<Body, Answer>(path: string, body: Body): Promise<Answer> {
  return request(path, withJson("PATCH", body));
}

export function postFile<Answer>(path: string, file: File): Promise<Answer> {
  return request(path, { method: "POST", body: file });
}

export function remove(path: string): Promise<void> {
  return request(path, { method: "DELETE" });
}

function withJson(method: string, body: unknown): RequestInit {
  return { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
}

async function request<Answer>(path: string, init: RequestInit): Promise<Answer> {
  const url = new URL(path, location.href);
  url.searchParams.set("lang", language());
  const headers = new Headers(init.headers);
  headers.set("accept", "application/json");
  const player = me.get();
  if (player) headers.set("authorization", `Bearer ${player.token}`);
  const response = await fetch(url, { ...init, headers });
  const body = response.status === 204 ? undefined : await response.json();
  if (!response.ok) throw new Refused(body);
  return body;
}

/** A failure that is not the server's own refusal means that it was not reached. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  return { code: "unavailable", message: t("error.unavailable") };
}

const RETRY_MS = 2000;

/**
 * Reads `path`, again whenever `version` changes, and keeps trying while the server is away.
 * Null asks for nothing.
 */
export function useFetched<Answer>(
  path: string | null,
  version: number | string = 0,
): { data?: Answer; refusal?: Refusal } {
  const [result, setResult] = useState<{ path?: string; data?: Answer; refusal?: Refusal }>({});
  useEffect(() => {
    let wanted = true;
    const load = async () => {
      if (!wanted || path === null) return;
      try {
        const data = await get<Answer>(path);
        if (wanted) setResult({ path, data });
      } catch (error) {
        const refusal = asRefusal(error);
        if (wanted) setResult({ path, refusal });
        if (refusal.code === "unavailable") setTimeout(load, RETRY_MS);
      }
    };
    load();
    return () => {
      wanted = false;
    };
  }, [path, version]);
  return result.path === path ? result : {};
}

/** Runs what a button asks of the server, and keeps the refusal for the form to show. */
export function useRequest() {
  const [state, setState] = useState<{ busy: boolean; refusal?: Refusal }>({ busy: false });
  const run = async (action: () => Promise<void>) => {
    setState({ busy: true });
    try {
      await action();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, refusal: asRefusal(error) });
    }
  };
  return { ...state, run };
}
