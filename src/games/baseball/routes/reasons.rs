//! Why baseball's routes refuse.

use crate::games::baseball::rules::terms::Side;
use crate::rules::reasons;

reasons! {
    pub enum BallgameRequestReason {
        UnfitTeamName { side: Side, most: usize } => InvalidRequest,
            "{side}_name: a name takes 1 to {most} characters, and no control characters.";
        UnknownEntrant { side: Side, team_id: i64 }
            => InvalidRequest, "{side}_team_id: there is no team {team_id}.";
        UnknownTeam { team_id: i64 } => NotFound, "There is no team {team_id}.";
        UnknownStarter { side: Side } => InvalidRequest, "{side}_starter_id: that is not one of the team's pitchers, or there is no lineup for him.";
        ChoicesNotYet => WrongPhase, "Choices are reviewed once the game is over.";
        ChoicesUnderOtherRules => NotFound, "This game was played under earlier rules, so its choices cannot be weighed.";
        NothingToExport => WrongPhase, "The game has not begun: there is nothing to export.";
    }
}

reasons! {
    pub enum TeamKeepingReason {
        TeamWouldReplace { name: String } => InvalidRequest, "You already have a team {name:?}.";
        TeamsAtLimit { most: usize }
            => InvalidRequest, "A player keeps at most {most} teams. Delete one first.";
        TeamNotKept { id: i64 } => NotFound, "You have no team {id}.";
    }
}
