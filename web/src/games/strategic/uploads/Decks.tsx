import { useState } from "preact/hooks";
import type { ColumnUse, DeckList, DeckOptions, DeckUpload, FileOptions } from "../../../../wire";
import { useFetched } from "../../../lib/http";
import { navigate } from "../../../lib/router";
import { formatNumber } from "../../../text";
import { wordNote } from "../../../text/notes";
import { Checkbox, Select } from "../../../ui/fields";
import { Row, Table } from "../../../ui/Table";
import { useTitle } from "../../../ui/title";
import { Kept } from "../../../uploads/Kept";
import { UploadForm } from "../../../uploads/UploadForm";
import { type Upload, useUpload } from "../../../uploads/useUpload";
import { t } from "../text";

type Options = FileOptions & Pick<DeckOptions, "name_column"> & { columns?: string[] };

const CARDS_SHOWN = 8;

const playPath = (deckId: number | null) => `/?deck=${deckId}`;

export function Decks() {
  const upload = useUpload<DeckUpload, Options>("/decks", {});
  // In another encoding, the titles that were chosen may be spelt otherwise.
  const change = (to: Options) =>
    upload.change("encoding" in to ? { ...to, name_column: undefined, columns: undefined } : to);
  const [deletions, setDeletions] = useState(0);
  const { data } = useFetched<DeckList>("/decks", deletions);
  const own = data?.decks.filter((deck) => data.own_deck_ids.includes(deck.deck_id)) ?? [];
  useTitle(t("decks.title"));
  return (
    <div class="stack setup">
      <section class="panel stack">
        <h1>{t("decks.title")}</h1>
        <p class="hint">{t("decks.hint")}</p>
        <UploadForm
          upload={{ ...upload, change }}
          accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
          names={upload.report ? namesIn(upload.report) : []}
          onSaved={({ deck_id }) => navigate(playPath(deck_id))}
        >
          <Columns upload={upload} />
          {upload.report && <Cards {...upload.report} />}
        </UploadForm>
      </section>
      <Kept
        title={t("decks.own")}
        things={own.map(({ name, deck_id }) => ({
          name,
          path: `/decks/${deck_id}`,
          playPath: playPath(deck_id),
        }))}
        onDeleted={() => setDeletions(deletions + 1)}
      />
    </div>
  );
}

function namesIn({ cards, columns, skipped }: DeckUpload): string[] {
  const garbled = skipped.flatMap(({ cause }) =>
    cause.reason === "hidden_character" ? cause.values.name : [],
  );
  return [...garbled, ...cards.map(({ name }) => name), ...columns.map(({ title }) => title)];
}

function Columns({ upload }: { upload: Upload<DeckUpload, Options> }) {
  const { options, change } = upload;
  const columns = upload.report?.columns ?? upload.refusal?.columns ?? [];
  if (columns.length === 0) return null;
  const nameColumn = options.name_column ?? columns.find(({ role }) => role === "name")?.title;
  const numeric = columns.filter(({ numeric, title }) => numeric && title !== nameColumn);
  const isChosen = ({ title, role }: ColumnUse) =>
    options.columns?.includes(title) ?? role === "indicator";
  const choose = (column: ColumnUse, checked: boolean) => {
    const chosen = numeric.filter((one) => (one === column ? checked : isChosen(one)));
    change({ columns: chosen.map(({ title }) => title) });
  };
  return (
    <div class="pair">
      <Select
        label={t("decks.name_column")}
        value={nameColumn}
        options={columns.map(({ title }) => [title, title])}
        onChange={(name_column) => change({ name_column, columns: undefined })}
      />
      <fieldset class="field indicators">
        <legend>{t("decks.indicators")}</legend>
        {numeric.map((column, index) => (
          <Checkbox key={index} checked={isChosen(column)} onChange={(to) => choose(column, to)}>
            {column.title} <small class="hint">{t("decks.filled", { count: column.filled })}</small>
          </Checkbox>
        ))}
      </fieldset>
    </div>
  );
}

function Cards({ indicators, cards, skipped }: DeckUpload) {
  const [all, setAll] = useState(false);
  const titles = indicators.map(({ name, unit }) => (unit ? `${name} (${unit})` : name));
  // Ungrouped and unrounded, so that a misread decimal mark shows.
  const exact = { useGrouping: false, maximumSignificantDigits: 15 };
  return (
    <div class="stack tight">
      <h2>{t("decks.count", { cards: cards.length, indicators: indicators.length })}</h2>
      <Table label={t("upload.preview")} columns={[t("decks.card"), ...titles]}>
        {(all ? cards : cards.slice(0, CARDS_SHOWN)).map(({ name, symbol, values }) => (
          <Row
            key={name}
            name={symbol ? `${symbol} ${name}` : name}
            cells={values.map((value) => formatNumber(value, exact))}
          />
        ))}
      </Table>
      <Checkbox checked={all} onChange={setAll}>
        {t("decks.show_all")}
      </Checkbox>
      {skipped.length > 0 && (
        <details>
          <summary>{t("decks.skipped", { count: skipped.length })}</summary>
          <ul class="hint">
            {skipped.map(({ row, cause }) => (
              <li key={row}>{wordNote({ reason: "row_left_out", values: { row, cause } })}</li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
