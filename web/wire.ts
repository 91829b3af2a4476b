// Generated from the Rust types by: UPDATE_TYPES=1 cargo test --lib client_types

export type About = { version: string, 
/**
 * The base of invite links, where it is not the page's own.
 */
public_url: string | null, };

export type ActionView = { player_id: PlayerId, type: EventCard, target_id: PlayerId | null, cancelled: boolean, 
/**
 * Null for a cancelled action whose player or target had left.
 */
blocked_by: PlayerId | null, };

export type Arm = number;

export type AskDefense = "always" | "runners_on" | "runner_on_third" | "never";

export type Assistance = "full" | "odds" | "none";

export type AtBatRoll = { 
/**
 * The column: 1 to 3 on the batter's card, 4 to 6 on the pitcher's.
 */
d6_one: number, 
/**
 * The row.
 */
d6_two_total: number, 
/**
 * Settles a split row.
 */
chaos_d20: number, };

export type Awaiting = { side: Side, decision: Decision, play_number: number, options: Array<Offer>, 
/**
 * The question in words.
 */
prompt: string, proposal: Proposal | null, 
/**
 * The substitutions that a proposed undo would take back with the play.
 */
taken_back: Array<Substitution>, 
/**
 * The ball on which a runner may try for a base, at an `advance` or a `throw`.
 */
ball_in_play: BallInPlay | null, 
/**
 * When the other side may claim a forfeit, in milliseconds since the Unix epoch.
 */
forfeit_at_ms: number | null, remaining_ms: number | null, deadline_ms: number | null, 
/**
 * The clock stands still until absent players are back; a `clock` event says when it runs.
 */
clock_held: boolean, };

export type BallInPlay = { outcome: Outcome, hit_location: Position | null, };

export type BallgameRequestReason = { "reason": "unfit_team_name", "values": { side: Side, most: number, } }
  | { "reason": "unknown_entrant", "values": { side: Side, team_id: number, } }
  | { "reason": "unknown_team", "values": { team_id: number, } }
  | { "reason": "unknown_starter", "values": { side: Side, } }
  | { "reason": "choices_not_yet" }
  | { "reason": "choices_under_other_rules" }
  | { "reason": "nothing_to_export" };

export type BallgameTurnReason = { "reason": "ballgame_not_started" }
  | { "reason": "ballgame_started" }
  | { "reason": "lineup_after_start" }
  | { "reason": "ballgame_over" }
  | { "reason": "side_taken", "values": { side: Side, } }
  | { "reason": "ready_without_lineup", "values": { side: Side, } }
  | { "reason": "already_ready" }
  | { "reason": "other_sides_decision", "values": { decision: Decision, side: Side, } }
  | { "reason": "other_decision_first", "values": { decision: Decision, side: Side, } }
  | { "reason": "already_rolled" }
  | { "reason": "time_called_at_bat" }
  | { "reason": "time_already_called" }
  | { "reason": "coach_has_no_card" }
  | { "reason": "no_coach" }
  | { "reason": "pace_between_people" }
  | { "reason": "host_only_sets_pace" }
  | { "reason": "not_on_paper" }
  | { "reason": "too_many_rolls", "values": { most: number, } }
  | { "reason": "team_name_fixed" }
  | { "reason": "no_rematch_in_a_league" }
  | { "reason": "not_yours_to_hand_over" }
  | { "reason": "not_on_league_roster" }
  | { "reason": "starter_unrested", "values": { name: string, } }
  | { "reason": "coach_already_deciding" }
  | { "reason": "nothing_to_forfeit" }
  | { "reason": "forfeit_too_soon", "values": { minutes: number, } }
  | { "reason": "too_many_proposals", "values": { most: number, } };

export type Ballpark = { name: string, homerun: D20Number, single: D20Number, };

export type Ballplayer = { 
/**
 * None for a name that a manager typed.
 */
ballplayer_id: BallplayerId | null, lahman_id: string | null, retro_id: string | null, name: string, bats: Bats, throws: Handedness, ratings: Ratings, 
/**
 * A pitcher without one bats on [`Card::pitcher_batting`].
 */
batting_card: BaseballCard | null, 
/**
 * A fielder without one pitches on [`Card::fielder_pitching`].
 */
pitching_card: BaseballCard | null, };

export type BallplayerId = number;

export type Base = 0 | 1 | 2 | 3 | 4;

export type BaseSet = number;

export type BaseballCard = { vs_left: CardGrid, vs_right: CardGrid, };

export type BaseballChoice = "hold_runner" | "intentional_walk" | "accept" | "reject" | Infield | BattingAction | Outcome | Call | Position;

export type BaseballCommand = { "event": "set_lineup", lineup: Array<LineupEntry>, 
/**
 * The substitutes. Somebody who is listed again plays that position too.
 */
bench?: Array<LineupEntry>, 
/**
 * For a side that has no stored team.
 */
team_name?: string, }
  | { "event": "call_off" }
  | { "event": "start_game" }
  | { "event": "set_defense", infield?: Infield, hold_runners?: Array<Base>, intentional_walk?: boolean, }
  | { "event": "set_orders", ask_defense: AskDefense, }
  | { "event": "call_time" }
  | { "event": "roll_dice", action?: BattingAction, from_base?: Base, }
  | { "event": "submit_manual_outcome", outcome: Outcome, hit_location?: Position, }
  | { "event": "decide", choice: Call, }
  | { "event": "substitute", changes: Array<Change>, }
  | { "event": "propose", undo?: boolean, correction?: Correction, }
  | { "event": "roll", dice: DiceKind, }
  | { "event": "report_play" } & PlayReport
  | { "event": "answer", accept: boolean, }
  | { "event": "set_speed", speed: BaseballSpeed, }
  | { "event": "leave_to_coach", until?: EndOf, }
  | { "event": "hand_to_bot", side?: Side, }
  | { "event": "concede" }
  | { "event": "claim_forfeit" }
  | { "event": "rematch" };

export type BaseballEndReason = "completed" | "conceded" | "forfeit" | "closed" | "expired" | "disputed" | "called_off";

export type BaseballEnded = { away_score: number, home_score: number, winner: Side | null, seed: string, reason: BaseballEndReason, 
/**
 * Whether it was entered in the leaderboard.
 */
rated: boolean, 
/**
 * With this game.
 */
series: Series, };

export type BaseballEvent = { "event": "game_state" } & GameState
  | { "event": "awaiting" } & Awaiting
  | { "event": "dice_rolled", play_number: number, message: string, 
/**
 * The column: 1 to 3 on the batter's card, 4 to 6 on the pitcher's.
 */
d6_one: number, 
/**
 * The row.
 */
d6_two_total: number, 
/**
 * Settles a split row.
 */
chaos_d20: number, }
  | { "event": "rolled" } & FreeRoll
  | { "event": "pace_set" } & BaseballPace
  | { "event": "play_resolved" } & PlayResolved
  | { "event": "no_jump", runner_id: LineupId, from_base: Base, message: string, }
  | { "event": "lineup_changed", side: Side, team_name: string, lineup: Array<SlotView>, 
/**
 * Empty before the game.
 */
substitutions: Array<Substitution>, roster: Array<RosterMember>, state: Situation, message: string, }
  | { "event": "defense_set", side: Side, infield: Infield, hold_runners: Array<Base>, intentional_walk: boolean, }
  | { "event": "orders_set", side: Side, ask_defense: AskDefense, }
  | { "event": "time_called", side: Side, }
  | { "event": "manager_changed", side: Side, manager: ManagerView, }
  | { "event": "proposed", side: Side, proposal: Proposal, }
  | { "event": "answered", side: Side, accept: boolean, 
/**
 * The play that an undo struck out of the game.
 */
struck_play_number: number | null, state: Situation, }
  | { "event": "player_status", side: Side, connected: boolean, 
/**
 * He is no longer waited for.
 */
gone: boolean, }
  | { "event": "game_ended" } & BaseballEnded
  | { "event": "rematch_offered", side: Side, };

export type BaseballGameCreated = { game_id: string, 
/**
 * Finds the game, and serves as the invite to its last open side. Only this answer has it.
 */
code: string, 
/**
 * Null for an AI side.
 */
invites: { away: string | null, home: string | null }, 
/**
 * Whoever joins with it watches, and sets the pace.
 */
host_invite: string | null, };

export type BaseballGameRequest = { league_id: Ruleset, home_team_id?: number | null, away_team_id?: number | null, home_name?: string | null, away_name?: string | null, home_lineup?: Array<LineupEntry> | null, away_lineup?: Array<LineupEntry> | null, home_bench?: Array<LineupEntry> | null, away_bench?: Array<LineupEntry> | null, 
/**
 * A pitcher to start in place of the lineup's.
 */
home_starter_id?: BallplayerId | null, away_starter_id?: BallplayerId | null, 
/**
 * Draws two well-matched real teams, in place of the teams' ids.
 */
random_teams?: boolean | null, assistance?: Assistance | null, speed?: BaseballSpeed | null, 
/**
 * Between two AI sides, asks for `host_invite`.
 */
with_host?: boolean | null, auto_mode?: boolean | null, home_auto?: boolean | null, away_auto?: boolean | null, home_team_is_ai?: boolean | null, away_team_is_ai?: boolean | null, wait_for_managers?: boolean | null, bot_level?: BotLevel | null, innings?: number | null, designated_hitter?: boolean | null, extra_inning_runner?: boolean | null, decision_seconds?: number | null, forfeit_minutes?: number | null, 
/**
 * True puts it in the public list of games. False also makes it unrated, unless `rated` is given.
 */
listed?: boolean | null, 
/**
 * Whether it counts for the leaderboard.
 */
rated?: boolean | null, };

export type BaseballPace = { speed: BaseballSpeed, 
/**
 * Until then the coach manages for the person, and nobody pauses.
 */
coach_until: EndOf | null, };

export type BaseballPlay = { play_number: number, inning: number, half: Half, outs_before: Outs, outs_recorded: number, runs_scored: number, is_plate_appearance: boolean, 
/**
 * 0 to 8.
 */
batting_order: number, batter_id: LineupId, pitcher_id: LineupId, catcher_id: LineupId, on_base_code: BaseSet, on_first_id: LineupId | null, on_second_id: LineupId | null, on_third_id: LineupId | null, 
/**
 * Where each man ended: 1 to 3 is his base, 4 is a run, and null is out or absent.
 */
on_first_final: Base | null, on_second_final: Base | null, on_third_final: Base | null, batter_final: Base | null, outcome: Outcome, hit_location: Position | null, trajectory: Trajectory | null, 
/**
 * None when the batting side had no say, as on an intentional walk.
 */
action: BattingAction | null, d6_one: number | null, d6_two_total: number | null, chaos_d20: number | null, x_check_details: XCheckDetails | null, rare_play: RarePlay | null, 
/**
 * The play's other d20s.
 */
checks: Array<Check>, 
/**
 * The score after the play.
 */
away_score: number, home_score: number, 
/**
 * The batter's line in the box score; None if he is still at bat.
 */
credit: Credit | null, rbi: number, runs: Array<Run>, 
/**
 * Runs of this half-inning that were unearned when they scored, and that this play shows
 * would have scored anyway. Each replaces that runner's latest run.
 */
earned_after_all: Array<Run>, 
/**
 * In the order in which they were made.
 */
putouts: Array<Putout>, 
/**
 * The fielder charged with an error.
 */
error_by: Position | null, 
/**
 * The bases that runners stole, by where each began.
 */
stolen_from: BaseSet, 
/**
 * Who stood at P, C, 1B, 2B, 3B, SS, LF, CF and RF.
 */
fielders: [LineupId, LineupId, LineupId, LineupId, LineupId, LineupId, LineupId, LineupId, LineupId], 
/**
 * Those made since the last play.
 */
substitutions: Array<Substitution>, 
/**
 * The play-by-play, in English.
 */
commentary: string, 
/**
 * The managers agreed to undo this play, and it counts for nothing.
 */
struck: boolean, 
/**
 * After the play, between average teams. It is 0 or 1 only once the game is over.
 */
home_win_probability: number, 
/**
 * One manager said what happened, and the other agreed.
 */
reported: boolean, 
/**
 * The managers' own since the last play.
 */
rolls: Array<FreeRoll>, };

export type BaseballSpeed = "slow" | "normal" | "fast";

export type BaseballStatus = "pending" | "active" | "finished";

export type Bats = "L" | "R" | "B";

export type BatterLine = { lineup_id: LineupId, ballplayer_id: BallplayerId | null, name: string, 
/**
 * 0 to 8.
 */
batting_order: number, started: boolean, 
/**
 * In the order in which he took them.
 */
positions: Array<Position>, pa: number, ab: number, r: number, h: number, double: number, triple: number, hr: number, rbi: number, 
/**
 * With the intentional ones.
 */
bb: number, ibb: number, hbp: number, so: number, sf: number, sh: number, gidp: number, sb: number, cs: number, };

export type BatterTotals = { real: RealLine | null, ballplayer_id: BallplayerId, name: string, team: number, games: number, pa: number, ab: number, r: number, h: number, double: number, triple: number, hr: number, rbi: number, 
/**
 * With the intentional ones.
 */
bb: number, ibb: number, hbp: number, so: number, sf: number, sh: number, gidp: number, sb: number, cs: number, };

export type BattingAction = "swing" | "bunt" | "squeeze" | "hit_and_run" | "steal";

export type BattingFigures = { pa: number, ab: number, r: number, h: number, double: number, triple: number, hr: number, rbi: number, 
/**
 * With the intentional ones.
 */
bb: number, ibb: number, hbp: number, so: number, sf: number, sh: number, gidp: number, sb: number, cs: number, };

export type BotLevel = "easy" | "normal" | "hard";

export type BoxScore = { 
/**
 * Null until the game is over.
 */
reason: BaseballEndReason | null, winner: Side | null, 
/**
 * Those that the managers agreed on. Their runs are in the line score and in nobody's line.
 */
corrections: number, teams: BySide<TeamBox>, };

export type BySide<T> = { away: T, home: T, };

export type Call = "go" | "hold" | "throw" | "cut_off" | "auto";

export type CardCell = string;

export type CardCommand = { "event": "selected_card", card_id: CardId, }
  | { "event": "event_card" } & EventPlay
  | { "event": "event_skip" }
  | { "event": "leave" }
  | { "event": "add_bot", level?: BotLevel | null, }
  | { "event": "kick", player_id: PlayerId, }
  | { "event": "start_now" }
  | { "event": "rematch" };

export type CardEvent = { "event": "game_context" } & GameContext
  | { "event": "player_join", player: CardPlayer, host_id: PlayerId | null, }
  | { "event": "player_leave", player: CardPlayer, host_id: PlayerId | null, }
  | { "event": "player_status", player_id: PlayerId | null, connected: boolean, 
/**
 * They are no longer waited for.
 */
gone: boolean, }
  | { "event": "game_start", players: Array<CardPlayer>, total_rounds: number, event_cards: Array<EventCard>, }
  | { "event": "round_start", round: number, indicator: ContestView, round_indicators: Array<ContestView>, hand: Array<CardView>, event_phase: boolean, remaining_ms: number | null, deadline_ms: number | null, 
/**
 * The clock stands still until absent players are back; a `clock` event says when it runs.
 */
clock_held: boolean, }
  | { "event": "event_time_start", round: number, event_cards: Array<EventCard>, remaining_ms: number | null, deadline_ms: number | null, 
/**
 * The clock stands still until absent players are back; a `clock` event says when it runs.
 */
clock_held: boolean, }
  | { "event": "event_card_played", player_id: PlayerId, }
  | { "event": "event_time_skipped", player_id: PlayerId, }
  | { "event": "event_time_end", actions: Array<ActionView>, }
  | { "event": "block", source_id: PlayerId, target_id: PlayerId | null, blocked_type: EventCard | null, }
  | { "event": "indicator_changed", player_id: PlayerId, indicator: ContestView, }
  | { "event": "steal", source_id: PlayerId, target_id: PlayerId, }
  | { "event": "hand_updated", hand: Array<CardView>, }
  | { "event": "reveal_indicator" } & Revealed
  | { "event": "selection_start", round: number, indicator: ContestView, remaining_ms: number | null, deadline_ms: number | null, 
/**
 * The clock stands still until absent players are back; a `clock` event says when it runs.
 */
clock_held: boolean, }
  | { "event": "card_selected", player_id: PlayerId, }
  | { "event": "round_result" } & RoundResult
  | { "event": "game_finish", reason: CardFinishReason, ranking: Array<CardStanding>, 
/**
 * Your own pick in each round.
 */
review: HandReview | null, 
/**
 * Whether it was entered in the leaderboard.
 */
rated: boolean, tally: CardTally, seed: string, }
  | { "event": "rematch_offered", player_id: PlayerId, };

export type CardFinishReason = "completed" | "last_player" | "closed" | "expired" | "abandoned";

export type CardGrid = Array<Array<CardCell>>;

export type CardId = number;

export type CardMode = "tutorial" | "solo" | "random" | "private" | "daily";

export type CardMoveReason = { "reason": "cards_not_dealt" }
  | { "reason": "time_for_events" }
  | { "reason": "events_resolving" }
  | { "reason": "time_to_pick" }
  | { "reason": "round_over" }
  | { "reason": "card_game_over" }
  | { "reason": "event_already_answered" }
  | { "reason": "card_already_picked" }
  | { "reason": "event_card_not_held" }
  | { "reason": "card_not_in_hand", "values": { card_id: number, } }
  | { "reason": "target_not_playing" }
  | { "reason": "indicator_not_offered" };

export type CardPhase = "waiting" | "event_time" | "event_resolution" | "game_time" | "round_result" | "finished";

export type CardPlay = { player_id: PlayerId, card: CardView, won: boolean, base_points: number, adjusted_points: number, points: number, score: number, streak: number, 
/**
 * Who got this player's adjusted points.
 */
stolen_by: PlayerId | null, 
/**
 * The clock ran out, and the card was picked at random.
 */
timed_out: boolean, value: number, year?: number, note?: string, };

export type CardPlayer = { player_id: PlayerId, pseudo: string, is_bot: boolean, bot_level: BotLevel | null, active: boolean, 
/**
 * They are out because they stayed away, and not because they said so.
 */
dropped: boolean, connected: boolean, score: number, streak: number, event_card_count: number, };

export type CardRoom = { room_id: string, 
/**
 * Null for a random match.
 */
code: string | null, mode: CardMode, max_players: number, deck_id: DeckId, };

export type CardRoomReason = { "reason": "deck_gone", "values": { name: string, } }
  | { "reason": "daily_dealt", "values": { room_id: string, } }
  | { "reason": "own_deck_in_public" };

export type CardSeatingReason = { "reason": "deck_too_small", "values": { cards: number, seats: number, needed: number, } }
  | { "reason": "seats_taken" }
  | { "reason": "joined_too_late" }
  | { "reason": "joined_after_the_end" }
  | { "reason": "removed_by_host" }
  | { "reason": "name_in_use" }
  | { "reason": "out_of_the_game" }
  | { "reason": "host_only" }
  | { "reason": "table_is_fixed" }
  | { "reason": "too_few_seats", "values": { seated: number, } }
  | { "reason": "nobody_to_remove" }
  | { "reason": "seat_kept_for_player" }
  | { "reason": "too_few_to_start" }
  | { "reason": "player_away", "values": { who: string, } };

export type CardStanding = { player_id: PlayerId, score: number, 
/**
 * They settle equal scores.
 */
rounds_won: number, rank: number, };

export type CardTally = { games: number, 
/**
 * One for each player who is here now.
 */
lines: Array<TallyLine>, };

export type CardVariant = "strategic" | "super_strategic";

export type CardView = { card_id: CardId, name: string, 
/**
 * An emoji, such as a flag, or a chemical symbol.
 */
symbol?: string, };

export type ChallengeReason = { "reason": "no_such_challenge" }
  | { "reason": "not_a_challenge" }
  | { "reason": "challenge_outdated" }
  | { "reason": "challenge_with_others_deck" };

export type ChallengeRequest = { room_id: string, };

export type ChallengeView = { challenge_id: string, 
/**
 * Its page on this server.
 */
path: string, 
/**
 * With `score`, its sender's.
 */
pseudo: string, score: number, deck: DeckSummary, bot_level: BotLevel | null, };

export type Change = { out_id: LineupId, in_id?: LineupId | null, name?: string | null, 
/**
 * Left out, he is a pinch hitter or runner if he comes in as one, and else takes over the
 * position too.
 */
position?: Position | null, ratings?: EnteredRatings | null, 
/**
 * With `throws`, for an `sba` player. Both are right-handed unless given.
 */
bats?: Bats | null, throws?: Handedness | null, };

export type ChatLine = { 
/**
 * A later line's is higher.
 */
number: number, 
/**
 * Null in a room that has members in place of seats.
 */
seat: number | null, 
/**
 * With `pseudo`, null for somebody who took their seat by invite and gave no name.
 */
player_id: number | null, pseudo: string | null, text: string, at_ms: number, };

export type Check = { kind: CheckKind, d20: number, 
/**
 * None where the die is read on a chart.
 */
needed: number | null, };

export type CheckKind = "wild_pitch" | "passed_ball" | "balk" | "ballpark" | "fatigue" | "drawn_in" | "speed" | "extra_base" | "jump" | "pickoff" | "steal" | "chart";

export type Choices = { 
/**
 * Those that people made themselves, in order.
 */
choices: Array<ReviewedChoice>, };

export type Code = "bad_message" | "unknown_event" | "not_allowed" | "wrong_phase" | "already_acted" | "illegal_move" | "stale" | "rate_limited" | "unavailable" | "replaced" | "unseated" | "room_not_found" | "room_full" | "pseudo_invalid" | "pseudo_toxic" | "pseudo_taken" | "bad_token" | "invalid_request" | "not_found" | "too_large" | "unauthorized" | "game_in_progress" | "record_pruned";

export type ColumnRole = "name" | "symbol" | "indicator" | "unused";

export type ColumnUse = { title: string, 
/**
 * The rows that have a value in it.
 */
filled: number, numeric: boolean, role: ColumnRole, };

export type ContestView = { direction: Direction, indicator_id: IndicatorId, name: string, 
/**
 * Empty for a plain count.
 */
unit: string, 
/**
 * Its values are written with no thousands separator.
 */
is_year: boolean, };

export type Correction = { outs?: Outs | null, 
/**
 * Everyone who is to be on base.
 */
runners?: Array<RunnerOnBase> | null, home_score?: number | null, away_score?: number | null, };

export type Countdown = { remaining_ms: number | null, deadline_ms: number | null, 
/**
 * The clock stands still until absent players are back; a `clock` event says when it runs.
 */
clock_held: boolean, };

export type CreateCardRoom = { mode: CardMode, max_players?: number, deck_id?: DeckName, bot_level?: BotLevel, event_time_seconds?: number, select_time_seconds?: number, 
/**
 * True puts it in the public list of games. False also makes it unrated, unless `rated` is given.
 */
listed?: boolean, 
/**
 * Whether it counts for the leaderboard.
 */
rated?: boolean, 
/**
 * False lets nobody watch, though they have its link.
 */
spectators?: boolean, 
/**
 * With the mode `solo`, deals that challenge's game again.
 */
challenge_id?: string, };

export type Credit = "single" | "double" | "triple" | "home_run" | "walk" | "intentional_walk" | "hit_by_pitch" | "interference" | "sacrifice_bunt" | "sacrifice_fly" | "strikeout" | "out" | "grounded_into_double_play" | "fielders_choice" | "reached_on_error";

export type D20Number = number;

export type DailyDeal = { 
/**
 * Counted from 1 January 1970, in UTC.
 */
day: number, deck_name: string, 
/**
 * Your own game, once you have sat down to it.
 */
room_id: string | null, is_over: boolean, 
/**
 * Null unless you have played it to its end.
 */
score: number | null, 
/**
 * How many days in a row you have played it to its end.
 */
streak: number, 
/**
 * Everyone's, yours included, the lowest first.
 */
scores: Array<DailyScore>, };

export type DailyScore = { score: number, players: number, };

export type DecimalMark = "point" | "comma";

export type Decision = "defense" | "roll" | "outcome" | "advance" | "throw" | "lineup" | "proposal";

export type DeckId = number;

export type DeckKeepingReason = { "reason": "deck_would_replace", "values": { name: string, } }
  | { "reason": "decks_at_limit", "values": { most: number, } }
  | { "reason": "deck_not_offered" }
  | { "reason": "deck_not_kept", "values": { id: number, } };

export type DeckList = { decks: Array<DeckSummary>, own_deck_ids: Array<DeckId>, };

export type DeckName = number | string;

export type DeckOptions = { 
/**
 * What requests call the deck; a deck that has this slug is replaced [default: from the name,
 * and then only a deck of that very name is]
 */
slug?: string, 
/**
 * What players see the deck called [default: the slug]
 */
name?: string, 
/**
 * Where the figures come from, shown with the deck
 */
credit?: string, 
/**
 * The column of the cards' names [default: the first of text whose names differ]
 */
name_column?: string, 
/**
 * The indicators' columns, as a line of CSV [default: every numeric one but ranks and ids]
 */
columns?: string, };

export type DeckReason = { "reason": "deck_rowless" }
  | { "reason": "deck_without_names" }
  | { "reason": "deck_names_repeat", "values": { name: Quote, repeats: number, rows: number, } }
  | { "reason": "deck_row_for_each", "values": { name: Quote, column: Quote, example: Quote, } }
  | { "reason": "deck_column_missing", "values": { title: Quote, } }
  | { "reason": "deck_column_ambiguous", "values": { titles: Quotes, } }
  | { "reason": "deck_column_empty" }
  | { "reason": "deck_title_unfit", "values": { most: number, } }
  | { "reason": "deck_indicator_count", "values": { fewest: number, most: number, found: number, } }
  | { "reason": "deck_card_count", "values": { fewest: number, most: number, found: number, } }
  | { "reason": "deck_too_many_gaps", "values": { fewest: number, whole: number, rows: number, emptiest: Quote, filled: number, } }
  | { "reason": "deck_name_unfit", "values": { most: number, } };

export type DeckSummary = { deck_id: DeckId, slug: string, name: string, card_count: number, indicators: Array<IndicatorView>, credit: string, };

export type DeckUpload = { 
/**
 * Null after a dry run, as `deck` is.
 */
deck_id: DeckId | null, deck: DeckSummary | null, columns: Array<ColumnUse>, reading: FileReading, indicators: Array<ImportedIndicator>, cards: Array<ImportedCard>, skipped: Array<SkippedRow>, };

export type Delimiter = "comma" | "semicolon" | "tab" | "pipe";

export type DeviceLink = { url: string, link_token: string, expires_in_seconds: number, };

export type DiceKind = "d20" | "d6" | "2d6" | "3d6";

export type Direction = "high" | "low";

export type DraftBoard = { 
/**
 * In the first round. Empty until the start.
 */
order: Array<number>, picks: Array<DraftPick>, picks_in_all: number, on_the_clock: number | null, 
/**
 * While a person is on the clock.
 */
remaining_ms: number | null, is_paused: boolean, 
/**
 * Your own.
 */
queue: Array<BallplayerId> | null, };

export type DraftPick = { 
/**
 * From 1.
 */
pick: number, team: number, ballplayer_id: BallplayerId, name: string, };

export type DraftRequest = { season: number, rounds?: number | null, pick_seconds?: number | null, };

export type DraftTerms = { season: number, rounds: number, pick_seconds: number, };

export type EndOf = "half_inning" | "game";

export type Endurance = number;

export type EnteredRatings = { range?: Range | null, error?: ErrorRating | null, arm?: Arm | null, passed_ball?: D20Number | null, running?: Running | null, jump?: D20Number | null, steal?: D20Number | null, bunting?: Grade | null, hit_and_run?: Grade | null, role?: PitcherRole | null, endurance?: Endurance | null, 
/**
 * Left out, it is `endurance`.
 */
relief_endurance?: Endurance | null, hold?: Hold | null, wild_pitch?: D20Number | null, balk?: D20Number | null, };

export type Entrant = { 
/**
 * Null unless it is a stored player.
 */
player_id: PlayerId | null, 
/**
 * Null for one who has no name.
 */
pseudo: string | null, 
/**
 * In a game that has teams.
 */
team: string | null, 
/**
 * Whether the server plays for it.
 */
is_bot: boolean, 
/**
 * Whether they left before the end.
 */
has_left: boolean, 
/**
 * With `rank`, null until the game is over.
 */
score: number | null, 
/**
 * Null too in a game that nobody won.
 */
rank: number | null, };

export type ErrorRating = number;

export type ErrorResult = "NO" | "E1" | "E2" | "E3" | "RP";

export type EventCard = "block" | "change" | "steal" | "swap" | "trade" | "reveal" | "double_down" | "streak";

export type EventPlay = { type: EventCard, target_id?: PlayerId | null, card_id?: CardId | null, indicator_id?: IndicatorId | null, };

export type Fact = { value: number, year?: number, note?: string, };

export type Fate = "out" | Base;

export type FielderLine = { lineup_id: LineupId, ballplayer_id: BallplayerId | null, name: string, position: Position, 
/**
 * Those made while he stood there.
 */
outs: number, po: number, a: number, e: number, dp: number, tp: number, pb: number, };

export type FielderTotals = { position: Position, ballplayer_id: BallplayerId, name: string, team: number, games: number, 
/**
 * Those made while he stood there.
 */
outs: number, po: number, a: number, e: number, dp: number, tp: number, pb: number, };

export type Fielding = { range: Range, error: ErrorRating, 
/**
 * Counts for outfielders and catchers.
 */
arm: Arm, };

export type FieldingFigures = { 
/**
 * Those made while he stood there.
 */
outs: number, po: number, a: number, e: number, dp: number, tp: number, pb: number, };

export type FileNote = { "reason": "bad_bytes", "values": { encoding: string, line: number, } }
  | { "reason": "sheets_unused", "values": { sheets: Quotes, } }
  | { "reason": "point_is_decimal" }
  | { "reason": "footnotes_dropped", "values": { text: Quote, row: number, } }
  | { "reason": "column_copied", "values": { column: Quote, } }
  | { "reason": "column_renamed", "values": { column: Quote, renamed: Quote, } }
  | { "reason": "identifiers_aside", "values": { columns: Quotes, } }
  | { "reason": "sparse_aside", "values": { columns: Quotes, } }
  | { "reason": "dates_aside", "values": { column: Quote, text: Quote, } }
  | { "reason": "units_aside", "values": { column: Quote, text: Quote, row: number, other: Quote, } }
  | { "reason": "text_aside", "values": { column: Quote, text: Quote, row: number, } }
  | { "reason": "columns_unused", "values": { columns: Quotes, } }
  | { "reason": "row_left_out", "values": { row: number, cause: RowOmission, } }
  | { "reason": "hands_from_marks" };

export type FileOptions = { 
/**
 * The workbook's sheet [default: the first with enough rows]
 */
sheet?: string, 
/**
 * The row that names the columns, from 1
 */
header_row?: number, 
/**
 * What stands between cells
 */
delimiter?: Delimiter, 
/**
 * The decimal mark of numbers that can be read both ways, such as 1,234
 */
decimal?: DecimalMark, 
/**
 * The encoding of a file with no byte-order mark, such as utf-8, macintosh or windows-1251
 * [default: guessed]
 */
encoding?: string, };

export type FileReading = { 
/**
 * Null for a workbook, as `delimiter` is.
 */
encoding: string | null, delimiter: Delimiter | null, sheet: string | null, 
/**
 * 0 for a format that has none.
 */
header_row: number, 
/**
 * Whatever else was assumed or left aside, in English.
 */
notes: Array<string>, 
/**
 * The same, for a client to word itself.
 */
note_causes: Array<FileNote>, };

export type FileRefusal = { row: number | null, column: string | null, 
/**
 * The place in JSON, such as `players[0].position`.
 */
path: string | null, 
/**
 * What was left aside on the way, and so led to it. The message ends with these in English.
 */
note_causes: Array<FileNote>, 
/**
 * The option that would settle it.
 */
option: string | null, 
/**
 * What each column was taken for, where a reader chooses among them.
 */
columns: Array<ColumnUse>, 
/**
 * The kind of refusal.
 */
code: Code, 
/**
 * Names the cause, in English.
 */
message: string, 
/**
 * The exact cause, for a client to word itself. Only a program's own mistakes have none.
 */
reason?: string, 
/**
 * The names and numbers that go with `reason`.
 */
values?: Record<string, unknown>, };

export type FollowLink = { link_token: string, };

export type FoundRoom = { room_id: string, game_type: string, 
/**
 * As it is stored. It also serves as the invite to a game's last open seat.
 */
code: string, path: string, };

export type Franchise = { franchise: string, 
/**
 * Its latest.
 */
name: string, first_season: number, last_season: number, };

export type FranchiseList = { 
/**
 * By name.
 */
franchises: Array<Franchise>, };

export type FreeRoll = { side: Side, dice: DiceKind, faces: Array<number>, };

export type GameContext = { room_id: string, 
/**
 * For a player, while the room waits.
 */
code: string | null, variant: CardVariant, mode: CardMode, max_players: number, deck: DeckSummary, 
/**
 * The clocks' full lengths; null where the game has no such clock.
 */
event_time_seconds: number | null, select_time_seconds: number | null, 
/**
 * How long a dropped player is waited for.
 */
reconnect_seconds: number, 
/**
 * Whether it can count for the leaderboard or, once it is over, whether it did.
 */
rated: boolean, 
/**
 * Whether it is in the public list of games.
 */
listed: boolean, 
/**
 * Whether anyone may watch.
 */
spectators: boolean, tally: CardTally, 
/**
 * A daily deal's, counted from 1 January 1970.
 */
day: number | null, 
/**
 * In a challenge, what its sender scored.
 */
score_to_beat: number | null, player_id?: PlayerId, host_id: PlayerId | null, players: Array<CardPlayer>, 
/**
 * Those who are still in the game, but are no longer waited for.
 */
gone: Array<PlayerId>, 
/**
 * In a rematch, the names of those whose seats are being kept.
 */
expected: Array<string>, phase: CardPhase, 
/**
 * 0 before the first.
 */
round: number, total_rounds: number, indicator: ContestView | null, round_indicators: Array<ContestView>, hand: Array<CardView>, event_cards: Array<EventCard>, 
/**
 * You have played or skipped, or had nothing to play.
 */
event_done: boolean, my_action: EventPlay | null, revealed: Revealed | null, 
/**
 * This round's, once they have resolved.
 */
actions: Array<ActionView>, selected_card_id: CardId | null, waiting_for: Array<PlayerId>, history: Array<RoundResult>, seed_hash: string, 
/**
 * With `ranking` and `seed`, null until the game has finished.
 */
reason: CardFinishReason | null, ranking: Array<CardStanding> | null, seed: string | null, 
/**
 * For a player, once the game has finished.
 */
review: HandReview | null, rematch_offers: Array<PlayerId>, 
/**
 * Once a rematch is agreed.
 */
rematch_room_id: string | null, 
/**
 * Sent once, to a player who joined without one.
 */
token?: string, remaining_ms: number | null, deadline_ms: number | null, 
/**
 * The clock stands still until absent players are back; a `clock` event says when it runs.
 */
clock_held: boolean, };

export type GameLogLine = { number: number, stage: LeagueStage, game_id: string, team: number, opponent: number, side: Side, batting: BattingFigures | null, pitching: PitchingFigures | null, decision: PitchingDecision | null, };

export type GameState = { status: BaseballStatus, league_id: Ruleset, auto_mode: boolean, innings: number, designated_hitter: boolean, extra_inning_runner: boolean, decision_seconds: number | null, forfeit_minutes: number, assistance: Assistance, 
/**
 * The id of the league that it is a game of.
 */
league: string | null, pace: BaseballPace, 
/**
 * Whether the viewer may change the pace: the one person in a game, or the host of one between bots.
 */
sets_pace: boolean, 
/**
 * This game and the rematches that led to it. It counts once it is over.
 */
series: Series, 
/**
 * Whether it can count for the leaderboard or, once it is over, whether it did.
 */
rated: boolean, 
/**
 * Whether it is in the public list of games.
 */
listed: boolean, 
/**
 * The viewer's; null for a spectator.
 */
side: Side | null, seat_token?: string, 
/**
 * The viewer's standing order.
 */
ask_defense: AskDefense | null, teams: BySide<TeamView>, park: Ballpark, away_lineup: Array<SlotView>, home_lineup: Array<SlotView>, state: Situation, awaiting: Awaiting | null, pending_roll: AtBatRoll | null, 
/**
 * The managers' own since the last play.
 */
rolls: Array<FreeRoll>, last_play: BaseballPlay | null, seed_hash: string, 
/**
 * These are null until the game is over.
 */
seed: string | null, reason: BaseballEndReason | null, winner: Side | null, away_score: number | null, home_score: number | null, 
/**
 * The managers who are no longer waited for.
 */
gone: Array<Side>, rematch_offers: Array<Side>, 
/**
 * Once a rematch is agreed. A manager's seat token is good there too.
 */
rematch_room_id: string | null, };

export type GameTypes = { game_types: Array<HostedGame>, };

export type GamesToWatch = { games: Array<ListedGame>, };

export type Grade = "A" | "B" | "C" | "D";

export type Half = "top" | "bottom";

export type HandReview = { 
/**
 * In how many of the rounds you picked your best card.
 */
best_cards: number, rounds: Array<ReviewedRound>, };

export type Handedness = "L" | "R";

export type HandsReason = { "reason": "no_hands_to_review" };

export type Happening = { "kind": "terms_changed" }
  | { "kind": "webhook_changed", is_set: boolean, }
  | { "kind": "manager_joined", team: number, pseudo: string, }
  | { "kind": "manager_left", team: number, pseudo: string, }
  | { "kind": "invite_replaced", team: number, }
  | { "kind": "office_handed_over", pseudo: string, }
  | { "kind": "started", tie_draw: Array<number>, draft_order: Array<number>, }
  | { "kind": "draft_paused", paused: boolean, }
  | { "kind": "pick_taken_back", pick: number, team: number, ballplayer_id: BallplayerId, }
  | { "kind": "advanced" }
  | { "kind": "handed_to_bot", number: number, team: number, }
  | { "kind": "deadline_passed", week: number, }
  | { "kind": "result_entered", number: number, teams: BySide<number>, score: BySide<number>, source: ResultSource, was: BySide<number> | null, }
  | { "kind": "result_voided", number: number, teams: BySide<number>, was: BySide<number>, }
  | { "kind": "rerated", rerating: Rerating, }
  | { "kind": "traded", trade: Trade, }
  | { "kind": "trade_reversed", trade: Trade, }
  | { "kind": "signed", team: number, ballplayer_id: BallplayerId, }
  | { "kind": "released", team: number, ballplayer_id: BallplayerId, }
  | { "kind": "injured", team: number, ballplayer_id: BallplayerId, games: number, }
  | { "kind": "playoffs_began", seeds: Array<number>, }
  | { "kind": "champion", team: number, }
  | { "kind": "next_season_made" };

export type Health = "running" | "paused" | "quarantined";

export type Hold = number;

export type HostedGame = { game_type: string, min_players: number, max_players: number, };

export type ImportedCard = { name: string, symbol?: string, values: Array<number>, };

export type ImportedIndicator = { name: string, unit: string, };

export type IndicatorId = number;

export type IndicatorView = { indicator_id: IndicatorId, name: string, 
/**
 * Empty for a plain count.
 */
unit: string, 
/**
 * Its values are written with no thousands separator.
 */
is_year: boolean, };

export type Infield = "normal" | "in" | "corners_in";

export type InvitedTeam = { team: number, name: string, 
/**
 * Only this answer has it.
 */
invite: string, };

export type Language = "en" | "fr";

export type Leaderboard = { entries: Array<LeaderboardEntry>, };

export type LeaderboardEntry = { player_id: number, pseudo: string, game_type: string, games: number, wins: number, best_score: number, rating: number, };

export type LeagueAct = { "act": "change_terms", terms: TermsRequest, }
  | { "act": "start" }
  | { "act": "advance", through?: Through, 
/**
 * In place of `through`: every game before this one.
 */
before?: number, }
  | { "act": "new_invite", team: number, }
  | { "act": "hand_over_office", team: number, }
  | { "act": "rerate" } & Rerating
  | { "act": "enter_result", number: number, away_score: number, home_score: number, }
  | { "act": "forfeit", number: number, loser: Side, }
  | { "act": "void_result", number: number, }
  | { "act": "hand_side_to_bot", number: number, side: Side, }
  | { "act": "pause_draft", paused: boolean, }
  | { "act": "take_back_pick", pick: number, }
  | { "act": "reverse_trade", offer: number, }
  | { "act": "next_season" }
  | { "act": "resign" }
  | { "act": "set_queue", ballplayer_ids: Array<BallplayerId>, }
  | { "act": "pick", ballplayer_id: BallplayerId, 
/**
 * Its number, from 1, so that it cannot land on a later one.
 */
pick?: number, }
  | { "act": "set_orders", orders: Orders, }
  | { "act": "set_active", ballplayer_ids: Array<BallplayerId>, }
  | { "act": "open_game", number: number, }
  | { "act": "hand_to_bot", number: number, }
  | { "act": "offer_trade", to: number, gives: Array<BallplayerId>, gets: Array<BallplayerId>, }
  | { "act": "answer_trade", offer: number, accept: boolean, }
  | { "act": "sign", ballplayer_id: BallplayerId, 
/**
 * One to release in the same move.
 */
release?: BallplayerId, }
  | { "act": "release", ballplayer_id: BallplayerId, }
  | { "act": "report_injury", ballplayer_id: BallplayerId, games: number, };

export type LeagueActed = { 
/**
 * For `new_invite`. Only this answer has it.
 */
invite: string | null, 
/**
 * For `open_game`. Null if it has ended meanwhile.
 */
game_id: string | null, teams: Array<LeagueTeam>, champion: number | null, 
/**
 * A pseudo.
 */
commissioner: string | null, terms: LeagueTerms, games_played: number, regular_games: number, 
/**
 * The bots are playing on.
 */
is_advancing: boolean, week_ends_ms: number | null, is_trading_open: boolean, reversible_trades: Array<Trade>, bracket: Array<PlayoffSeries>, has_webhook: boolean, next_season_id: string | null, log_length: number, 
/**
 * It was closed by an operator, or left untouched for too long. It can still be read.
 */
is_closed: boolean, id: string, name: string, status: LeagueStatus, 
/**
 * From 1, and 0 before the season. Each round of the playoffs is a week too.
 */
week: number, you: LeagueViewer, };

export type LeagueCreated = { id: string, teams: Array<InvitedTeam>, };

export type LeagueEntry = { 
/**
 * A real team, or a saved one.
 */
team_id?: number | null, 
/**
 * For a team that is drafted, or in place of a stored team's own.
 */
name?: string | null, division?: string | null, };

export type LeagueJoinRequest = { invite: string, };

export type LeagueList = { 
/**
 * The newest first.
 */
leagues: Array<LeagueSummary>, };

export type LeagueLog = { entries: Array<LogEntry>, };

export type LeaguePlayer = { ballplayer_id: BallplayerId, name: string, 
/**
 * Null for one who is undrafted, or a free agent.
 */
team: number | null, is_active: boolean, bats: Bats, throws: Handedness, 
/**
 * The one that he really played most comes first.
 */
positions: Array<Position>, 
/**
 * Null for one who is not a pitcher.
 */
role: PitcherRole | null, real: RealLine | null, 
/**
 * The bots' opinion: his runs over a season, beyond those of a replaceable player.
 */
worth: number, 
/**
 * Of his real use, scaled to the schedule.
 */
usage_percent: number | null, is_near_limit: boolean, is_past_limit: boolean, 
/**
 * The games until he is rested, and until he is well.
 */
games_to_sit: number, injured_for: number, };

export type LeaguePlayers = { players: Array<LeaguePlayer>, };

export type LeagueReason = { "reason": "no_such_league" }
  | { "reason": "too_many_leagues", "values": { most: number, } }
  | { "reason": "unfit_league_name", "values": { most: number, } }
  | { "reason": "term_out_of_range", "values": { field: string, least: number, most: number, } }
  | { "reason": "season_too_long", "values": { most: number, most_a_team: number, } }
  | { "reason": "too_many_playoff_teams", "values": { rounds: number, needed: number, teams: number, } }
  | { "reason": "unfit_series_length" }
  | { "reason": "no_bots_on_paper" }
  | { "reason": "unknown_league_team", "values": { team_id: number, } }
  | { "reason": "team_needs_players", "values": { name: string, } }
  | { "reason": "drafted_teams_are_named" }
  | { "reason": "team_listed_twice", "values": { name: string, } }
  | { "reason": "team_cannot_field", "values": { name: string, } }
  | { "reason": "league_player_without_card", "values": { name: string, } }
  | { "reason": "no_draft_season", "values": { season: number, } }
  | { "reason": "draft_season_fixed" }
  | { "reason": "too_few_to_draft", "values": { needed: number, players: number, } }
  | { "reason": "too_few_at_position", "values": { position: Position, } }
  | { "reason": "roster_too_large_for_rules", "values": { name: string, } }
  | { "reason": "commissioner_only" }
  | { "reason": "managers_only" }
  | { "reason": "unknown_league_invite" }
  | { "reason": "team_taken", "values": { name: string, } }
  | { "reason": "already_a_manager", "values": { name: string, } }
  | { "reason": "no_such_team_number", "values": { team: number, } }
  | { "reason": "team_has_no_manager", "values": { name: string, } }
  | { "reason": "league_closed" }
  | { "reason": "league_started" }
  | { "reason": "league_not_in_season" }
  | { "reason": "league_not_finished" }
  | { "reason": "no_advance_target" }
  | { "reason": "not_in_league" }
  | { "reason": "too_many_reratings", "values": { most: number, } }
  | { "reason": "not_his_position", "values": { name: string, position: Position, } }
  | { "reason": "rerated_over_top", "values": { position: Position, top: number, } }
  | { "reason": "not_drafting" }
  | { "reason": "draft_is_paused" }
  | { "reason": "not_your_pick", "values": { name: string, } }
  | { "reason": "pick_moved_on", "values": { pick: number, } }
  | { "reason": "player_taken", "values": { name: string, } }
  | { "reason": "pick_leaves_team_short", "values": { name: string, } }
  | { "reason": "queue_too_long", "values": { most: number, } }
  | { "reason": "no_such_game_number", "values": { number: number, } }
  | { "reason": "game_has_result", "values": { number: number, } }
  | { "reason": "game_has_no_result", "values": { number: number, } }
  | { "reason": "game_not_next", "values": { number: number, } }
  | { "reason": "bots_are_playing_it", "values": { number: number, } }
  | { "reason": "result_changed" }
  | { "reason": "unfit_score" }
  | { "reason": "later_games_depend_on_it" }
  | { "reason": "not_on_the_team", "values": { name: string, team: string, } }
  | { "reason": "named_twice", "values": { name: string, } }
  | { "reason": "unfit_orders_lineup", "values": { batters: number, } }
  | { "reason": "not_a_pitcher", "values": { name: string, } }
  | { "reason": "wrong_active_count", "values": { count: number, } }
  | { "reason": "roster_left_short", "values": { name: string, } }
  | { "reason": "roster_would_be_full", "values": { name: string, most: number, } }
  | { "reason": "trading_is_closed" }
  | { "reason": "unfit_trade", "values": { most: number, } }
  | { "reason": "too_many_offers", "values": { most: number, } }
  | { "reason": "no_such_offer" }
  | { "reason": "bot_declines", "values": { name: string, } }
  | { "reason": "trade_not_reversible" }
  | { "reason": "injuries_not_reported" }
  | { "reason": "webhook_not_allowed", "values": { hosts: string, } };

export type LeagueRequest = { teams: Array<LeagueEntry>, ruleset?: Ruleset | null, name?: string | null, auto_mode?: boolean | null, designated_hitter?: boolean | null, assistance?: Assistance | null, weeks?: number | null, games_per_series?: number | null, playoffs?: Array<number> | null, draft?: DraftRequest | null, week_seconds?: number | null, language?: Language | null, rules?: RulesRequest | null, };

export type LeagueRoster = { team: number, name: string, 
/**
 * The active ones first.
 */
players: Array<LeaguePlayer>, };

export type LeagueRosters = { teams: Array<LeagueRoster>, };

export type LeagueRules = { innings: number, extra_inning_runner: boolean, active_players: number, reserves: number, 
/**
 * The games that a starter sits.
 */
starter_rest: number, relief_games_in_a_row: number, 
/**
 * Whether a player's use is limited.
 */
usage: boolean, 
/**
 * Of his real use, scaled to the schedule.
 */
usage_percent: number, usage_warning_percent: number, injuries: boolean, 
/**
 * In games.
 */
longest_injury: number, 
/**
 * Trades and signings end when this much of the weeks is gone.
 */
trade_deadline_percent: number, };

export type LeagueSchedule = { 
/**
 * In the order of play. A playoff game is listed once it is sure to be the next of its series.
 */
games: Array<ScheduledGame>, };

export type LeagueStage = "regular" | "playoff";

export type LeagueStandings = { 
/**
 * The best first.
 */
teams: Array<Standing>, };

export type LeagueStatistics = { batters: Array<BatterTotals>, pitchers: Array<PitcherTotals>, fielders: Array<FielderTotals>, teams: Array<TeamTotals>, };

export type LeagueStatus = "forming" | "drafting" | "regular_season" | "playoffs" | "finished";

export type LeagueSummary = { id: string, name: string, status: LeagueStatus, 
/**
 * From 1, and 0 before the season. Each round of the playoffs is a week too.
 */
week: number, you: LeagueViewer, };

export type LeagueTeam = { team: number, name: string, division: string | null, season: number | null, team_id: number | null, 
/**
 * A pseudo. Null while the team is a bot's.
 */
manager: string | null, };

export type LeagueTerms = { name: string, ruleset: Ruleset, auto_mode: boolean, designated_hitter: boolean, assistance: Assistance, weeks: number, games_per_series: number, 
/**
 * The length of each round's series.
 */
playoffs: Array<number>, draft: DraftTerms | null, 
/**
 * With none, a week lasts until its games are played.
 */
week_seconds: number | null, 
/**
 * That of its news.
 */
language: Language, rules: LeagueRules, };

export type LeagueView = { teams: Array<LeagueTeam>, champion: number | null, 
/**
 * A pseudo.
 */
commissioner: string | null, terms: LeagueTerms, games_played: number, regular_games: number, 
/**
 * The bots are playing on.
 */
is_advancing: boolean, week_ends_ms: number | null, is_trading_open: boolean, reversible_trades: Array<Trade>, bracket: Array<PlayoffSeries>, has_webhook: boolean, next_season_id: string | null, log_length: number, 
/**
 * It was closed by an operator, or left untouched for too long. It can still be read.
 */
is_closed: boolean, id: string, name: string, status: LeagueStatus, 
/**
 * From 1, and 0 before the season. Each round of the playoffs is a week too.
 */
week: number, you: LeagueViewer, };

export type LeagueViewer = { is_commissioner: boolean, team: number | null, 
/**
 * Your team's next game, if it is in this week.
 */
next_game: number | null, 
/**
 * A pick, a game or an offer waits for you.
 */
your_turn: boolean, };

export type LimitReason = { "reason": "too_many_creations", "values": { wait_seconds: number, } }
  | { "reason": "too_many_wrong_codes", "values": { wait_seconds: number, } }
  | { "reason": "stored_too_much", "values": { wait_seconds: number, } }
  | { "reason": "address_full" }
  | { "reason": "server_full" }
  | { "reason": "too_many_uploads_at_once" }
  | { "reason": "busy_reading_files" };

export type LineReason = { "reason": "line_unprintable", "values": { code_point: number, } }
  | { "reason": "line_length", "values": { most: number, length: number, } }
  | { "reason": "line_offensive" };

export type LineScore = { 
/**
 * The runs of each inning in which the side has come to bat.
 */
innings: Array<number>, hits: number, errors: number, };

export type LineupEntry = { ballplayer_id?: BallplayerId | null, lineup_id?: LineupId | null, name?: string | null, position: Position, ratings?: EnteredRatings | null, 
/**
 * With `throws`, for an `sba` player. Both are right-handed unless given.
 */
bats?: Bats | null, throws?: Handedness | null, };

export type LineupFault = { "reason": "unfilled", "values": { position: Position, } }
  | { "reason": "shared", "values": { position: Position, count: number, } }
  | { "reason": "pinch_starter", "values": { position: Position, } }
  | { "reason": "too_few_batters", "values": { count: number, } }
  | { "reason": "too_many_players", "values": { count: number, } }
  | { "reason": "no_dh" }
  | { "reason": "pitcher_not_tenth" }
  | { "reason": "tenth_without_dh" }
  | { "reason": "listed_twice", "values": { name: string, } }
  | { "reason": "unknown_lineup_id", "values": { lineup_id: LineupId, side: Side, } }
  | { "reason": "unknown_ballplayer", "values": { ballplayer_id: BallplayerId, } }
  | { "reason": "unknown_name", "values": { name: string, } }
  | { "reason": "unnamed", "values": { position: Position, } }
  | { "reason": "unfit_name", "values": { position: Position, most: number, } }
  | { "reason": "roster_full", "values": { most: number, } }
  | { "reason": "bench_too_long", "values": { most: number, } }
  | { "reason": "own_ratings", "values": { name: string, } }
  | { "reason": "error_over_top", "values": { name: string, position: Position, top: number, } };

export type LineupFaults = Array<LineupFault>;

export type LineupId = number;

export type LineupReason = { "reason": "faulty_lineup", "values": { side: Side, faults: LineupFaults, } }
  | { "reason": "league_on_paper" }
  | { "reason": "player_without_card", "values": { name: string, } };

export type ListedGame = { room_id: string, game_type: string, 
/**
 * `waiting`, `active` or `finished`.
 */
status: string, 
/**
 * What tells it from other games of its kind.
 */
title: string, players: Array<Entrant>, 
/**
 * The game's page on this server.
 */
path: string, created_at_ms: number, finished_at_ms: number | null, 
/**
 * Yours after this game, in a list of your own games, if it counted.
 */
rating?: number, 
/**
 * In a list of your games in progress, whether it waits for you. A game that has not moved
 * since this was first stored does not say.
 */
your_turn?: boolean, };

export type ListedRoom = { 
/**
 * Whether it is in a node's memory, and that node's name.
 */
awake: boolean, node: string | null, 
/**
 * What tells it from other games of its kind.
 */
title: string, players: Array<string>, room_id: string, game_type: string, status: string, seq: number, 
/**
 * Until the game is over.
 */
code: string | null, restarts: number, last_fault: string | null, quarantined: boolean, created_at_ms: number, started_at_ms: number | null, finished_at_ms: number | null, };

export type LiveReport = { phase: string, turn: number, 
/**
 * The seats from which a command is due.
 */
waiting_for: Array<number>, seats: Array<SeatReport>, spectators: number, remaining_ms: number | null, clock_held: boolean, 
/**
 * While it is one that waits for players.
 */
random_match: RandomMatch | null, };

export type LobbyReason = { "reason": "unknown_code" }
  | { "reason": "device_link_spent" };

export type LogEntry = { entry: number, at_ms: number, happening: Happening, };

export type ManagerView = { 
/**
 * An AI side, or a seat of an auto game that began with nobody in it.
 */
is_bot: boolean, claimed: boolean, 
/**
 * He has sent `start_game`.
 */
ready: boolean, connected: boolean, pseudo: string | null, };

export type Me = { player_id: PlayerId, pseudo: string, ratings: Array<LeaderboardEntry>, games_in_progress: Array<ListedGame>, 
/**
 * Paged by `limit` and `offset`.
 */
past_games: Array<ListedGame>, };

export type NewPlayer = { player_id: PlayerId, pseudo: string, token: string, };

export type NodeList = { nodes: Array<NodeReport>, };

export type NodeReport = { name: string, 
/**
 * Whether it is the node that answered.
 */
this: boolean, 
/**
 * Whether its lease is good.
 */
alive: boolean, draining: boolean, 
/**
 * The unfinished rooms that are awake on it.
 */
rooms: number, 
/**
 * The games that it hosts, each with the newest format of its state that it reads.
 */
games: Record<string, number>, };

export type Notice = { "event": "ack", id: string | null, }
  | { "event": "error", id: string | null, 
/**
 * The kind of refusal.
 */
code: Code, 
/**
 * Names the cause, in English.
 */
message: string, 
/**
 * The exact cause, for a client to word itself. Only a program's own mistakes have none.
 */
reason?: string, 
/**
 * The names and numbers that go with `reason`.
 */
values?: Record<string, unknown>, }
  | { "event": "room_status", status: Health, }
  | { "event": "clock" } & Countdown
  | { "event": "stand_in", is_on: boolean, }
  | { "event": "room_moved", room_id: string, 
/**
 * For a seat that was claimed by invite.
 */
seat_token?: string, }
  | { "event": "pong" }
  | { "event": "reaction", seat: number, player_id: PlayerId | null, pseudo: string | null, reaction: Reaction, }
  | { "event": "chat_line" } & ChatLine
  | { "event": "chat_log", is_open: boolean, lines: Array<ChatLine>, };

export type Offer = { choice: BaseballChoice, 
/**
 * The runner that this is about.
 */
runner_id?: LineupId, from_base?: Base, to_base?: Base, 
/**
 * Those that suit an outcome.
 */
hit_locations?: Array<Position>, 
/**
 * The runner is safe, if he goes.
 */
safe?: number, jump?: number, pickoff?: number, hit?: number, 
/**
 * The batter reaches base, by any means but another's out.
 */
on_base?: number, 
/**
 * The lead runner gains a base.
 */
advance?: number, double_play?: number, 
/**
 * At least one run scores on the play.
 */
run?: number, 
/**
 * The side that is asked wins the game, if it makes this choice.
 */
win?: number, };

export type OperatorReason = { "reason": "no_admin_token" }
  | { "reason": "wrong_admin_token" };

export type Orders = { 
/**
 * The batters in order, without the pitcher, against a left-handed starter.
 */
vs_left: Array<Starter>, vs_right: Array<Starter>, rotation: Array<BallplayerId>, closer: BallplayerId | null, 
/**
 * The bot leaves them out, unless it could not otherwise field a side.
 */
not_to_use: Array<BallplayerId>, };

export type OtherFileKind = "old_workbook" | "markup" | "json" | "document" | "archive";

export type OutageReason = { "reason": "no_such_room" }
  | { "reason": "room_not_made" }
  | { "reason": "room_not_answering" }
  | { "reason": "room_paused" }
  | { "reason": "room_faulted", "values": { fault: string, } }
  | { "reason": "faulted_on_this" }
  | { "reason": "room_quarantined" }
  | { "reason": "room_closed" }
  | { "reason": "room_out_of_reach" }
  | { "reason": "room_too_new" }
  | { "reason": "game_not_hosted", "values": { game_type: string, } }
  | { "reason": "game_on_other_nodes", "values": { game_type: string, } }
  | { "reason": "server_stopping" }
  | { "reason": "server_draining" }
  | { "reason": "no_such_node", "values": { name: string, } }
  | { "reason": "drain_too_slow", "values": { name: string, rooms: number, } }
  | { "reason": "drain_needs_redis", "values": { name: string, rooms: number, } };

export type Outcome = "strikeout" | "popout" | "lineout" | "lineout_max" | "walk" | "hit_by_pitch" | "single_1" | "single_2" | "single_uncapped" | "double_2" | "double_3" | "double_uncapped" | "triple" | "homerun" | "groundball_a" | "groundball_b" | "groundball_c" | "flyout_a" | "flyout_b" | "flyout_bq" | "flyout_c" | "ballpark_homerun" | "ballpark_single" | "x_check" | "error" | "intentional_walk" | "stolen_base" | "caught_stealing" | "pickoff" | "wild_pitch" | "passed_ball" | "balk" | "sacrifice_bunt" | "bunt_single" | "fielders_choice" | "rare_play" | "correction";

export type Outs = number;

export type Overlooked = { times: number, question: string, answer: string, };

export type PartyCommand = { "event": "start_party" }
  | { "event": "pause_party", paused: boolean, }
  | { "event": "end_party" }
  | { "event": "remove_member", player_id: PlayerId, }
  | { "event": "rename_member", player_id: PlayerId, pseudo: string, }
  | { "event": "give_out_names", is_on: boolean, }
  | { "event": "host_plays", is_on: boolean, };

export type PartyEvent = { "event": "party_state" } & PartyState;

export type PartyMade = { room_id: string, code: string, };

export type PartyMember = { player_id: PlayerId, pseudo: string, points: number, 
/**
 * The sum of the games' own, which settles equal points.
 */
score: number, rank: number, };

export type PartyProgress = { 
/**
 * Of the latest game.
 */
tables: Array<TableProgress>, };

export type PartyReason = { "reason": "no_such_party" }
  | { "reason": "not_a_party_game" }
  | { "reason": "party_games", "values": { most: number, } }
  | { "reason": "party_full", "values": { most: number, } }
  | { "reason": "party_over" }
  | { "reason": "party_begun" }
  | { "reason": "party_too_small", "values": { fewest: number, } }
  | { "reason": "removed_from_party" }
  | { "reason": "party_host_only" }
  | { "reason": "not_at_the_party" }
  | { "reason": "name_at_the_party" };

export type PartyReport = { 
/**
 * The best first.
 */
people: Array<PersonReport>, 
/**
 * The most often overlooked first.
 */
lessons: Array<Overlooked>, };

export type PartyRequest = { game_type: string, 
/**
 * Those of `POST /rooms`. The party chooses each table's size.
 */
options?: Record<string, unknown>, 
/**
 * 5 by default.
 */
games?: number | null, };

export type PartyState = { room_id: string, 
/**
 * For the host and the members, until it is over.
 */
code: string | null, game_type: string, status: PartyStatus, 
/**
 * Of the game in progress, or else the last. 0 before the first.
 */
game_number: number, games: number, 
/**
 * Those of this game that are still being played. 0 between games.
 */
tables_left: number, 
/**
 * How many people it takes to start.
 */
fewest_people: number, is_paused: boolean, gives_out_names: boolean, 
/**
 * Why a table could not be made.
 */
problem: string | null, 
/**
 * The best first, and among equals as they came.
 */
members: Array<PartyMember>, 
/**
 * Null for a spectator.
 */
player_id: PlayerId | null, is_host: boolean, 
/**
 * Your table, while its game goes on.
 */
your_room_id: string | null, 
/**
 * Sent once, to a player who joined without one.
 */
token?: string, };

export type PartyStatus = "waiting" | "playing" | "finished";

export type Person = { 
/**
 * The same in every game.
 */
player_id: PlayerId, 
/**
 * The name that they chose. Show it as text.
 */
pseudo: string, };

export type PersonReport = { 
/**
 * Their own name, which the host or the server may have changed.
 */
joined_as: string, games: number, 
/**
 * Those that they chose themselves, in a game that judges moves.
 */
moves: number, best_moves: number, player_id: PlayerId, pseudo: string, points: number, 
/**
 * The sum of the games' own, which settles equal points.
 */
score: number, rank: number, };

export type PitcherLine = { lineup_id: LineupId, ballplayer_id: BallplayerId | null, name: string, decision: PitchingDecision | null, 
/**
 * Thirds of an inning.
 */
outs: number, batters_faced: number, h: number, r: number, er: number, hr: number, bb: number, ibb: number, hbp: number, so: number, wp: number, bk: number, 
/**
 * The men on base when he relieved in the middle of an inning.
 */
inherited: number, 
/**
 * The runs that scored off him and were charged to an earlier pitcher.
 */
inherited_scored: number, 
/**
 * He came in to a save situation, got an out, and left with the lead.
 */
holds: number, 
/**
 * He came in to one, and the lead was lost while he pitched.
 */
blown_saves: number, };

export type PitcherRole = "starter" | "reliever" | "closer";

export type PitcherTotals = { starts: number, wins: number, losses: number, saves: number, real: RealLine | null, ballplayer_id: BallplayerId, name: string, team: number, games: number, 
/**
 * Thirds of an inning.
 */
outs: number, batters_faced: number, h: number, r: number, er: number, hr: number, bb: number, ibb: number, hbp: number, so: number, wp: number, bk: number, 
/**
 * The men on base when he relieved in the middle of an inning.
 */
inherited: number, 
/**
 * The runs that scored off him and were charged to an earlier pitcher.
 */
inherited_scored: number, 
/**
 * He came in to a save situation, got an out, and left with the lead.
 */
holds: number, 
/**
 * He came in to one, and the lead was lost while he pitched.
 */
blown_saves: number, };

export type Pitching = { role: PitcherRole, 
/**
 * When he starts.
 */
endurance: Endurance, relief_endurance: Endurance, 
/**
 * His games in relief: a bot calls on its relievers in proportion.
 */
relief_games: number, hold: Hold, wild_pitch: D20Number, balk: D20Number, };

export type PitchingDecision = "win" | "loss" | "save";

export type PitchingFigures = { 
/**
 * Thirds of an inning.
 */
outs: number, batters_faced: number, h: number, r: number, er: number, hr: number, bb: number, ibb: number, hbp: number, so: number, wp: number, bk: number, 
/**
 * The men on base when he relieved in the middle of an inning.
 */
inherited: number, 
/**
 * The runs that scored off him and were charged to an earlier pitcher.
 */
inherited_scored: number, 
/**
 * He came in to a save situation, got an out, and left with the lead.
 */
holds: number, 
/**
 * He came in to one, and the lead was lost while he pitched.
 */
blown_saves: number, };

export type PlayReport = { outcome: Outcome, 
/**
 * Left out, he ends where the outcome leaves him.
 */
batter_to?: Fate | null, 
/**
 * One who is left out holds.
 */
runners: Array<RunnerReport>, error_by?: Position | null, 
/**
 * Those who handled the ball, in order.
 */
fielders?: Array<Position> | null, };

export type PlayResolved = { 
/**
 * The steps of an X-check, or else the commentary.
 */
description: string, 
/**
 * As it stands for the next play.
 */
state: Situation, play_number: number, inning: number, half: Half, outs_before: Outs, outs_recorded: number, runs_scored: number, is_plate_appearance: boolean, 
/**
 * 0 to 8.
 */
batting_order: number, batter_id: LineupId, pitcher_id: LineupId, catcher_id: LineupId, on_base_code: BaseSet, on_first_id: LineupId | null, on_second_id: LineupId | null, on_third_id: LineupId | null, 
/**
 * Where each man ended: 1 to 3 is his base, 4 is a run, and null is out or absent.
 */
on_first_final: Base | null, on_second_final: Base | null, on_third_final: Base | null, batter_final: Base | null, outcome: Outcome, hit_location: Position | null, trajectory: Trajectory | null, 
/**
 * None when the batting side had no say, as on an intentional walk.
 */
action: BattingAction | null, d6_one: number | null, d6_two_total: number | null, chaos_d20: number | null, x_check_details: XCheckDetails | null, rare_play: RarePlay | null, 
/**
 * The play's other d20s.
 */
checks: Array<Check>, 
/**
 * The score after the play.
 */
away_score: number, home_score: number, 
/**
 * The batter's line in the box score; None if he is still at bat.
 */
credit: Credit | null, rbi: number, runs: Array<Run>, 
/**
 * Runs of this half-inning that were unearned when they scored, and that this play shows
 * would have scored anyway. Each replaces that runner's latest run.
 */
earned_after_all: Array<Run>, 
/**
 * In the order in which they were made.
 */
putouts: Array<Putout>, 
/**
 * The fielder charged with an error.
 */
error_by: Position | null, 
/**
 * The bases that runners stole, by where each began.
 */
stolen_from: BaseSet, 
/**
 * Who stood at P, C, 1B, 2B, 3B, SS, LF, CF and RF.
 */
fielders: [LineupId, LineupId, LineupId, LineupId, LineupId, LineupId, LineupId, LineupId, LineupId], 
/**
 * Those made since the last play.
 */
substitutions: Array<Substitution>, 
/**
 * The play-by-play, in English.
 */
commentary: string, 
/**
 * The managers agreed to undo this play, and it counts for nothing.
 */
struck: boolean, 
/**
 * After the play, between average teams. It is 0 or 1 only once the game is over.
 */
home_win_probability: number, 
/**
 * One manager said what happened, and the other agreed.
 */
reported: boolean, 
/**
 * The managers' own since the last play.
 */
rolls: Array<FreeRoll>, };

export type PlayerId = number;

export type PlayerPage = { player: LeaguePlayer, 
/**
 * With the commissioner's changes.
 */
card: Ballplayer, games: Array<GameLogLine>, };

export type PlayerRequest = { pseudo: string, };

export type PlayoffSeries = { 
/**
 * From 1.
 */
round: number, length: number, 
/**
 * The better seed first.
 */
teams: [number, number], 
/**
 * From 1.
 */
seeds: [number, number], wins: [number, number], winner: number | null, };

export type Plays = { plays: Array<BaseballPlay>, };

export type Position = "P" | "C" | "1B" | "2B" | "3B" | "SS" | "LF" | "CF" | "RF" | "DH" | "PH" | "PR";

export type PositionList = Array<Position>;

export type Proposal = "undo"
  | { "correction": Correction }
  | { "play": PlayReport }
  | { "outcome": { outcome: Outcome, hit_location: Position | null, } };

export type ProposalReason = { "reason": "nobody_to_agree" }
  | { "reason": "proposal_mid_play" }
  | { "reason": "report_out_of_turn" }
  | { "reason": "nothing_to_undo" }
  | { "reason": "correction_with_vacancy" }
  | { "reason": "score_too_high", "values": { most: number, } }
  | { "reason": "runner_not_in_order" };

export type PseudoReason = { "reason": "pseudo_unprintable", "values": { code_point: number, } }
  | { "reason": "pseudo_length", "values": { least: number, most: number, length: number, } }
  | { "reason": "pseudo_denied" }
  | { "reason": "pseudo_offensive" }
  | { "reason": "pseudo_like_staff" };

export type Putout = { runner_id: LineupId, 
/**
 * 0 for the batter.
 */
from_base: Base, 
/**
 * Where he was put out: 0 for a batter who struck out or whose ball was caught, and
 * `from_base` for a runner doubled off or picked off.
 */
at_base: Base, 
/**
 * A force, or the batter before he reached first.
 */
forced: boolean, 
/**
 * Those who handled the ball: the last has the putout, and the others have assists.
 */
fielders: Array<Position>, };

export type Quote = string;

export type Quotes = { first: Array<Quote>, more: number, };

export type RandomMatch = { 
/**
 * Names those who may be matched here.
 */
pool: string, places: number, 
/**
 * The room's last step.
 */
seq: number, };

export type Range = number;

export type RangeResult = "G1" | "G2" | "G3" | "G2#" | "G3#" | "F1" | "F2" | "F3" | "SI1" | "SI2" | "DO2" | "DO3" | "TR3" | "SPD" | "PO" | "FO";

export type RankedHand = { round: number, 
/**
 * The best first.
 */
hand: Array<ReviewedCard>, };

export type RankedHands = { rounds: Array<RankedHand>, };

export type RarePlay = "bad_hop" | "deflection" | "catchers_interference" | "lost_in_the_sky" | "catch_at_the_wall" | "diving_catch" | "pop_falls_in" | "juggled_pop" | "out_stretching_single" | "hustle_double" | "off_the_umpire" | "ground_rule_double" | "out_stretching_double" | "inside_the_park";

export type Ratings = { 
/**
 * The positions that he plays.
 */
fielding: { [key in Position]?: Fielding }, passed_ball: D20Number, running: Running, stealing: Stealing, bunting: Grade, 
/**
 * How often a bot has him bunt, in 1,000 times up with a man to move over and under two out.
 */
bunts: number, hit_and_run: Grade, 
/**
 * His home runs off a pitcher's card are singles.
 */
weak_hitter: boolean, 
/**
 * None for one who is not a pitcher.
 */
pitching: Pitching | null, };

export type Reaction = "thumbs_up" | "applause" | "laughter" | "surprise" | "oops" | "good_game";

export type RealLine = { 
/**
 * The length of his team's season.
 */
team_games: number, games: number, pa: number, ab: number, h: number, hr: number, rbi: number, bb: number, sb: number, 
/**
 * At each position, from pitcher to right field.
 */
games_at: [number, number, number, number, number, number, number, number, number], 
/**
 * From here on, as a pitcher.
 */
games_pitched: number, starts: number, batters_faced: number, outs: number, wins: number, losses: number, saves: number, er: number, strikeouts: number, };

export type Refusal = { 
/**
 * The kind of refusal.
 */
code: Code, 
/**
 * Names the cause, in English.
 */
message: string, 
/**
 * The exact cause, for a client to word itself. Only a program's own mistakes have none.
 */
reason?: string, 
/**
 * The names and numbers that go with `reason`.
 */
values?: Record<string, unknown>, };

export type ReportReason = { "reason": "not_a_play", "values": { outcome: Outcome, } }
  | { "reason": "nobody_there", "values": { base: Base, } }
  | { "reason": "reported_twice", "values": { base: Base, } }
  | { "reason": "ran_backwards", "values": { base: Base, } }
  | { "reason": "base_shared", "values": { base: Base, } }
  | { "reason": "runner_passed", "values": { base: Base, } }
  | { "reason": "fourth_out" }
  | { "reason": "run_beats_a_force" }
  | { "reason": "run_behind_the_last_out" }
  | { "reason": "batter_still_up", "values": { outcome: Outcome, } }
  | { "reason": "batter_nowhere" }
  | { "reason": "batter_short_of_hit", "values": { base: Base, } }
  | { "reason": "batter_is_caught" }
  | { "reason": "batter_must_be_safe", "values": { outcome: Outcome, } }
  | { "reason": "home_run_clears_bases" }
  | { "reason": "hit_with_a_force" }
  | { "reason": "award_is_one_base" }
  | { "reason": "balk_is_one_base" }
  | { "reason": "strikeout_with_first_taken" }
  | { "reason": "no_sacrifice" }
  | { "reason": "no_choice" }
  | { "reason": "nobody_moves", "values": { outcome: Outcome, } }
  | { "reason": "nobody_is_out", "values": { outcome: Outcome, } }
  | { "reason": "steal_with_an_out" }
  | { "reason": "steal_is_one_base" }
  | { "reason": "error_by_nobody" }
  | { "reason": "error_gives_nothing" }
  | { "reason": "not_a_fielder", "values": { position: Position, } }
  | { "reason": "too_many_fielders", "values": { most: number, } };

export type ReportedPlayer = { name: string, 
/**
 * The stored ballplayer that the file named.
 */
ballplayer_id: BallplayerId | null, positions: Array<Position>, bats: Bats, throws: Handedness, ratings: Ratings, has_card: boolean, batting_card: TeamFileCard | null, pitching_card: TeamFileCard | null, };

export type ReportedStart = { name: string, position: Position, };

export type RequestReason = { "reason": "body_too_large", "values": { most_bytes: number, } }
  | { "reason": "body_cut_short" }
  | { "reason": "bad_field", "values": { cause: string, } }
  | { "reason": "bad_query", "values": { query: string, cause: string, } }
  | { "reason": "bad_id_in_path" }
  | { "reason": "no_such_route" }
  | { "reason": "no_such_game_type", "values": { known: string, } }
  | { "reason": "player_token_needed" };

export type Rerating = { ballplayer_id: BallplayerId, 
/**
 * The one that range, error and arm are for. `P` for a pitcher's ratings.
 */
position: Position, ratings: EnteredRatings, };

export type ResultSource = "played" | "entered" | "forfeit";

export type Revealed = { card_id: CardId, indicator_id: IndicatorId, value: number, rank: number, };

export type ReviewedCard = { 
/**
 * In the whole deck.
 */
rank: number, played: boolean, name: string, 
/**
 * An emoji, such as a flag, or a chemical symbol.
 */
symbol?: string, value: number, year?: number, note?: string, };

export type ReviewedChoice = { 
/**
 * The play that it was made for.
 */
play_number: number, inning: number, half: Half, side: Side, decision: Decision, made: WeighedMove, coach: WeighedMove, 
/**
 * The chance of winning that it gave up against the coach's move, never below 0. Null if the
 * two differ and either cannot be weighed.
 */
cost: number | null, };

export type ReviewedRound = { round: number, 
/**
 * The card's name.
 */
played: string, 
/**
 * The name of your best card, if that was another.
 */
better: string | null, 
/**
 * False if the clock or a bot picked for you.
 */
was_chosen: boolean, };

export type RoomDetail = { 
/**
 * Null while the room is not running.
 */
live: LiveReport | null, last_steps: Array<ShownStep>, 
/**
 * Whether it is in a node's memory, and that node's name.
 */
awake: boolean, node: string | null, 
/**
 * What tells it from other games of its kind.
 */
title: string, players: Array<string>, room_id: string, game_type: string, status: string, seq: number, 
/**
 * Until the game is over.
 */
code: string | null, restarts: number, last_fault: string | null, quarantined: boolean, created_at_ms: number, started_at_ms: number | null, finished_at_ms: number | null, };

export type RoomList = { rooms: Array<ListedRoom>, };

export type RoomReason = { "reason": "too_many_spectators", "values": { most: number, } }
  | { "reason": "no_spectators" }
  | { "reason": "entered_already" }
  | { "reason": "bad_options", "values": { cause: string, } }
  | { "reason": "not_seated" }
  | { "reason": "game_moved_on", "values": { meant: number, now: number, } }
  | { "reason": "seats_kept" }
  | { "reason": "seats_reserved" }
  | { "reason": "no_seat_left" }
  | { "reason": "seat_lost" }
  | { "reason": "seat_token_unknown" }
  | { "reason": "invite_unknown" }
  | { "reason": "invite_used" }
  | { "reason": "invite_to_finished_game" }
  | { "reason": "maker_not_seated" }
  | { "reason": "rematch_begun" }
  | { "reason": "no_rematch_at_a_party" }
  | { "reason": "rematch_already_offered" }
  | { "reason": "players_left", "values": { who: string, } }
  | { "reason": "opponent_left" };

export type RosterEntry = { ballplayer_id: BallplayerId, lahman_id: string | null, name: string, bats: Bats, throws: Handedness, ratings: Ratings, };

export type RosterMember = { lineup_id: LineupId, ballplayer_id: BallplayerId | null, name: string, bats: Bats, throws: Handedness, ratings: Ratings, has_card: boolean, 
/**
 * He has left the game, and cannot come back.
 */
used: boolean, };

export type RoundResult = { round: number, indicator: ContestView, plays: Array<CardPlay>, actions: Array<ActionView>, };

export type RowOmission = { "reason": "repeats_header" }
  | { "reason": "totals" }
  | { "reason": "nameless" }
  | { "reason": "no_position", "values": { name: Quote, } }
  | { "reason": "name_too_long", "values": { most: number, } }
  | { "reason": "hidden_character", "values": { name: Quote, } }
  | { "reason": "no_value", "values": { name: Quote, column: Quote, } }
  | { "reason": "repeated_name", "values": { name: Quote, first_row: number, } };

export type RulesRequest = { innings?: number | null, extra_inning_runner?: boolean | null, active_players?: number | null, reserves?: number | null, 
/**
 * The games that a starter sits.
 */
starter_rest?: number | null, relief_games_in_a_row?: number | null, 
/**
 * Whether a player's use is limited.
 */
usage?: boolean | null, 
/**
 * Of his real use, scaled to the schedule.
 */
usage_percent?: number | null, usage_warning_percent?: number | null, injuries?: boolean | null, 
/**
 * In games.
 */
longest_injury?: number | null, 
/**
 * Trades and signings end when this much of the weeks is gone.
 */
trade_deadline_percent?: number | null, };

export type Ruleset = "sba" | "pd";

export type Run = { runner_id: LineupId, from_base: Base, 
/**
 * The pitcher charged. If he is not the play's pitcher, the runner was inherited.
 */
pitcher_id: LineupId, 
/**
 * Against that pitcher.
 */
earned: boolean, 
/**
 * Against the team. A reliever gets no benefit of errors made before he came in.
 */
team_earned: boolean, rbi: boolean, };

export type RunnerOnBase = { base: Base, lineup_id: LineupId, };

export type RunnerReport = { from: Base, to: Fate, };

export type Running = number;

export type ScheduledGame = { number: number, week: number, stage: LeagueStage, home: number, away: number, 
/**
 * From when it is opened. Null for a result that was entered.
 */
game_id: string | null, home_score: number | null, away_score: number | null, 
/**
 * The score does not say, for a game that was conceded.
 */
winner: Side | null, source: ResultSource | null, 
/**
 * It is the next of both its teams, and has not begun.
 */
can_open: boolean, 
/**
 * The sides whose managers have left it to the bot.
 */
handed_over: Array<Side>, };

export type SeatReport = { seat: number, player_id: PlayerId | null, pseudo: string | null, connected: boolean, };

export type Series = { 
/**
 * Those that were begun and are over.
 */
games: number, wins: BySide<number>, };

export type SessionReason = { "reason": "commands_too_fast", "values": { per_second: number, } }
  | { "reason": "not_in_that_game" }
  | { "reason": "unknown_player_token" }
  | { "reason": "name_not_checked" };

export type ShownStep = { seq: number, at_ms: number, input: unknown, };

export type Side = "away" | "home";

export type Situation = { 
/**
 * The number that the next play will have.
 */
play_number: number, inning: number, half: Half, outs: Outs, away_score: number, home_score: number, on_base_code: BaseSet, batting_order: number, 
/**
 * Null before the game, and while a position is empty.
 */
batter_id: LineupId | null, pitcher_id: LineupId | null, catcher_id: LineupId | null, on_first_id: LineupId | null, on_second_id: LineupId | null, on_third_id: LineupId | null, infield: Infield, hold_runners: Array<Base>, batters_faced: number, 
/**
 * The batters that the pitcher can still face before he tires.
 */
batters_left: number, pitcher_tired: boolean, line_score: BySide<LineScore>, };

export type SkippedRow = { row: number, 
/**
 * In English.
 */
reason: string, 
/**
 * The same, for a client to word itself.
 */
cause: RowOmission, };

export type SlotView = { lineup_id: LineupId, ballplayer_id: BallplayerId | null, name: string, position: Position, };

export type Standing = { team: number, name: string, division: string | null, 
/**
 * The leader of its division.
 */
games_behind: number, runs: number, runs_allowed: number, home: WinsAndLosses, road: WinsAndLosses, 
/**
 * Negative for losses.
 */
streak: number, wins: number, losses: number, };

export type Starter = { ballplayer_id: BallplayerId, position: Position, };

export type Stealing = { 
/**
 * He gets a jump, and goes.
 */
jump: D20Number, 
/**
 * He is safe at second when he is not held, against an average battery.
 */
safe: D20Number, 
/**
 * How often a bot has him go, in 1,000 batters that find him on first with second open.
 */
attempts: number, };

export type StoreReason = { "reason": "database_away" }
  | { "reason": "record_not_yet" }
  | { "reason": "record_too_old" }
  | { "reason": "records_busy" }
  | { "reason": "kit_private" }
  | { "reason": "kit_gone" };

export type Substitution = { 
/**
 * The same as `in_id` when a player only changes position.
 */
out_id: LineupId, in_id: LineupId, position: Position, 
/**
 * 0 to 8; null for a pitcher who does not bat.
 */
batting_order: number | null, };

export type SubstitutionReason = { "reason": "change_mid_play" }
  | { "reason": "change_count", "values": { most: number, } }
  | { "reason": "faulty_newcomer", "values": { fault: LineupFault, } }
  | { "reason": "not_in_lineup", "values": { lineup_id: LineupId, } }
  | { "reason": "changed_twice", "values": { name: string, } }
  | { "reason": "already_at_position", "values": { name: string, position: Position, } }
  | { "reason": "already_in_game", "values": { name: string, } }
  | { "reason": "no_reentry", "values": { name: string, } }
  | { "reason": "done_pitching", "values": { name: string, } }
  | { "reason": "pitcher_must_face_a_batter", "values": { name: string, } }
  | { "reason": "done_batting", "values": { name: string, } }
  | { "reason": "misplaced_pinch_hitter" }
  | { "reason": "misplaced_pinch_runner" }
  | { "reason": "no_place_in_order", "values": { name: string, } }
  | { "reason": "dh_moved" }
  | { "reason": "pitcher_must_bat", "values": { name: string, } }
  | { "reason": "dh_must_field" }
  | { "reason": "ratings_fixed", "values": { name: string, } }
  | { "reason": "position_shared", "values": { position: Position, } }
  | { "reason": "position_left_empty", "values": { position: Position, } };

export type TableProgress = { 
/**
 * Null until it is made.
 */
room_id: string | null, players: Array<PlayerId>, is_over: boolean, 
/**
 * Its game's own count, of rounds or the like. Null unless it is running.
 */
turn: number | null, 
/**
 * Those who are not connected to it while it runs.
 */
away: Array<PlayerId>, };

export type TableReason = { "reason": "file_too_big", "values": { bytes: number, } }
  | { "reason": "file_too_big_unpacked", "values": { bytes: number, } }
  | { "reason": "file_too_many_rows", "values": { most: number, } }
  | { "reason": "file_too_many_columns", "values": { most: number, } }
  | { "reason": "file_too_many_cells", "values": { most: number, } }
  | { "reason": "file_empty" }
  | { "reason": "file_damaged" }
  | { "reason": "file_of_other_kind", "values": { kind: OtherFileKind, } }
  | { "reason": "file_not_text", "values": { encoding: string, } }
  | { "reason": "encoding_unknown", "values": { name: Quote, } }
  | { "reason": "workbook_unreadable", "values": { complaint: Quote, } }
  | { "reason": "sheet_missing", "values": { sheets: Quotes, } }
  | { "reason": "cells_spaced" }
  | { "reason": "cells_otherwise_delimited", "values": { delimiter: Delimiter, } }
  | { "reason": "cells_unsplit", "values": { delimiter: Delimiter, } }
  | { "reason": "quote_unclosed", "values": { text: Quote, } }
  | { "reason": "cell_past_header", "values": { text: Quote, columns: number, header_row: number, } }
  | { "reason": "header_not_found" }
  | { "reason": "header_in_doubt", "values": { other_row: number, } }
  | { "reason": "header_of_numbers" }
  | { "reason": "cell_not_a_number", "values": { text: Quote, } }
  | { "reason": "cell_ambiguous", "values": { text: Quote, } }
  | { "reason": "cell_marks_differ", "values": { text: Quote, mark: DecimalMark, other: Quote, other_row: number, } }
  | { "reason": "cell_units_differ", "values": { text: Quote, other: Quote, other_row: number, } };

export type TalkCommand = { "event": "react", reaction: Reaction, }
  | { "event": "chat", text: string, }
  | { "event": "read_chat" };

export type TalkReason = { "reason": "chat_closed" }
  | { "reason": "talking_too_fast", "values": { wait_seconds: number, } }
  | { "reason": "writer_forgotten" };

export type TallyLine = { player_id: PlayerId, 
/**
 * A shared first place is a win.
 */
wins: number, points: number, };

export type TeamBox = { name: string, 
/**
 * Null unless it is a real team.
 */
season: number | null, 
/**
 * The runs of each inning in which the side has come to bat.
 */
innings: Array<number>, runs: number, hits: number, errors: number, left_on_base: number, 
/**
 * Those that it turned in the field.
 */
double_plays: number, triple_plays: number, 
/**
 * Those that it allowed as a team, which can be fewer than its pitchers' sum.
 */
earned_runs: number, 
/**
 * In batting order, each substitute under the man he replaced.
 */
batting: Array<BatterLine>, batting_totals: BattingFigures, 
/**
 * In the order in which they came in.
 */
pitching: Array<PitcherLine>, 
/**
 * From the pitcher to right field.
 */
fielding: Array<FielderLine>, };

export type TeamCards = { 
/**
 * The roster, without the reserves.
 */
ballplayers: Array<Ballplayer>, };

export type TeamDetail = { park: Ballpark, designated_hitter: boolean, extra_inning_runner: boolean, roster: Array<RosterEntry>, 
/**
 * The others who played for it, whom a new game's lineup may also name.
 */
reserves: Array<RosterEntry>, 
/**
 * The usual one, under its own season's rule.
 */
lineup: Array<UsualStart>, lineup_with_dh: Array<UsualStart>, lineup_without_dh: Array<UsualStart>, team_id: number, 
/**
 * Lahman's `teamID`.
 */
code: string | null, name: string, 
/**
 * Null for a saved team.
 */
season: number | null, 
/**
 * Lahman's `franchID`, which a club keeps when it moves. Null for a saved team, as are the next three.
 */
franchise: string | null, 
/**
 * Such as `AL East`, or `NL` before 1969.
 */
division: string | null, 
/**
 * In the real season.
 */
wins: number | null, losses: number | null, 
/**
 * Whether it is the player's own.
 */
own: boolean, };

export type TeamFile = { name?: string, park?: Ballpark, designated_hitter?: boolean, extra_inning_runner?: boolean, players: Array<TeamFilePlayer>, };

export type TeamFileCard = { vs_left: { [key in string]: number }, vs_right: { [key in string]: number }, }
  | { [key in string]: number };

export type TeamFilePlayer = { ballplayer_id?: BallplayerId, lahman_id?: string, season?: number, name?: string, 
/**
 * One or several, his main one first: `SS/2B`.
 */
position?: string, 
/**
 * His place in the batting order, if that is not his place in the list.
 */
order?: number, bats?: Bats, throws?: Handedness, ratings?: EnteredRatings, weak_hitter?: boolean, batting_card?: TeamFileCard, pitching_card?: TeamFileCard, };

export type TeamKeepingReason = { "reason": "team_would_replace", "values": { name: string, } }
  | { "reason": "teams_at_limit", "values": { most: number, } }
  | { "reason": "team_not_kept", "values": { id: number, } };

export type TeamList = { teams: Array<TeamSummary>, 
/**
 * Every season, the latest first.
 */
seasons: Array<number>, };

export type TeamOptions = { 
/**
 * The team's name; a saved team that has it is replaced [default: from the file]
 */
name?: string, 
/**
 * Give a league-average card to each player who has none, so that bots can play the team
 */
average_cards?: boolean, };

export type TeamPage = { 
/**
 * As its manager gave them.
 */
orders: Orders, 
/**
 * With the bot's choices for whatever those leave open.
 */
orders_in_effect: Orders, 
/**
 * Those made by it or to it. Null but for its manager.
 */
offers: Array<Trade> | null, 
/**
 * Your own that were turned down, since you last made one.
 */
declined_offers: Array<Trade> | null, team: number, name: string, 
/**
 * The active ones first.
 */
players: Array<LeaguePlayer>, };

export type TeamReason = { "reason": "team_json_unfit", "values": { complaint: string, line: number, character: number, } }
  | { "reason": "team_header_missing" }
  | { "reason": "team_column_twice", "values": { other: Quote, } }
  | { "reason": "team_too_large", "values": { most: number, } }
  | { "reason": "team_incomplete", "values": { positions: PositionList, } }
  | { "reason": "team_nameless" }
  | { "reason": "team_name_unfit", "values": { name: Quote, most: number, } }
  | { "reason": "ballplayer_nameless" }
  | { "reason": "ballplayer_listed_twice", "values": { name: Quote, } }
  | { "reason": "ballplayer_without_position" }
  | { "reason": "ballplayer_position_unknown", "values": { text: Quote, } }
  | { "reason": "ballplayer_id_unknown", "values": { id: number, } }
  | { "reason": "ballplayer_season_unknown", "values": { lahman_id: Quote, season: number, } }
  | { "reason": "ballplayer_without_season" }
  | { "reason": "ballplayer_rerated" }
  | { "reason": "cell_not_whole", "values": { text: Quote, } }
  | { "reason": "cell_out_of_range", "values": { found: number, least: number, most: number, } }
  | { "reason": "cell_none_of", "values": { text: Quote, choices: string, } }
  | { "reason": "cell_over_top_error", "values": { found: number, most: number, position: Position, } }
  | { "reason": "chances_of_unknown", "values": { name: Quote, result: Quote, known: string, } }
  | { "reason": "chances_out_of_range", "values": { name: Quote, result: Quote, chances: number, } }
  | { "reason": "chances_given_twice", "values": { result: Quote, } }
  | { "reason": "chances_miscounted", "values": { name: Quote, chances: number, } };

export type TeamSummary = { team_id: number, 
/**
 * Lahman's `teamID`.
 */
code: string | null, name: string, 
/**
 * Null for a saved team.
 */
season: number | null, 
/**
 * Lahman's `franchID`, which a club keeps when it moves. Null for a saved team, as are the next three.
 */
franchise: string | null, 
/**
 * Such as `AL East`, or `NL` before 1969.
 */
division: string | null, 
/**
 * In the real season.
 */
wins: number | null, losses: number | null, 
/**
 * Whether it is the player's own.
 */
own: boolean, };

export type TeamTotals = { team: number, 
/**
 * Those that have a box score.
 */
games: number, batting: BattingFigures, pitching: PitchingFigures, fielding: FieldingFigures, };

export type TeamUpload = { 
/**
 * Null after a dry run.
 */
team_id: number | null, 
/**
 * Null for JSON.
 */
reading: FileReading | null, name: string, players: Array<ReportedPlayer>, 
/**
 * The usual one, under the team's own rule.
 */
lineup: Array<ReportedStart>, 
/**
 * Whether every player has a card, as auto mode and AI teams need.
 */
plays_auto: boolean, 
/**
 * Those who had no card, and were given an average one.
 */
given_cards: Array<string>, };

export type TeamView = { team_id: number | null, name: string, code: string | null, season: number | null, 
/**
 * The server reads the cards when this side bats.
 */
auto: boolean, manager: ManagerView, roster: Array<RosterMember>, };

export type TermsRequest = { name?: string | null, auto_mode?: boolean | null, designated_hitter?: boolean | null, assistance?: Assistance | null, weeks?: number | null, games_per_series?: number | null, playoffs?: Array<number> | null, draft?: DraftRequest | null, week_seconds?: number | null, language?: Language | null, rules?: RulesRequest | null, };

export type Through = "week" | "regular_season" | "season";

export type Trade = { offer: number, from: number, to: number, 
/**
 * From the team that offered.
 */
gives: Array<BallplayerId>, gets: Array<BallplayerId>, };

export type Trajectory = "ground" | "line" | "fly" | "pop" | "bunt";

export type UsualStart = { ballplayer_id: BallplayerId, position: Position, };

export type WebhookRequest = { 
/**
 * Null for no news.
 */
url?: string | null, };

export type WeighedMove = { command: BaseballCommand, 
/**
 * The side's chance of winning after it. Null for a substitution, and for a way of setting the
 * field where the server holds no cards.
 */
win: number | null, };

export type WholeCard = { 
/**
 * One for each indicator.
 */
facts: Array<Fact>, name: string, 
/**
 * An emoji, such as a flag, or a chemical symbol.
 */
symbol?: string, };

export type WholeDeck = { cards: Array<WholeCard>, deck_id: DeckId, slug: string, name: string, card_count: number, indicators: Array<IndicatorView>, credit: string, };

export type WinsAndLosses = { wins: number, losses: number, };

export type XCheckDetails = { position: Position, defender_id: LineupId, defender_name: string, defender_range: Range, defender_error_rating: ErrorRating, d20_roll: number, 
/**
 * The total of 3d6.
 */
d6_roll: number, base_result: RangeResult, converted_result: RangeResult, error_result: ErrorResult, final_outcome: Outcome, };
