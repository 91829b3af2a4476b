import { useEffect, useState } from "preact/hooks";
import type { DeckOptions, FileOptions, Refusal, TeamOptions } from "../../wire";
import { asRefusal, postFile } from "../lib/http";
import { asPlayer, suggestedName } from "../lib/player";
import type { UploadRefusal } from "./FileProblem";

export type Options = FileOptions &
  Pick<DeckOptions, "name_column"> &
  Pick<TeamOptions, "average_cards"> & { columns?: string[] };

interface Attempt {
  file: File;
  options: Options;
}

export interface Upload<Report> {
  file?: File;
  options: Options;
  report?: Report;
  refusal?: UploadRefusal;
  /** The report or refusal is not yet of this file and these options. */
  reading: boolean;
  choose(file: File): void;
  change(options: Options): void;
  /** Unless `replace`, a name that is in use is refused. */
  save(name: string, replace: boolean): Promise<Report>;
}

/** A file that the server reads without keeping it, again whenever an option changes. */
export function useUpload<Report>(path: string, usual: Options = {}): Upload<Report> {
  const [attempt, setAttempt] = useState<Attempt>();
  const [result, setResult] = useState<{ of?: Attempt; report?: Report; refusal?: Refusal }>({});
  useEffect(() => {
    if (!attempt) return;
    let wanted = true;
    // The name makes no difference to how a file is read, but a table has to be given one.
    send<Report>(path, attempt, { dry_run: true, name: "Preview" }).then(
      (report) => wanted && setResult({ of: attempt, report }),
      (error) => wanted && setResult({ of: attempt, refusal: asRefusal(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [path, attempt]);
  return {
    ...(result.of?.file === attempt?.file && result),
    file: attempt?.file,
    options: attempt?.options ?? {},
    reading: result.of !== attempt,
    choose: (file) => setAttempt({ file, options: usual }),
    change: (to) => setAttempt((now) => now && { ...now, options: { ...now.options, ...to } }),
    save: (name, replace) => (attempt ? send(path, attempt, { name, replace }) : Promise.reject()),
  };
}

function send<Report>(path: string, { file, options }: Attempt, more: object): Promise<Report> {
  const columns = options.columns?.map((title) => `"${title.replaceAll('"', '""')}"`).join(",");
  const given = Object.entries({ ...options, columns, ...more }).filter(
    ([, value]) => value !== undefined,
  );
  const query = new URLSearchParams(given.map(([option, value]) => [option, String(value)]));
  return asPlayer(suggestedName(), () => postFile<Report>(`${path}?${query}`, file));
}
