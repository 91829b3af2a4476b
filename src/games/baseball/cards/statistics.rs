//! A real season's statistics, from which cards are made.
//!
//! Counts are `f64` because they are only ever divided. One that was not kept that year is 0.

use std::borrow::Cow;
use std::ops::AddAssign;

use super::arithmetic::ratio;

/// Declares a line of counts that can be added to another.
macro_rules! counts {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $field:ident),* $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub struct $name {
            $($(#[$doc])* pub $field: f64),*
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                $(self.$field += other.$field;)*
            }
        }
    };
}

counts!(BattingStats {
    games,
    ab,
    r,
    h,
    double,
    triple,
    hr,
    rbi,
    sb,
    cs,
    bb,
    so,
    ibb,
    hbp,
    sh,
    sf,
    gidp
});

counts!(PitchingStats {
    wins,
    losses,
    games,
    starts,
    saves,
    complete_games,
    outs,
    h,
    r,
    er,
    hr,
    bb,
    so,
    ibb,
    hbp,
    wp,
    bk,
    /// Batters faced.
    bfp,
});

counts!(FieldingStats {
    games,
    /// Outs made while he stood there.
    outs,
    po,
    a,
    e,
    pb,
    /// Bases stolen against a catcher.
    sb,
    cs,
});

counts!(Appearances { games, starts, left, center, right, dh });

/// The positions under which fielding is counted: the outfield is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Post {
    Pitcher,
    Catcher,
    First,
    Second,
    Third,
    Short,
    Outfield,
}

impl Post {
    pub const COUNT: usize = 7;
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeasonStats {
    pub year: u16,
    pub teams: Vec<TeamStats>,
    pub players: Vec<PlayerStats>,
    /// The seasons around it, for judging gloves and arms. They have no batting, pitching or names.
    pub neighbours: Vec<SeasonStats>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TeamStats {
    /// Lahman's `teamID`.
    pub code: String,
    pub retro_code: String,
    /// Lahman's `franchID`, which a club keeps when it moves. It may be empty.
    pub franchise: String,
    pub name: String,
    pub league: League,
    pub division: String,
    pub park: String,
    /// Runs in this park, where the average park has 100.
    pub park_factor: f64,
    pub games: f64,
    pub wins: f64,
    pub losses: f64,
    pub runs: f64,
    pub runs_allowed: f64,
    pub double_plays: f64,
}

impl TeamStats {
    /// Such as `AL East`, or `NL` for a league that had no divisions.
    pub fn division_name(&self) -> String {
        let part = match &*self.division {
            "E" => " East",
            "C" => " Central",
            "W" => " West",
            _ => "",
        };
        [self.league.code(), part].concat()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum League {
    American,
    National,
}

impl League {
    pub const BOTH: [Self; 2] = [Self::American, Self::National];

    pub fn code(self) -> &'static str {
        match self {
            Self::American => "AL",
            Self::National => "NL",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerStats {
    pub lahman_id: String,
    pub retro_id: String,
    pub first_name: String,
    pub last_name: String,
    pub bats: Handedness,
    pub throws: Handedness,
    pub won_gold_glove: bool,
    /// One for each team that he played for.
    pub stints: Vec<Stint>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Handedness {
    Left,
    #[default]
    Right,
    Both,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stint {
    /// An index into [`SeasonStats::teams`].
    pub team: usize,
    /// Its place among his season's stints, from 1; 0 if that is not known.
    pub order: u16,
    pub batting: BattingStats,
    pub pitching: PitchingStats,
    /// Indexed by [`Post`].
    pub fielding: [FieldingStats; Post::COUNT],
    /// The outfield again, from left to right, in the seasons that tell them apart.
    pub outfield: [FieldingStats; 3],
    pub appearances: Appearances,
}

impl SeasonStats {
    /// Older editions of Lahman lack batters' strikeouts before 1913. In a league that lacks them,
    /// every batter is given the rate that its pitchers had.
    pub(super) fn with_strikeouts(&self) -> Cow<'_, Self> {
        let mut stats = Cow::Borrowed(self);
        for league in League::BOTH {
            let is_in_it = |stint: &Stint| self.teams[stint.team].league == league;
            let stints = self.players.iter().flat_map(|player| &player.stints);
            let all = Stint::total(stints.filter(|stint| is_in_it(stint)));
            if all.batting.so < all.pitching.so / 2.0 {
                let rate = ratio(all.pitching.so, all.batting.ab);
                let stints =
                    stats.to_mut().players.iter_mut().flat_map(|player| &mut player.stints);
                for stint in stints.filter(|stint| is_in_it(stint)) {
                    stint.batting.so = rate * stint.batting.ab;
                }
            }
        }
        stats
    }
}

impl PlayerStats {
    pub fn name(&self) -> String {
        format!("{} {}", self.first_name, self.last_name).trim().into()
    }
}

impl Stint {
    /// Several stints as one, whose `team` means nothing.
    pub fn total<'a>(stints: impl IntoIterator<Item = &'a Stint>) -> Stint {
        let mut total = Stint::default();
        stints.into_iter().for_each(|stint| total.add(stint));
        total
    }

    pub fn add(&mut self, other: &Stint) {
        self.batting += other.batting;
        self.pitching += other.pitching;
        self.appearances += other.appearances;
        let sums = self.fielding.iter_mut().chain(&mut self.outfield);
        for (sum, line) in sums.zip(other.fielding.iter().chain(&other.outfield)) {
            *sum += *line;
        }
    }

    /// Lahman lacks the appearances of a few players who did nothing but bat.
    pub fn games_as_dh(&self) -> f64 {
        if self.appearances.games > 0.0 { self.appearances.dh } else { self.batting.pa() / 4.2 }
    }

    pub fn games(&self) -> f64 {
        self.appearances.games.max(self.batting.games).max(self.pitching.games)
    }

    pub fn errors(&self) -> f64 {
        self.fielding.iter().map(|line| line.e).sum()
    }

    pub fn at(&self, post: Post) -> &FieldingStats {
        &self.fielding[post as usize]
    }
}

impl BattingStats {
    pub fn pa(&self) -> f64 {
        self.ab + self.bb + self.hbp + self.sh + self.sf
    }

    pub fn average(&self) -> f64 {
        ratio(self.h, self.ab)
    }

    pub fn on_base(&self) -> f64 {
        ratio(self.h + self.bb + self.hbp, self.pa() - self.sh)
    }

    pub fn slugging(&self) -> f64 {
        ratio(self.h + self.double + 2.0 * self.triple + 3.0 * self.hr, self.ab)
    }

    pub fn singles(&self) -> f64 {
        self.h - self.double - self.triple - self.hr
    }

    /// About how often he stood on first.
    pub fn times_on_first(&self) -> f64 {
        self.singles() + self.bb + self.hbp
    }
}

impl PitchingStats {
    /// Batters faced, estimated where they were not counted.
    pub fn batters(&self) -> f64 {
        if self.bfp > 0.0 { self.bfp } else { self.outs + self.h + self.bb + self.hbp }
    }

    pub fn relief_games(&self) -> f64 {
        (self.games - self.starts).max(0.0)
    }
}
