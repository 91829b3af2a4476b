import { useEffect, useState } from "preact/hooks";
import type { FileOptions, Refusal } from "../../wire";
import { asRefusal, postFile } from "../lib/http";
import { asPlayer, suggestedName } from "../lib/player";
import type { UploadRefusal } from "./FileProblem";

interface Attempt<Options> {
  file: File;
  options: Options;
}

/** `Options` are those of any file, and the route's own. */
export interface Upload<Report, Options extends FileOptions = FileOptions> {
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
export function useUpload<Report, Options extends FileOptions>(
  path: string,
  usual: Options,
): Upload<Report, Options> {
  const [attempt, setAttempt] = useState<Attempt<Options>>();
  const [result, setResult] = useState<{
    of?: Attempt<Options>;
    report?: Report;
    refusal?: Refusal;
  }>({});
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
    options: attempt?.options ?? usual,
    reading: result.of !== attempt,
    choose: (file) => setAttempt({ file, options: usual }),
    change: (to) => setAttempt((now) => now && { ...now, options: { ...now.options, ...to } }),
    save: (name, replace) => (attempt ? send(path, attempt, { name, replace }) : Promise.reject()),
  };
}

function send<Report>(
  path: string,
  { file, options }: Attempt<object>,
  more: object,
): Promise<Report> {
  const given = Object.entries({ ...options, ...more }).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([option, value]) => [option, asText(value)]));
  return asPlayer(suggestedName(), () => postFile<Report>(`${path}?${query}`, file));
}

/** A list is sent as a row of CSV. */
function asText(value: unknown): string {
  if (!Array.isArray(value)) return String(value);
  return value.map((item) => `"${item.replaceAll('"', '""')}"`).join(",");
}
