import type { BotLevel } from "../../wire";
import { t } from "../text";
import { Segments } from "./fields";

const LEVELS: BotLevel[] = ["easy", "normal", "hard"];

export function BotLevelField(props: { value: BotLevel; onChange: (level: BotLevel) => void }) {
  const options = LEVELS.map((level) => [level, t(`level.${level}`)] as const);
  return <Segments label={t("level.label")} options={options} {...props} />;
}
