import type { PartyReport } from "../../wire";
import { download } from "../lib/download";
import { getFile, useFetched, useRequest } from "../lib/http";
import { Button } from "../ui/Button";
import { Problem } from "../ui/fields";
import { Row, Table } from "../ui/Table";
import { formatPoints } from "./Standings";
import { t } from "./text";

/** What was missed is for the whole room. How each person did is folded away from it. */
export function Report({ roomId }: { roomId: string }) {
  const { data: report, refusal } = useFetched<PartyReport>(`/parties/${roomId}/report`);
  const request = useRequest();
  const save = (name: string) => () =>
    request.run(async () => download(await getFile(`/parties/${roomId}/${name}`), name));
  return (
    <section class="panel stack report">
      <details>
        <summary>{t("report")}</summary>
        <Table
          label={t("report")}
          columns={[t("report.name"), t("points"), t("report.games"), t("report.best")]}
        >
          {report?.people.map(
            ({ player_id, pseudo, joined_as, points, games, moves, best_moves }) => (
              <Row
                key={player_id}
                name={pseudo === joined_as ? pseudo : `${pseudo} (${joined_as})`}
                cells={[formatPoints(points), games, moves > 0 ? `${best_moves} / ${moves}` : "—"]}
              />
            ),
          )}
        </Table>
      </details>
      <div class="row">
        <Button onClick={save("report.csv")}>{t("report.save")}</Button>
        {report && report.lessons.length > 0 && (
          <Button onClick={save("lessons.csv")}>{t("lessons.save")}</Button>
        )}
      </div>
      <Problem refusal={refusal ?? request.refusal} />
      {report && report.lessons.length > 0 && (
        <>
          <h2>{t("lessons")}</h2>
          <p class="hint">{t("lessons.hint")}</p>
          <ol class="lessons">
            {report.lessons.map(({ question, answer, times }) => (
              <li key={question + answer}>
                <span class="hint">
                  {question}, {t("lessons.held")}
                </span>{" "}
                <b>{answer}</b> <span class="tag">×{times}</span>
              </li>
            ))}
          </ol>
        </>
      )}
    </section>
  );
}
