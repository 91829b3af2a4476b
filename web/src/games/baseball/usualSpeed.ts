import type { BaseballSpeed } from "../../../wire";
import { stored } from "../../lib/storage";

/** The speed that this player last chose, with which their next game against a bot begins. */
export const usualSpeed = stored<BaseballSpeed>("baseball-speed");
