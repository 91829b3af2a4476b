import type { NewPlayer } from "../../wire";
import { stored } from "./storage";

/** Who this browser is. Nobody has an account: a name and its token are made on first use. */
export const me = stored<NewPlayer>("player");

/** A name that was typed on the home page, and that the server has not yet been given. */
export const typedName = stored<string>("typed-name");
