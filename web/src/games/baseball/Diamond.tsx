import type { BaseballPlay, Infield, Position } from "../../../wire";
import { type Ballgame, nameOf, rangeOf } from "./game";
import { nameTag } from "./nameTags";
import type { Scene } from "./scene";
import { halfName, positionName } from "./terms";
import { t } from "./text";

type Point = readonly [x: number, y: number];

const HOME: Point = [180, 200];
const BAGS: Point[] = [
  [238, 152],
  [180, 104],
  [122, 152],
];
const FAIR_GROUND = "M180 212L8 70C62-20 298-20 352 70z";

/** Where a man's name goes, from his piece, at the plate and on each base. */
const NAME_TAGS = [
  { x: -14, y: 15, "text-anchor": "end" },
  { x: 12, y: 16, "text-anchor": "start" },
  { x: 0, y: 21, "text-anchor": "middle" },
  { x: -12, y: 16, "text-anchor": "end" },
] as const;

/** With the infield in, the room by second base is above it. */
const ABOVE_SECOND = { ...NAME_TAGS[2], y: -13 };

const POSTS: Partial<Record<Position, Point>> = {
  P: [180, 149],
  C: [196, 214],
  "1B": [258, 112],
  "2B": [232, 78],
  SS: [128, 78],
  "3B": [102, 112],
  LF: [82, 48],
  CF: [180, 22],
  RF: [278, 48],
};
const CORNERS_IN: typeof POSTS = { "1B": [216, 164], "3B": [144, 164] };
const DRAWN_IN: Record<Infield, typeof POSTS> = {
  normal: {},
  corners_in: CORNERS_IN,
  in: { ...CORNERS_IN, "2B": [213, 116], SS: [147, 116] },
};

/** How wide a name may be before it meets its neighbour's. */
function fieldersRoom(position: Position, infield: Infield): number {
  if (position === "P" && infield !== "normal") return 52;
  return DRAWN_IN[infield][position] ? 60 : 70;
}

function runnersRoom(base: number): number {
  return base === 2 ? 78 : 100;
}

export function Diamond({ game, scene }: { game: Ballgame; scene: Scene }) {
  const onBase = scene.offense
    .filter(({ base }) => base > 0)
    .map(({ base, lineup_id }) =>
      t("runner.on", { who: nameOf(game, lineup_id), base: t(`base.${base as 1 | 2 | 3}`) }),
    );
  return (
    <div class="diamond">
      <svg viewBox="0 0 360 228" role="img" aria-label={onBase.join(", ") || t("bases_empty")}>
        <Ground />
        {scene.play && <Flight key={scene.play.play_number} play={scene.play} />}
        <Fielders game={game} scene={scene} />
        <Offense game={game} scene={scene} />
      </svg>
      <p class="inning">{halfName(scene)}</p>
      <p class="outs">
        <b>{t(scene.outs > 1 ? "outs.many" : "outs.one", { outs: scene.outs })}</b>
        {[1, 2, 3].map((out) => (
          <span key={out} data-lit={out <= scene.outs} />
        ))}
      </p>
    </div>
  );
}

function Ground() {
  return (
    <g>
      <clipPath id="fair-ground">
        <path d={FAIR_GROUND} />
      </clipPath>
      <path class="grass" d={FAIR_GROUND} />
      <g clip-path="url(#fair-ground)">
        {[138, 170, 202].map((r) => (
          <circle key={r} class="mown" cx={HOME[0]} cy={HOME[1]} r={r} />
        ))}
        <path class="track" d="M8 70C62-20 298-20 352 70" />
        <circle class="dirt" cx="180" cy="168" r="104" />
      </g>
      <path class="wall" d="M8 70C62-20 298-20 352 70" />
      <path class="grass" d="M180 191l-47-39 47-39 47 39z" />
      <circle class="dirt" cx="180" cy="152" r="11" />
      <circle class="dirt" cx={HOME[0]} cy={HOME[1]} r="17" />
      <path class="chalk" d="M14 63l166 137L346 63" />
      <path class="base" d="M174 196h12v5l-6 5-6-5z" />
      {BAGS.map(([x, y]) => (
        <path key={x} class="base" d={`M${x} ${y - 6}l7 6-7 6-7-6z`} />
      ))}
    </g>
  );
}

/** How far the ball goes, as a share of the way to its fielder. */
const CARRY: Partial<Record<string, number>> = { single: 0.8, double: 1.07, triple: 1.08 };

function Flight({ play }: { play: BaseballPlay }) {
  const post = play.hit_location && POSTS[play.hit_location];
  if (!post) return null;
  const isOutfield = play.hit_location?.endsWith("F");
  const carry = play.credit === "home_run" ? 1.16 : (isOutfield && CARRY[play.credit ?? ""]) || 1;
  const [dx, dy] = [(post[0] - HOME[0]) * carry, (post[1] - HOME[1]) * carry];
  const bend = play.trajectory === "fly" || play.trajectory === "pop" ? 30 : 0;
  const curve = `M${HOME}q${dx / 2 + (dx > 0 ? -bend : bend)} ${dy / 2 - bend} ${dx} ${dy}`;
  return (
    <g class="flight">
      <path d={curve} pathLength={1} />
      <circle cx={HOME[0] + dx} cy={HOME[1] + dy} r="3" />
    </g>
  );
}

function Fielders({ game, scene }: { game: Ballgame; scene: Scene }) {
  return (
    <g>
      {scene.fielders.map(({ position, lineup_id }) => {
        const post = DRAWN_IN[scene.infield][position] ?? POSTS[position];
        if (!post) return null;
        const tag = position === "C" ? { x: 11, y: 4, "text-anchor": "start" as const } : { y: 18 };
        return (
          <g key={position} class="fielder" style={{ translate: `${post[0]}px ${post[1]}px` }}>
            <title>{`${positionName(position)} ${nameOf(game, lineup_id)}`}</title>
            <circle r="7" />
            <text class="range" y="3.2">
              {rangeOf(game, lineup_id, position)}
            </text>
            <text {...tag}>
              {nameTag(nameOf(game, lineup_id), fieldersRoom(position, scene.infield), "10px")}
            </text>
          </g>
        );
      })}
    </g>
  );
}

/** Each man keeps his piece, which the CSS moves along the base paths, and off them as he scores. */
function Offense({ game, scene }: { game: Ballgame; scene: Scene }) {
  const scorers = (scene.play?.runs ?? [])
    .filter((run) => scene.offense.every((man) => man.lineup_id !== run.runner_id))
    .map((run) => ({ base: 4, lineup_id: run.runner_id }));
  const men = [...scene.offense, ...scorers].sort((a, b) => a.lineup_id - b.lineup_id);
  const tagAt = (base: number) =>
    base === 2 && scene.infield === "in" ? ABOVE_SECOND : NAME_TAGS[base];
  return (
    <g>
      {men.map(({ base, lineup_id }) => (
        <g key={lineup_id} class="runner" data-base={base} style={{ "--base": base }}>
          <title>{nameOf(game, lineup_id)}</title>
          <circle r="8" />
          {base < 4 && (
            <text {...tagAt(base)}>
              {nameTag(nameOf(game, lineup_id), runnersRoom(base), "bold 12px")}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}
