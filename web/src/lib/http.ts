import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../wire";
import { language } from "../text";
import { Alarm } from "./alarm";
import { me } from "./me";

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** `token` stands in for the player's. */
export function get<Answer>(path: string, token?: string): Promise<Answer> {
  return request(path, {}, token);
}

export async function getFile(path: string): Promise<Blob> {
  return (await send(path, {})).blob();
}

export function post<Body, Answer>(path: string, body: Body, token?: string): Promise<Answer> {
  return request(path, withJson("POST", body), token);
}

export function put<Body>(path: string, body: Body, token?: string): Promise<void> {
  return request(path, withJson("PUT", body), token);
}

export function patch<Body, Answer>(path: string, body: Body): Promise<Answer> {
  return request(path, withJson("PATCH", body));
}

export function postFile<Answer>(path: string, file: File): Promise<Answer> {
  return request(path, { method: "POST", body: file });
}

export function remove(path: string, token?: string): Promise<void> {
  return request(path, { method: "DELETE" }, token);
}

function withJson(method: string, body: unknown): RequestInit {
  return { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
}

async function request<Answer>(path: string, init: RequestInit, token?: string): Promise<Answer> {
  const response = await send(path, init, token);
  return response.status === 204 ? (undefined as Answer) : response.json();
}

async function send(path: string, init: RequestInit, token = me.get()?.token): Promise<Response> {
  const url = new URL(path, location.href);
  url.searchParams.set("lang", language());
  const headers = new Headers(init.headers);
  headers.set("accept", "application/json");
  if (token) headers.set("authorization", `Bearer ${token}`);
  const response = await fetch(url, { ...init, headers });
  if (!response.ok) throw new Refused(await response.json());
  return response;
}

/** A failure that is not the server's own refusal means that it was not reached. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  return { code: "unavailable", message: String(error) };
}

const RETRY_MS = 2000;

export interface Fetched<Answer> {
  data?: Answer;
  refusal?: Refusal;
}

/**
 * Reads `path`, again whenever `version` changes, and every `refreshMs` while the page is in view.
 * While the server is away it keeps the last answer, and keeps trying. Null asks for nothing.
 */
export function useFetched<Answer>(
  path: string | null,
  version: number | string = 0,
  { refreshMs, token }: { refreshMs?: number; token?: string } = {},
): Fetched<Answer> {
  const [result, setResult] = useState<Fetched<Answer> & { path?: string }>({});
  useEffect(() => {
    if (path === null) return;
    let wanted = true;
    const next = new Alarm();
    const refresh = (): void => {
      if (refreshMs) next.set(refreshMs, () => (document.hidden ? refresh() : load()));
    };
    const load = async () => {
      try {
        const data = await get<Answer>(path, token);
        if (!wanted) return;
        setResult({ path, data });
        refresh();
      } catch (error) {
        if (!wanted) return;
        const refusal = asRefusal(error);
        const isPassing = refusal.code === "unavailable";
        setResult((last) => ({ ...(isPassing && last.path === path && last), path, refusal }));
        if (isPassing) next.set(RETRY_MS, load);
      }
    };
    load();
    return () => {
      wanted = false;
      next.clear();
    };
  }, [path, version, refreshMs, token]);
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
