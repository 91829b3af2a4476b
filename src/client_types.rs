//! Keeps `web/wire.ts`, the web client's view of the protocol, equal to the Rust types.

use std::any::{TypeId, type_name};
use std::collections::{BTreeMap, HashSet};
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::games::{self, baseball, strategic};
use crate::{http, import, limiter, room, session, store};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/wire.ts");
const REFRESH: &str = "UPDATE_TYPES=1 cargo test --lib client_types";

/// Every message and HTTP body that the client uses. The types inside them follow by themselves.
fn declare_roots(types: &mut Declarations) {
    types.visit::<games::Refusal>();
    types.visit::<games::Countdown>();
    types.visit::<room::Notice>();
    types.visit::<room::RoomReason>();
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
    types.visit::<games::pseudo::PseudoReason>();
    types.visit::<games::Person>();
    types.visit::<http::DeckList>();
    types.visit::<import::table::FileOptions>();
    types.visit::<import::deck::DeckOptions>();
    types.visit::<import::team::TeamFile>();
    types.visit::<http::DeckUpload>();
    types.visit::<http::baseball::TeamUpload>();
    types.visit::<http::FileRefusal>();
    types.visit::<http::KeepingReason>();
    types.visit::<import::table::TableReason>();
    types.visit::<import::deck::DeckReason>();
    types.visit::<import::team::TeamReason>();
    types.visit::<import::team::TeamOptions>();
    types.visit::<http::CreateCardRoom>();
    types.visit::<http::CardRoom>();
    types.visit::<http::CardRoomReason>();
    types.visit::<strategic::CardSeatingReason>();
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
    types.visit::<http::baseball::BallgameRequestReason>();
    types.visit::<http::baseball::TeamList>();
    types.visit::<http::baseball::TeamDetail>();
    types.visit::<http::baseball::GameRequest>();
    types.visit::<http::baseball::GameCreated>();
    types.visit::<http::baseball::Plays>();
    types.visit::<baseball::scorebook::BoxScore>();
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
