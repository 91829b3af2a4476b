import { useState } from "preact/hooks";
import type { TeamDetail, TeamSummary } from "../../../../wire";
import { useFetched } from "../../../lib/http";
import { Button } from "../../../ui/Button";
import { Controls } from "../../../ui/Controls";
import { Select } from "../../../ui/fields";
import { Pending } from "../../../ui/Pending";
import { useDraft } from "../drafts";
import { teamName } from "../game";
import { describePlayer } from "../terms";
import { t } from "../text";
import { Bench } from "./Bench";
import { SaveTeam } from "./SaveTeam";
import { SheetEditor } from "./SheetEditor";
import { benchOf, type Person, sheetOfTeam, without } from "./sheet";
import { TeamPicker } from "./TeamPicker";

interface Props {
  team: TeamSummary;
  teams: TeamSummary[];
  onSaved: (teamId: number) => void;
  onCancel: () => void;
}

/** Makes a team of one's own out of a stored one. */
export function TeamEditor(props: Props) {
  const { data, refusal } = useFetched<TeamDetail>(`/baseball/teams/${props.team.team_id}`);
  return data ? <Editor {...props} detail={data} /> : <Pending refusal={refusal} />;
}

function Editor({ team, teams, detail, onSaved, onCancel }: Props & { detail: TeamDetail }) {
  const [sheet, setSheet] = useDraft("team", JSON.stringify(detail.lineup), () =>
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
            teams={teams}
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
  teams: TeamSummary[];
  roster: Person[];
  onSign: (person: Person) => void;
}

/** Anyone from any team of any season. */
function Signing({ from, teams, roster, onSign }: SigningProps) {
  const [source, setSource] = useState(from);
  const [wanted, setWanted] = useState<number>();
  const { data } = useFetched<TeamDetail>(`/baseball/teams/${source.team_id}`);
  const free = [...(data?.roster ?? []), ...(data?.reserves ?? [])].filter((one) =>
    roster.every((signed) => signed.ballplayer_id !== one.ballplayer_id),
  );
  const chosen = free.find((one) => one.ballplayer_id === wanted) ?? free[0];
  return (
    <>
      <TeamPicker
        legend={t("team.sign.title")}
        teams={teams}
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
