//! Why a league refuses something.

use super::numbers::{GameNumber, TeamNumber};
use crate::games::baseball::rules::terms::Position;
use crate::rules::reasons;

reasons! {
    pub enum LeagueReason {
        NoSuchLeague => NotFound, "There is no such league. It may have been deleted.";
        TooManyLeagues { most: u32 } => InvalidRequest, "A player may be in {most} leagues at most. Delete or leave one first.";
        UnfitLeagueName { most: usize } => InvalidRequest, "A league's, a team's or a division's name takes 1 to {most} characters, and no control characters.";
        TermOutOfRange { field: String, least: f64, most: f64 } => InvalidRequest, "{field} must be from {least} to {most}.";
        SeasonTooLong { most: usize, most_a_team: u16 } => InvalidRequest, "A season has {most} games at most, and {most_a_team} for a team.";
        TooManyPlayoffTeams { rounds: usize, needed: u32, teams: usize } => InvalidRequest, "{rounds} rounds of playoffs need {needed} teams, and there are {teams}.";
        UnfitSeriesLength => InvalidRequest, "A playoff series is the best of 1, 3, 5, 7 or 9.";
        NoBotsOnPaper => InvalidRequest, "No bot plays from paper cards. The managers play the game, or the commissioner enters its result.";
        UnknownLeagueTeam { team_id: i64 } => InvalidRequest, "There is no team {team_id}.";
        TeamNeedsPlayers { name: String } => InvalidRequest, "{name} has no players: give a team_id, or hold a draft.";
        DraftedTeamsAreNamed => InvalidRequest, "In a league with a draft, each team has a name and no team_id.";
        TeamListedTwice { name: String } => InvalidRequest, "{name} is in the league twice.";
        TeamCannotField { name: String } => InvalidRequest, "{name} has too few players of its own for a lineup. A ballplayer is on one team at most.";
        LeaguePlayerWithoutCard { name: String } => InvalidRequest, "{name} has no card, so his team can play only in an sba league.";
        NoDraftSeason { season: u16 } => InvalidRequest, "There is no season {season} to draft from.";
        DraftSeasonFixed => InvalidRequest, "Whether there is a draft, and its season, cannot be changed.";
        TooFewToDraft { needed: usize, players: usize } => InvalidRequest, "The draft needs {needed} players, and the season has {players}. Have fewer teams or rounds.";
        TooFewAtPosition { position: Position } => InvalidRequest, "The season has too few players at {position} for so many teams.";
        RosterTooLargeForRules { name: String } => InvalidRequest, "{name} has more players than those rules allow.";

        CommissionerOnly => NotAllowed, "Only the commissioner can do that.";
        ManagersOnly => NotAllowed, "Only the manager of a team in it can do that.";
        UnknownLeagueInvite => BadToken, "That invite is not this league's, or has been replaced.";
        TeamTaken { name: String } => NotAllowed, "{name} has a manager already.";
        AlreadyAManager { name: String } => NotAllowed, "You manage {name} in this league already.";
        NoSuchTeamNumber { team: TeamNumber } => InvalidRequest, "The league has no team {team}.";
        TeamHasNoManager { name: String } => IllegalMove, "{name} has no manager.";
        LeagueClosed => WrongPhase, "The league is closed.";
        LeagueStarted => WrongPhase, "The league has started already.";
        LeagueNotInSeason => WrongPhase, "The league's season has not started, or is over.";
        LeagueNotFinished => WrongPhase, "The next season can start once this one has its champion.";
        NoAdvanceTarget => InvalidRequest, "Say how far to play: through week, regular_season or season, or before a game's number.";
        NotInLeague => InvalidRequest, "That ballplayer is not in this league.";
        TooManyReratings { most: usize } => IllegalMove, "A league keeps {most} changes of rating at most.";
        NotHisPosition { name: String, position: Position } => IllegalMove, "{name} does not play {position}.";
        ReratedOverTop { position: Position, top: i32 } => IllegalMove, "The top error rating at {position} is {top}.";

        NotDrafting => WrongPhase, "The draft is not under way.";
        DraftIsPaused => WrongPhase, "The draft is paused.";
        NotYourPick { name: String } => NotAllowed, "It is the turn of {name} to pick.";
        PickMovedOn { pick: usize } => Stale, "The draft has moved on: pick {pick} is next.";
        PlayerTaken { name: String } => IllegalMove, "{name} is on a team already.";
        PickLeavesTeamShort { name: String } => IllegalMove, "Picking {name} would leave a team unable to field a legal roster.";
        QueueTooLong { most: usize } => InvalidRequest, "A queue holds {most} players at most.";

        NoSuchGameNumber { number: GameNumber } => InvalidRequest, "The league has no game {number}.";
        GameHasResult { number: GameNumber } => WrongPhase, "Game {number} has its result.";
        GameHasNoResult { number: GameNumber } => WrongPhase, "Game {number} has no result.";
        GameNotNext { number: GameNumber } => WrongPhase, "Game {number} is not the next one of both its teams.";
        BotsArePlayingIt { number: GameNumber } => WrongPhase, "The bots are playing game {number}.";
        ResultChanged => Stale, "That game's result has just changed. Look at it again.";
        UnfitScore => InvalidRequest, "A score is two different numbers of runs, up to 999.";
        LaterGamesDependOnIt => WrongPhase, "Later playoff games depend on who won that one. Its score can be amended, with the same winner.";

        NotOnTheTeam { name: String, team: String } => IllegalMove, "{name} is not on {team}.";
        NamedTwice { name: String } => InvalidRequest, "{name} is named twice.";
        UnfitOrdersLineup { batters: usize } => InvalidRequest, "A lineup has {batters} batters, one at each position but pitcher.";
        NotAPitcher { name: String } => InvalidRequest, "{name} is not a pitcher.";
        WrongActiveCount { count: usize } => InvalidRequest, "The team must have {count} active players.";
        RosterLeftShort { name: String } => IllegalMove, "That would leave {name} without a man for each position, or with too few pitchers.";
        RosterWouldBeFull { name: String, most: usize } => IllegalMove, "That would give {name} more than {most} players.";
        TradingIsClosed => WrongPhase, "Trades and signings are not open.";
        UnfitTrade { most: usize } => InvalidRequest, "A trade is with another team, and moves 1 to {most} players.";
        TooManyOffers { most: usize } => IllegalMove, "A team may have {most} offers open at most.";
        NoSuchOffer => NotFound, "That offer is no longer open, or is not yours to accept.";
        BotDeclines { name: String } => IllegalMove, "{name} declines: the trade would weaken it.";
        TradeNotReversible => WrongPhase, "A trade can be reversed once, and only until either team plays, or moves one of its players.";
        InjuriesNotReported => NotAllowed, "Injuries are reported only in a manual league that has them.";

        WebhookNotAllowed { hosts: String } => InvalidRequest, "A webhook must be an https:// address at one of: {hosts}.";
    }
}
