import type { CardVariant, NewPlayer } from "../../../wire";
import { cardProtocol } from "./protocol";

const PATIENCE_MS = 5000;

/** Takes the seat from whichever tab or device has it, and gives it up. It never fails. */
export function leaveGame(variant: CardVariant, roomId: string, player: NewPlayer): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      line.close();
      resolve();
    };
    const leave = { event: "leave", id: "forgotten" };
    const line = cardProtocol(variant, roomId, player).dial({
      hear({ event }) {
        if (event === "game_context") line.send(leave);
        if (event === "ack" || event === "error") finish();
      },
      dropped: finish,
    });
    setTimeout(finish, PATIENCE_MS);
  });
}
