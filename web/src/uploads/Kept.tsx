import { remove, useRequest } from "../lib/http";
import { t } from "../text";
import { Confirm } from "../ui/Confirm";
import { Problem } from "../ui/fields";
import { Link } from "../ui/Link";

interface Props {
  title: string;
  /** `path` is where the server keeps it, and `playPath` the page that starts a game with it. */
  things: { name: string; path: string; playPath: string }[];
  onDeleted: () => void;
}

/** What this player has uploaded. */
export function Kept({ title, things, onDeleted }: Props) {
  const request = useRequest();
  if (things.length === 0) return null;
  return (
    <section class="panel stack tight">
      <h2>{title}</h2>
      <ul class="seats kept">
        {things.map(({ name, path, playPath }) => (
          <li key={path}>
            <b>{name}</b>
            <Link to={playPath} class="button plain">
              {t("upload.play")}
            </Link>
            <Confirm
              label={t("upload.delete")}
              question={t("upload.delete.question", { name })}
              onConfirm={() => request.run(() => remove(path).then(onDeleted))}
            />
          </li>
        ))}
      </ul>
      <Problem refusal={request.refusal} />
    </section>
  );
}
