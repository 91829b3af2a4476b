//! The rules, tried through the same commands that a room sends.

mod assistance;
mod audit;
mod bots;
mod charts;
mod earned_runs;
mod fuzz;
mod league_play;
mod lineups;
mod managing;
mod modes;
mod outcomes;
mod pace;
mod paper_cards;
mod reported_plays;
mod retrosheet;
mod rulebook;
mod sandlot;
mod scorebook;
mod scoring;
mod series;
mod substitutions;
mod teams;
mod undo;
mod whole_games;
mod x_check;

use serde_json::json;

use super::setup::{Ruleset, Settings};
use super::team::LineupId;
use super::terms::Position::*;
use super::terms::Side::{Away, Home};
use super::terms::{Base, BySide, Half, Outcome, Position, Side};
use super::wire::{Command, Credit, Decision, Play};
use crate::rules::{Code, Game, Status};
use sandlot::{Sandlot, finals, says};
use teams::{BENCH, BULLPEN, STARTER, away, home};
