//! Keeps `web/wire.ts`, the web client's view of the protocol, equal to the Rust types.

use std::any::{TypeId, type_name};
use std::collections::{BTreeMap, HashSet};
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::games::baseball::{league, rules as baseball};
use crate::games::strategic::rules as strategic;
use crate::{games, http, limiter, party, room, rules, session, sheets, store};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/wire.ts");
const REFRESH: &str = "UPDATE_TYPES=1 cargo test --lib client_types";

/// Every message and HTTP body that the client uses. The types inside them follow by themselves.
fn declare_roots(types: &mut Declarations) {
    types.visit::<rules::Refusal>();
    types.visit::<rules::Countdown>();
    types.visit::<room::Notice>();
    types.visit::<room::RoomReason>();
    types.visit::<room::TalkCommand>();
    types.visit::<room::TalkReason>();
    types.visit::<rules::pseudo::LineReason>();
    types.visit::<room::OutageReason>();
    types.visit::<store::StoreReason>();
    types.visit::<limiter::LimitReason>();
    types.visit::<session::SessionReason>();
    types.visit::<http::RequestReason>();
    types.visit::<http::About>();
    types.visit::<http::RoomList>();
    types.visit::<http::RoomDetail>();
    types.visit::<http::NodeList>();
    types.visit::<http::PlayerRequest>();
    types.visit::<http::NewPlayer>();
    types.visit::<http::Leaderboard>();
    types.visit::<http::Me>();
    types.visit::<http::DeviceLink>();
    types.visit::<http::FollowLink>();
    types.visit::<http::FoundRoom>();
    types.visit::<http::GamesToWatch>();
    types.visit::<http::LobbyReason>();
    types.visit::<http::OperatorReason>();
    types.visit::<rules::pseudo::PseudoReason>();
    types.visit::<rules::Person>();
    types.visit::<games::strategic::routes::decks::DeckList>();
    types.visit::<sheets::table::FileOptions>();
    types.visit::<games::strategic::decks::import::DeckOptions>();
    types.visit::<games::baseball::import::team::TeamFile>();
    types.visit::<games::strategic::routes::decks::DeckUpload>();
    types.visit::<games::baseball::routes::TeamUpload>();
    types.visit::<games::baseball::routes::TeamCards>();
    types.visit::<games::baseball::routes::FranchiseList>();
    types.visit::<games::baseball::routes::Choices>();
    types.visit::<baseball::ReportReason>();
    types.visit::<http::file_refusal::FileRefusal>();
    types.visit::<games::strategic::routes::decks::DeckKeepingReason>();
    types.visit::<games::baseball::routes::TeamKeepingReason>();
    types.visit::<http::GameTypes>();
    types.visit::<sheets::table::TableReason>();
    types.visit::<games::strategic::decks::import::DeckReason>();
    types.visit::<games::baseball::import::team::TeamReason>();
    types.visit::<games::baseball::import::team::TeamOptions>();
    types.visit::<games::strategic::new_room::CreateCardRoom>();
    types.visit::<games::strategic::new_room::CardRoom>();
    types.visit::<games::strategic::new_room::CardRoomReason>();
    types.visit::<games::strategic::routes::daily::DailyDeal>();
    types.visit::<games::strategic::routes::challenges::ChallengeRequest>();
    types.visit::<games::strategic::routes::challenges::ChallengeView>();
    types.visit::<games::strategic::challenges::ChallengeReason>();
    types.visit::<games::strategic::routes::hands::HandsReason>();
    types.visit::<strategic::RankedHands>();
    types.visit::<strategic::CardSeatingReason>();
    types.visit::<strategic::WholeDeck>();
    types.visit::<party::routes::PartyRequest>();
    types.visit::<party::routes::PartyMade>();
    types.visit::<party::routes::PartyProgress>();
    types.visit::<party::Report>();
    types.visit::<party::rules::Command>();
    types.visit::<party::rules::PartyEvent>();
    types.visit::<party::rules::PartyReason>();
    types.visit::<strategic::Command>();
    types.visit::<strategic::Event>();
    types.visit::<strategic::CardMoveReason>();
    types.visit::<baseball::BallgameTurnReason>();
    types.visit::<baseball::wire::Command>();
    types.visit::<baseball::wire::Event>();
    types.visit::<baseball::team::Ballplayer>();
    types.visit::<baseball::refusals::LineupReason>();
    types.visit::<baseball::refusals::SubstitutionReason>();
    types.visit::<baseball::refusals::ProposalReason>();
    types.visit::<games::baseball::routes::BallgameRequestReason>();
    types.visit::<games::baseball::routes::TeamList>();
    types.visit::<games::baseball::routes::TeamDetail>();
    types.visit::<games::baseball::routes::GameRequest>();
    types.visit::<games::baseball::routes::GameCreated>();
    types.visit::<games::baseball::routes::Plays>();
    types.visit::<baseball::scorebook::BoxScore>();
    types.visit::<league::rules::LeagueReason>();
    types.visit::<league::rules::Act>();
    types.visit::<league::routes::LeagueRequest>();
    types.visit::<league::routes::LeagueCreated>();
    types.visit::<league::routes::Acted>();
    types.visit::<league::routes::JoinRequest>();
    types.visit::<league::routes::WebhookRequest>();
    types.visit::<league::routes::LeagueList>();
    types.visit::<league::routes::LeagueLog>();
    types.visit::<league::rules::statistics::LeagueStatistics>();
    types.visit::<league::rules::views::LeagueView>();
    types.visit::<league::rules::views::Schedule>();
    types.visit::<league::rules::views::Standings>();
    types.visit::<league::rules::views::Rosters>();
    types.visit::<league::rules::views::DraftBoard>();
    types.visit::<league::rules::views::TeamPage>();
    types.visit::<league::rules::views::LeaguePlayers>();
    types.visit::<league::rules::views::PlayerPage>();
}

struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        // Numbers, lists and the like have no path, and need no declaration.
        if T::output_path().is_some() {
            let (name, declaration) = (T::ident(&self.config), T::decl(&self.config));
            let known = self.by_name.entry(name.clone()).or_insert_with(|| declaration.clone());
            assert!(
                *known == declaration,
                "Two types are called {name}: give {} a `serde(rename)`.",
                type_name::<T>()
            );
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

fn typescript() -> String {
    let mut types = Declarations {
        config: Config::new().with_large_int("number"),
        seen: HashSet::new(),
        by_name: BTreeMap::new(),
    };
    declare_roots(&mut types);
    let mut text = format!("// Generated from the Rust types by: {REFRESH}\n");
    for declaration in types.by_name.values() {
        // A line to each message keeps the file's diffs readable.
        text += &format!("\nexport {}\n", declaration.replace(" | {", "\n  | {"));
    }
    text
}

#[test]
fn the_web_clients_types_are_the_servers() {
    let current = typescript();
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(FILE, &current).unwrap();
    }
    let committed = fs::read_to_string(FILE).unwrap();
    assert!(committed.lines().eq(current.lines()), "web/wire.ts is stale. Refresh it: {REFRESH}");
}

/// A page words a reason by its name alone.
#[test]
fn no_two_reasons_share_a_name() {
    let types = typescript();
    let names = types.split(r#""reason": ""#).skip(1).filter_map(|rest| rest.split('"').next());
    let mut seen = HashSet::new();
    let repeated = Vec::from_iter(names.filter(|&name| !seen.insert(name)));
    assert!(repeated.is_empty() && !seen.is_empty(), "{repeated:?}");
}
