import type { NewPlayer } from "../../wire";
import { stored } from "./storage";

/** Who this browser is. Nobody has an account: a name and its token are made on first use. */
export const me = stored<NewPlayer>("player");
