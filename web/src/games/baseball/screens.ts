// What the home page does not need, and so is loaded when one of these is first shown.

export { BaseballRoom } from "./BaseballRoom";
export { LeagueLinks } from "./league/LeagueLinks";
export { Leagues } from "./league/Leagues";
export { PrintedCards } from "./printing/PrintedCards";
export { SetUp } from "./setup/SetUp";
export { Teams } from "./uploads/Teams";
