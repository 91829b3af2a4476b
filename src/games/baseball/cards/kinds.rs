//! Which kinds of hit and out a card's rates become. They decide double plays and how runners move.

use super::advancement::{Advancement, Setting};
use super::arithmetic::{ratio, shrunk};
use super::ballpark::{PARK_HOMERUNS, PARK_SINGLES};
use super::chances::{CHANCES, Chances, X_CHANCES};
use super::rates::Rates;
use super::running::caught_stealing;
use super::statistics::{BattingStats, League, Post};
use super::survey::{LeagueTotals, Player, Survey};
use crate::games::baseball::rules::terms::{Outcome, Position};

/// Of a pitcher's 30 X-chances with average fielders: outs on the ground, and in the air.
const X_GROUND_OUTS: f64 = 16.6;
const X_AIR_OUTS: f64 = 6.9;

pub struct Style<'a> {
    survey: &'a Survey<'a>,
    leagues: [Mix; 2],
    advancement: Advancement,
}

/// How a card's outs in play divide.
#[derive(Clone, Copy)]
struct Mix {
    /// The share on the ground.
    ground: f64,
    /// The share that are `groundball_a`.
    double_play: f64,
}

impl<'a> Style<'a> {
    pub fn of(survey: &'a Survey<'a>) -> Self {
        Self {
            survey,
            advancement: Advancement::of(survey),
            leagues: League::BOTH.map(|league| Mix::of(survey.league(league))),
        }
    }

    /// He hits into double plays as often as he did, where they were counted.
    pub fn batter(&self, player: &Player, rates: Rates) -> Chances {
        let (his, all) = (&player.total.batting, &self.survey.league(player.league).all.batting);
        let usual = ratio(all.gidp, outs_in_play(all));
        let mut mix = self.leagues[player.league as usize];
        if usual > 0.0 {
            let proneness = shrunk(his.gidp, outs_in_play(his), usual, 300.0) / usual;
            mix.double_play *= (2.0 * proneness - 1.0).max(0.0);
        }
        mix.chances(rates, self.advancement.batting(player.team), false)
    }

    pub fn pitcher(&self, player: &Player, rates: Rates) -> Chances {
        self.leagues[player.league as usize].chances(
            rates,
            self.advancement.pitching(player.team),
            true,
        )
    }
}

impl Mix {
    fn of(league: &LeagueTotals) -> Self {
        let batting = &league.all.batting;
        let turns = batting.pa() - batting.sh;
        let in_play = ratio(outs_in_play(batting), turns);
        let x_check = |chances: f64| chances / (2.0 * CHANCES);
        let on_cards = in_play - x_check(X_GROUND_OUTS + X_AIR_OUTS);

        let infield = [Post::Pitcher, Post::First, Post::Second, Post::Third, Post::Short];
        let assists: f64 = infield.iter().map(|&post| league.all.at(post).a).sum();
        let ground = 1.16 * ratio(assists - league.double_plays - batting.sh, turns);

        let reached = batting.times_on_first() + 0.5 * league.all.errors();
        let men_on_first =
            reached - batting.sb - caught_stealing(batting, batting) - 1.5 * batting.sh;
        let turned = ratio(league.double_plays, 0.735 * men_on_first);
        Self {
            ground: ((ground - x_check(X_GROUND_OUTS)) / on_cards).clamp(0.25, 0.6),
            double_play: ((turned - 0.049) / on_cards).clamp(0.02, 0.4),
        }
    }

    fn chances(self, rates: Rates, advancement: Setting, is_pitchers: bool) -> Chances {
        let of = rates * CHANCES;
        let room = CHANCES - of.total() - if is_pitchers { X_CHANCES } else { 0.0 };
        // A ballpark chance is half a hit and half an out.
        let in_park = |hits: f64, share: f64, outs: f64| {
            (2.0 * share * hits).round().min((2.0 * hits.min(outs)).floor()).max(0.0)
        };
        let park_homeruns = in_park(of.homerun, PARK_HOMERUNS, room);
        let park_singles = in_park(of.single, PARK_SINGLES, room - park_homeruns / 2.0);
        let singles = of.single - park_singles / 2.0;
        let outs = (room - (park_homeruns + park_singles) / 2.0).max(0.0);

        let double_plays = outs * self.double_play.min(0.6);
        let grounders = (outs * self.ground - double_plays).max(0.0);
        let in_the_air = outs - grounders - double_plays;
        // The middle shares give runners the rates of a real modern season.
        let single_2 = advancement.between([0.0, 0.0, 0.185, 0.37, 0.9]);
        let single_1 = advancement.between([0.9, 0.0, 0.0, 0.0, 0.0]);
        let double_3 = advancement.between([0.0, 0.0, 0.2, 0.4, 0.9]);
        let double_2 = advancement.between([0.9, 0.6, 0.36, 0.12, 0.0]);
        let force = advancement.between([1.0, 0.9, 0.6, 0.3, 0.1]);
        let fly_a = advancement.between([0.0, 0.0, 0.02, 0.04, 0.4]);
        let fly_c = advancement.between([0.5, 0.32, 0.1, 0.0, 0.0]);
        let fly_bq = 0.12;
        let flies = in_the_air * 0.58;
        let chances = |outcome| match outcome {
            Outcome::Homerun => of.homerun - park_homeruns / 2.0,
            Outcome::BallparkHomerun => park_homeruns,
            Outcome::BallparkSingle => park_singles,
            Outcome::Triple => of.triple,
            Outcome::Double3 => of.double * double_3,
            Outcome::DoubleUncapped => of.double * (1.0 - double_3 - double_2),
            Outcome::Double2 => of.double * double_2,
            Outcome::Single2 => singles * single_2,
            Outcome::SingleUncapped => singles * (1.0 - single_2 - single_1),
            Outcome::Single1 => singles * single_1,
            Outcome::Walk => of.walk,
            Outcome::HitByPitch => of.hit_by_pitch,
            Outcome::Strikeout => of.strikeout,
            Outcome::GroundballA => double_plays,
            Outcome::GroundballB => grounders * force,
            Outcome::GroundballC => grounders * (1.0 - force),
            Outcome::FlyoutA => flies * fly_a,
            Outcome::FlyoutB => flies * (1.0 - fly_a - fly_bq - fly_c),
            Outcome::FlyoutBq => flies * fly_bq,
            Outcome::FlyoutC => flies * fly_c,
            Outcome::Lineout => in_the_air * 0.22,
            Outcome::LineoutMax => in_the_air * 0.02,
            Outcome::Popout => in_the_air * 0.18,
            _ => 0.0,
        };
        let x_checks = |at: Position| if is_pitchers { at.x_chances().into() } else { 0.0 };
        Chances::new(chances, x_checks)
    }
}

fn outs_in_play(line: &BattingStats) -> f64 {
    (line.ab + line.sf - line.h - line.so).max(0.0)
}
