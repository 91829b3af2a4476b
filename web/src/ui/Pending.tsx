import type { Refusal } from "../../wire";
import { t } from "../text";
import { Problem } from "./fields";

/** Stands where an answer from the server will go. */
export function Pending({ refusal }: { refusal?: Refusal }) {
  return refusal ? <Problem refusal={refusal} /> : <p class="loading">{t("loading")}</p>;
}
