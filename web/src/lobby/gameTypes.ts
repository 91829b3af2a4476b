import { t } from "../text";

const NAMES = {
  SUPER_STRATEGIC: "variant.super_strategic",
  STRATEGIC: "variant.strategic",
  BASEBALL: "baseball",
} as const;

export const GAME_TYPES = Object.keys(NAMES);

export function gameName(gameType: string): string {
  return gameType in NAMES ? t(NAMES[gameType as keyof typeof NAMES]) : gameType;
}
