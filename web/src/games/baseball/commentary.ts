// The play-by-play. The server's is in English, so the French is told here from the play's row.
// It is model-made, in the terms used in Québec.

import type { Base, BaseballPlay, Credit, Position, RarePlay, Substitution } from "../../../wire";
import { formatList, language } from "../../text";
import { type Ballgame, nameOf } from "./game";
import { FIELD, positionName } from "./terms";
import { t } from "./text";

export function commentary(game: Ballgame, play: BaseballPlay): string {
  if (language() === "en") return play.commentary;
  const name = (id?: number | null) => nameOf(game, id);
  const outs = ["", "", "Double jeu", "Triple jeu"][play.outs_recorded];
  const isErrorUntold = play.error_by && play.batter_final === null;
  const sentences =
    play.outcome === "correction"
      ? [
          `Les gérants corrigent la situation\u00a0: visiteurs ${play.away_score}, locaux ${play.home_score}`,
        ]
      : [
          play.credit ? batter(play, play.credit, name) : betweenPitches(play, name),
          runners(play, name),
          isErrorUntold ? `L'erreur est imputée à ${culprit(play, name)}` : "",
          play.credit === "grounded_into_double_play" ? "" : outs,
        ];
  return sentences.flatMap((sentence) => (sentence ? withFullStop(sentence) : [])).join(" ");
}

export function describeSubstitution(game: Ballgame, made: Substitution): string {
  const { in_id, out_id, position } = made;
  const kind = position === "PH" || position === "PR" || position === "P" ? position : "field";
  const fillings = {
    who: nameOf(game, in_id),
    out: nameOf(game, out_id),
    position: positionName(position),
  };
  return withFullStop(t(in_id === out_id ? "sub.moves" : `sub.${kind}`, fillings));
}

/** A name such as "Ken Griffey Jr." brings its own. */
function withFullStop(sentence: string): string {
  return sentence.replace(/\.?$/, ".");
}

type Namer = (id?: number | null) => string;

const PLACES: Partial<Record<Position, string>> = {
  P: "vers le lanceur",
  C: "vers le receveur",
  "1B": "vers le premier but",
  "2B": "vers le deuxième but",
  "3B": "vers le troisième but",
  SS: "vers l'arrêt-court",
  LF: "au champ gauche",
  CF: "au champ centre",
  RF: "au champ droit",
};
const BAGS = ["marbre", "premier but", "deuxième but", "troisième but", "marbre"];
const BALLS = {
  ground: "un roulant",
  line: "une flèche",
  fly: "un ballon",
  pop: "une chandelle",
  bunt: "un amorti",
};
const HITS: Credit[] = ["single", "double", "triple", "home_run"];
const HIT_NAMES = ["un simple", "un double", "un triple", "un circuit"];

/** `{hit}`, `{outs}`, `{ball}` and `{place}` are filled from the play. */
const FEATS: Record<Credit | RarePlay, string> = {
  single: "frappe {hit} {place}",
  double: "frappe {hit} {place}",
  triple: "frappe {hit} {place}",
  home_run: "frappe {hit} {place}",
  walk: "soutire un but sur balles",
  intentional_walk: "reçoit un but sur balles intentionnel",
  hit_by_pitch: "est atteint par un lancer",
  interference: "obtient le premier but sur une obstruction du receveur",
  sacrifice_bunt: "dépose un amorti-sacrifice",
  sacrifice_fly: "frappe un ballon-sacrifice {place}",
  strikeout: "est retiré au bâton",
  out: "est retiré sur {ball} {place}",
  grounded_into_double_play: "frappe dans un {outs} jeu {place}",
  fielders_choice: "frappe {ball} {place}, sur un optionnel",
  reached_on_error: "frappe {ball} {place}",
  bad_hop: "obtient {hit} sur un mauvais bond {place}",
  deflection: "est retiré sur un roulant qui ricoche sur un gant",
  catchers_interference: "obtient le premier but sur une obstruction du receveur",
  lost_in_the_sky: "obtient {hit} sur un ballon perdu de vue {place}",
  catch_at_the_wall: "est privé d'un coup sûr par un saut à la clôture {place}",
  diving_catch: "est privé d'un coup sûr par un plongeon {place}",
  pop_falls_in: "obtient {hit} sur une chandelle qui retombe {place}",
  juggled_pop: "est retiré sur une chandelle qui passe d'un gant à l'autre",
  out_stretching_single: "frappe {hit} {place}",
  hustle_double: "court à fond et obtient {hit}",
  off_the_umpire: "obtient {hit} sur une balle qui touche un arbitre",
  ground_rule_double: "obtient {hit} sur une balle qui bondit par-dessus la clôture",
  out_stretching_double: "frappe {hit} {place}",
  inside_the_park: "obtient {hit} sur une balle qui roule le long de la clôture",
};

function batter(play: BaseballPlay, credit: Credit, name: Namer): string {
  const bases = HITS.indexOf(credit) + 1;
  const hit = bases === 4 && play.runs_scored === 4 ? "un grand chelem" : HIT_NAMES[bases - 1];
  const isBunt = play.action === "bunt" || play.action === "squeeze";
  const isSqueeze = credit === "sacrifice_bunt" && play.runs_scored > 0;
  const feat = (isSqueeze ? "réussit un amorti-suicide" : FEATS[play.rare_play ?? credit])
    .replace("{hit}", isBunt && bases === 1 ? "un amorti pour un simple" : (hit ?? ""))
    .replace("{outs}", play.outs_recorded === 3 ? "triple" : "double")
    .replace("{ball}", BALLS[isBunt ? "bunt" : (play.trajectory ?? "ground")])
    .replace(" {place}", play.hit_location ? ` ${PLACES[play.hit_location]}` : "");
  return `${name(play.batter_id)} ${feat}${aftermath(play, bases, name)}`;
}

/** What became of a batter whose own blow was worth `bases`. */
function aftermath(play: BaseballPlay, bases: number, name: Namer): string {
  const { batter_final: at, error_by, credit } = play;
  const out = play.putouts.find((putout) => putout.from_base === 0);
  if (at === null) return bases > 0 && out ? ` et est retiré au ${BAGS[out.at_base]}` : "";
  const gain = at > bases && (at === 4 ? " et marque" : ` et atteint le ${BAGS[at]}`);
  if (error_by && credit !== "interference") {
    const error = `${culprit(play, name)} commet une erreur`;
    return gain ? `${gain}\u00a0: ${error}` : `, et ${error}`;
  }
  if (!gain) return "";
  if (bases > 0) return `${gain} sur le relais`;
  if (credit === "strikeout") return `${gain.replace(" et", ", mais")} sur un mauvais lancer`;
  return credit === "sacrifice_bunt" || at > 1 ? gain : "";
}

function culprit({ fielders, error_by }: BaseballPlay, name: Namer): string {
  return name(error_by && fielders[FIELD.indexOf(error_by)]);
}

function betweenPitches(play: BaseballPlay, name: Namer): string {
  const { outcome, pitcher_id, catcher_id, putouts } = play;
  if (outcome === "wild_pitch") return `${name(pitcher_id)} commet un mauvais lancer`;
  if (outcome === "passed_ball") return `${name(catcher_id)} laisse passer la balle`;
  if (outcome === "pickoff" && putouts.length === 0)
    return "Un relais pour surprendre le coureur s'égare";
  return outcome === "balk" ? `${name(pitcher_id)} commet une feinte illégale` : "";
}

function runners(play: BaseballPlay, name: Namer): string {
  const all: [from: Base, id: number | null, to: Base | null][] = [
    [3, play.on_third_id, play.on_third_final],
    [2, play.on_second_id, play.on_second_final],
    [1, play.on_first_id, play.on_first_final],
  ];
  const stole = (from: Base) => (play.stolen_from & (1 << (from - 1))) !== 0;
  const moved = all.filter(([from, id, to]) => id && to !== from);
  const scorers = moved.filter(([from, , to]) => to === 4 && !stole(from));
  const fate = (from: Base, to: Base | null) => {
    const out = play.putouts.find((putout) => putout.from_base === from);
    if (!out && !stole(from)) return `avance au ${BAGS[to ?? from]}`;
    if (!out) {
      const further = to === 4 ? " et marque" : ` et se rend au ${BAGS[to ?? from]}`;
      return `vole le ${BAGS[from + 1]}${to === from + 1 ? "" : further}`;
    }
    const bag = BAGS[out.at_base];
    if (out.at_base === from) {
      return play.outcome === "pickoff"
        ? `est pris à contre-pied au ${bag}`
        : `est retiré avant de regagner le ${bag}`;
    }
    if (out.forced) return `est retiré sur un jeu forcé au ${bag}`;
    const wasStealing = play.outcome === "caught_stealing" || play.outcome === "strikeout";
    return `est retiré ${wasStealing ? "en tentative de vol " : ""}au ${bag}`;
  };
  const runs = formatList(scorers.map(([, id]) => name(id)));
  return [
    ...(runs ? [`${runs} ${scorers.length > 1 ? "marquent" : "marque"}`] : []),
    ...moved
      .filter((man) => !scorers.includes(man))
      .map(([from, id, to]) => `${name(id)} ${fate(from, to)}`),
  ].join("\u00a0; ");
}
