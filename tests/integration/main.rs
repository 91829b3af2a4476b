//! The real binary over real sockets. It is one crate, so that it links once.

mod any_game;
mod bad_input;
mod baseball_routes;
mod bench;
mod cards;
mod crashes;
mod databases;
mod deploy;
mod fair_play;
mod http_manners;
mod kits;
mod leagues;
mod limits;
mod lobby;
mod monitoring;
mod operators;
mod parties;
mod production;
mod seasons;
mod socket_io;
mod startup;
mod stored_games;
mod support;
mod upgrades;
mod uploads;
