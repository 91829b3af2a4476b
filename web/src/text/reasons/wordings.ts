import type { Wording } from "../language";

/** A wording for every variant of one of the server's enums of reasons, and for nothing else. */
export type Wordings<Reason extends { reason: string }> = {
  [One in Reason as One["reason"]]: One extends { values: infer Values }
    ? Wording | ((values: Values) => Wording)
    : Wording;
};
