import { useLayoutEffect, useRef } from "preact/hooks";
import type { Base, Fate, PlayReport, Position } from "../../../../wire";
import { Button } from "../../../ui/Button";
import { Controls } from "../../../ui/Controls";
import { type Option, Problem, Segments, Select } from "../../../ui/fields";
import { useDraft } from "../drafts";
import { Faults } from "../Faults";
import { type Ballgame, nameOf, type Seat } from "../game";
import { FIELD, positionName, runnersOn } from "../terms";
import { t } from "../text";
import { type Kind, kindsFor, usualReport } from "./kinds";
import { describeReport, fielderAt, scorersNumbers } from "./words";

/** What it was, and then where each man ended. */
export function ReportForm(seat: Seat) {
  const { game, gameId, busy } = seat;
  const { state } = game;
  const before = { bases: runnersOn(state).map(({ base }) => base), outs: state.outs };
  type Draft = { kind: Kind; report: PlayReport; isSent?: boolean } | null;
  const [draft, setDraft] = useDraft<Draft>("report", `${gameId} ${state.play_number}`, () => null);
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => form.current?.scrollIntoView({ block: "nearest" }), [draft?.kind]);
  return (
    <div ref={form} class="drawer">
      <Controls busy={busy} step={draft?.kind ?? "kind"} class="stack tight" label={t("report")}>
        {draft ? (
          <>
            <div class="prompt">
              <h3>{t(`kind.${draft.kind}`)}</h3>
              <Button tone="quiet" onClick={() => setDraft(null)}>
                {t("report.another")}
              </Button>
            </div>
            <Details
              {...seat}
              report={draft.report}
              isSent={draft.isSent ?? false}
              onChange={(report) => setDraft({ kind: draft.kind, report })}
              onSend={() => setDraft({ ...draft, isSent: true })}
            />
          </>
        ) : (
          <>
            <h3>{t("report.what")}</h3>
            <div class="kinds">
              {kindsFor(before).map((kind) => (
                <Button
                  key={kind}
                  onClick={() => setDraft({ kind, report: usualReport(kind, before) })}
                >
                  {t(`kind.${kind}`)}
                </Button>
              ))}
            </div>
          </>
        )}
      </Controls>
    </div>
  );
}

interface DetailsProps extends Seat {
  report: PlayReport;
  /** It has been proposed as it stands, perhaps before a reload. */
  isSent: boolean;
  onChange: (report: PlayReport) => void;
  onSend: () => void;
}

function Details({ game, send, impossiblePlay, report, isSent, onChange, onSend }: DetailsProps) {
  const change = (to: Partial<PlayReport>) => onChange({ ...report, ...to });
  const faults = faultsOf(game, report);
  const isWaiting = isSent && Boolean(game.awaiting?.proposal);
  const wasRefused =
    isSent &&
    !isWaiting &&
    !impossiblePlay &&
    game.aside?.event === "answered" &&
    !game.aside.accept;
  const propose = () => {
    onSend();
    send({ event: "report_play", ...report });
  };
  return (
    // A change now would not reach the other manager, who is answering what was sent.
    <fieldset class="controls stack tight" disabled={isWaiting}>
      {report.batter_to && (
        <Segments
          label={t("report.batter", { who: nameOf(game, game.state.batter_id) })}
          value={report.batter_to}
          options={fatesFrom(0)}
          onChange={(batter_to) => change({ batter_to })}
        />
      )}
      {runnersOn(game.state).map(({ base, lineup_id }, index) => (
        <Segments
          key={base}
          label={t("runner.on", { who: nameOf(game, lineup_id), base: t(`base.${base}`) })}
          value={report.runners[index]?.to ?? base}
          options={fatesFrom(base)}
          onChange={(to) => change({ runners: report.runners.with(index, { from: base, to }) })}
        />
      ))}
      <Select<Position | undefined>
        label={t("report.error_by")}
        value={report.error_by ?? undefined}
        options={[
          [undefined, t("report.no_error")],
          ...FIELD.map((position): Option<Position> => [position, fielderAt(game, position)]),
        ]}
        onChange={(error_by) => change({ error_by })}
      />
      <Fielders fielders={report.fielders ?? []} onChange={(fielders) => change({ fielders })} />
      <div class="stack tight pinned">
        <p class="hint">{describeReport(game, report)}</p>
        <Faults faults={wasRefused ? [t("report.refused"), ...faults] : faults} />
        <Problem refusal={isSent ? impossiblePlay : null} />
        <Button tone="primary" disabled={faults.length > 0} onClick={propose}>
          {t("report.propose")}
        </Button>
      </div>
    </fieldset>
  );
}

function fatesFrom(from: Base): Option<Fate>[] {
  const ahead = ([1, 2, 3, 4] as const).filter((base) => base > from);
  return [
    ...(from > 0 ? [[from, t("fate.holds")] as const] : []),
    ...ahead.map((base): Option<Fate> => [base, t(`fate.${base}`)]),
    ["out", t("fate.out")],
  ];
}

/** Whether the play is possible is left to the server. */
function faultsOf({ awaiting }: Ballgame, { outcome, error_by }: PlayReport): string[] {
  if (awaiting?.proposal) return [t("report.waiting")];
  if (awaiting && !["defense", "roll", "outcome"].includes(awaiting.decision)) {
    return [t("report.not_now")];
  }
  return outcome === "error" && !error_by ? [t("report.needs_culprit")] : [];
}

function Fielders({
  fielders,
  onChange,
}: {
  fielders: Position[];
  onChange: (to: Position[]) => void;
}) {
  return (
    <details>
      <summary>
        {t("report.fielders")} {scorersNumbers(fielders)}
      </summary>
      <div class="stack tight">
        <p class="hint">{t("report.fielders.hint")}</p>
        <div class="keypad fielders">
          {FIELD.map((position) => (
            <button
              key={position}
              type="button"
              class="button plain"
              data-for={position}
              onClick={() => onChange([...fielders, position])}
            >
              {positionName(position)}
            </button>
          ))}
        </div>
        <Button tone="quiet" onClick={() => onChange([])}>
          {t("report.fielders.clear")}
        </Button>
      </div>
    </details>
  );
}
