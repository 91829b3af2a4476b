import { useState } from "preact/hooks";
import type { TeamDetail, TeamList, TeamSummary } from "../../../../wire";
import { Button } from "../../../ui/Button";
import { Controls } from "../../../ui/Controls";
import { Select } from "../../../ui/fields";
import { Pending } from "../../../ui/Pending";
import { useSettled } from "../../../ui/useSettled";
import { useDraft } from "../drafts";
import type { Person } from "../ratings/person";
import { teamName } from "../teamNames";
import { describePlayer } from "../terms";
import { t } from "../text";
import { Bench } from "./Bench";
import { SaveTeam } from "./SaveTeam";
import { SheetEditor } from "./SheetEditor";
import { benchOf, sheetOfTeam, without } from "./sheet";
import { TeamPicker } from "./TeamPicker";
import { useTeamDetail } from "./teams";

interface Props {
  team: TeamSummary;
  saved: TeamList;
  onSaved: (teamId: number) => void;
  onCancel: () => void;
}

/** Makes a team of one's own out of a stored one. */
export function TeamEditor(props: Props) {
  const { data, refusal } = useTeamDetail(props.team);
  return data ? <Editor {...props} detail={data} /> : <Pending refusal={refusal} />;
}

function Editor({ team, saved, detail, onSaved, onCancel }: Props & { detail: TeamDetail }) {
  const [sheet, setSheet] = useDraft("team-sheet", JSON.stringify(detail.lineup), () =>
    sheetOfTeam(detail),
  );
  return (
    <Controls busy={false} step={`${sheet.roster.length}`} class="panel stack setup">
      <h1>{teamName(team)}</h1>
      <div class="halves">
        <section class="stack tight">
          <h2>{t("lineup")}</h2>
          <SheetEditor sheet={sheet} onPaper={false} onChange={setSheet} />
        </section>
        <section class="stack tight">
          <h2>{t("sub.title")}</h2>
          <Bench people={benchOf(sheet)} onDrop={(one) => setSheet(without(sheet, one))} />
          <Signing
            from={team}
            saved={saved}
            roster={sheet.roster}
            onSign={(one) => setSheet({ ...sheet, roster: [...sheet.roster, one] })}
          />
        </section>
      </div>
      <SaveTeam
        sheet={sheet}
        onPaper={false}
        suggestion={team.own ? team.name : t("team.mine", { team: teamName(team) })}
        park={detail.park}
        onSaved={(teamId) => {
          setSheet(null);
          onSaved(teamId);
        }}
      />
      <Button
        tone="quiet"
        onClick={() => {
          setSheet(null);
          onCancel();
        }}
      >
        {t("cancel")}
      </Button>
    </Controls>
  );
}

interface SigningProps {
  from: TeamSummary;
  saved: TeamList;
  roster: Person[];
  onSign: (person: Person) => void;
}

/** Anyone from any team of any season. */
function Signing({ from, saved, roster, onSign }: SigningProps) {
  const [source, setSource] = useState(from);
  const [wanted, setWanted] = useState<number>();
  const { data } = useTeamDetail(useSettled(source) === source ? source : null);
  const free = [...(data?.roster ?? []), ...(data?.reserves ?? [])].filter((one) =>
    roster.every((signed) => signed.ballplayer_id !== one.ballplayer_id),
  );
  const chosen = free.find((one) => one.ballplayer_id === wanted) ?? free[0];
  return (
    <>
      <TeamPicker
        legend={t("team.sign.title")}
        saved={saved}
        value={source}
        onChange={(team) => typeof team !== "string" && setSource(team)}
      />
      <div class="field-and-button">
        <Select
          label={t("team.player")}
          value={chosen?.ballplayer_id}
          options={
            chosen
              ? free.map((one) => [one.ballplayer_id, describePlayer(one)])
              : [[undefined, t(data ? "team.all_signed" : "loading")]]
          }
          onChange={setWanted}
        />
        <Button disabled={!chosen} onClick={() => chosen && onSign(chosen)}>
          {t("team.sign")}
        </Button>
      </div>
    </>
  );
}
