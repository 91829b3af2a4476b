import type { Refusal } from "../../wire";
import { explain } from "../text";
import { say } from "./text";

export function Failure({ refusal }: { refusal?: Refusal }) {
  if (!refusal) return null;
  const cause = refusal.code === "room_not_found" ? say("failure.no_room") : explain(refusal);
  return (
    <p class="problem" role="alert">
      {cause} {refusal.code === "unavailable" && say("failure.log")}
    </p>
  );
}
