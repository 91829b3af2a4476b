import type { Refusal } from "../../wire";
import { say } from "./text";

/** An operator is always told the server's own words. */
export function Failure({ refusal }: { refusal?: Refusal }) {
  if (!refusal) return null;
  const advice = refusal.code === "room_not_found" ? "failure.no_room" : "failure";
  return (
    <p class="problem" role="alert">
      {say(advice, { cause: refusal.message })}
    </p>
  );
}
