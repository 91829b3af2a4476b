import { t } from "../text";
import { Button } from "./Button";

export const PAGE_SIZE = 20;

interface Props {
  offset: number;
  shown: number;
  onChange: (offset: number) => void;
}

export function Pager({ offset, shown, onChange }: Props) {
  if (offset === 0 && shown < PAGE_SIZE) return null;
  return (
    <div class="row">
      <Button disabled={offset === 0} onClick={() => onChange(offset - PAGE_SIZE)}>
        {t("page.previous")}
      </Button>
      <Button disabled={shown < PAGE_SIZE} onClick={() => onChange(offset + PAGE_SIZE)}>
        {t("page.next")}
      </Button>
    </div>
  );
}
