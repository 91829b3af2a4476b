//! The wire between a node and PostgreSQL, which a test can cut, black-hole, or stop at a step.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, Weak};
use std::thread;

use super::eventually;

const LOOPBACK: &str = "127.0.0.1";
/// Every step's JSON has this key, which tells its commit from a lease's.
const A_STEP: &[u8] = br#""at_ms":"#;
/// PostgreSQL's `ReadyForQuery` message, when no transaction is open any more.
const TRANSACTION_OVER: &[u8] = b"Z\0\0\0\x05I";

pub struct Proxy {
    pub port: u16,
    wire: Arc<Wire>,
}

/// Where the next commit of a step is stopped.
#[derive(Clone, Copy, PartialEq)]
pub enum Trap {
    /// The node has sent the step, and PostgreSQL does not get it.
    BeforeCommit,
    /// PostgreSQL has committed, and the node does not get the answer.
    BeforeAnswer,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Condition {
    #[default]
    Sound,
    Trapped(Trap),
    BlackHole,
    Cut,
    Removed,
}

#[derive(Default)]
struct Wire {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    condition: Condition,
    links: Vec<Weak<Link>>,
}

struct Link {
    node: TcpStream,
    database: TcpStream,
    is_committing_step: AtomicBool,
}

impl Proxy {
    /// To a port on loopback.
    pub fn to(target: u16) -> Self {
        let listener = TcpListener::bind((LOOPBACK, 0)).unwrap();
        let proxy = Self { port: listener.local_addr().unwrap().port(), wire: Arc::default() };
        let wire = proxy.wire.clone();
        thread::spawn(move || {
            for node in listener.incoming().flatten() {
                let mut state = wire.state();
                match state.condition {
                    Condition::Removed => return,
                    Condition::Cut => {}
                    _ => state.links.extend(wire.connect(node, target)),
                }
            }
        });
        proxy
    }

    /// Closes every connection, and each new one at once.
    pub fn cut(&self) {
        self.wire.set(Condition::Cut);
    }

    /// Closes nothing and carries nothing. As with TCP, what was sent arrives once it is mended.
    pub fn black_hole(&self) {
        self.wire.set(Condition::BlackHole);
    }

    pub fn mend(&self) {
        self.wire.set(Condition::Sound);
    }

    /// Returns when a step that `provoke` leads to has sprung the trap, which leaves a black hole.
    pub fn catch_a_step(&self, trap: Trap, provoke: impl FnOnce()) {
        self.wire.set(Condition::Trapped(trap));
        provoke();
        let has_sprung = || self.wire.state().condition == Condition::BlackHole;
        eventually("a step is committed through the proxy", || has_sprung().then_some(()));
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.wire.set(Condition::Removed);
        // Wakes the listener.
        TcpStream::connect((LOOPBACK, self.port)).ok();
    }
}

impl Wire {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    fn set(&self, condition: Condition) {
        let mut state = self.state();
        state.condition = condition;
        if matches!(condition, Condition::Cut | Condition::Removed) {
            state.links.drain(..).filter_map(|link| link.upgrade()).for_each(|link| link.close());
        }
        self.changed.notify_all();
    }

    fn connect(self: &Arc<Self>, node: TcpStream, target: u16) -> Option<Weak<Link>> {
        let database = TcpStream::connect((LOOPBACK, target)).ok()?;
        node.set_nodelay(true).and(database.set_nodelay(true)).ok()?;
        let link = Arc::new(Link { node, database, is_committing_step: false.into() });
        for carry in [Link::carry_queries, Link::carry_answers] {
            let (link, wire) = (link.clone(), self.clone());
            thread::spawn(move || carry(&link, &wire));
        }
        Some(Arc::downgrade(&link))
    }

    /// Waits out a black hole. Bytes that are `bait` for the trap that is set make one.
    fn pass(&self, bait: Option<Trap>) {
        let mut state = self.state();
        if bait.is_some_and(|trap| state.condition == Condition::Trapped(trap)) {
            state.condition = Condition::BlackHole;
        }
        drop(self.changed.wait_while(state, |state| state.condition == Condition::BlackHole));
    }
}

impl Link {
    fn carry_queries(&self, wire: &Wire) {
        self.carry(&self.node, &self.database, wire, |bytes| {
            let is_trapped = matches!(wire.state().condition, Condition::Trapped(_));
            let is_step = is_trapped && contains(bytes, A_STEP);
            self.is_committing_step.fetch_or(is_step, SeqCst);
            is_step.then_some(Trap::BeforeCommit)
        });
    }

    fn carry_answers(&self, wire: &Wire) {
        self.carry(&self.database, &self.node, wire, |bytes| {
            let is_over = bytes.ends_with(TRANSACTION_OVER);
            (is_over && self.is_committing_step.swap(false, SeqCst)).then_some(Trap::BeforeAnswer)
        });
    }

    fn carry(
        &self,
        mut from: &TcpStream,
        mut to: &TcpStream,
        wire: &Wire,
        bait_in: impl Fn(&[u8]) -> Option<Trap>,
    ) {
        let mut buffer = vec![0; 1 << 16];
        loop {
            let length = from.read(&mut buffer).unwrap_or(0);
            // The news that one end has closed does not cross a black hole either.
            wire.pass(bait_in(&buffer[..length]));
            if length == 0 || to.write_all(&buffer[..length]).is_err() {
                return self.close();
            }
        }
    }

    fn close(&self) {
        self.node.shutdown(Shutdown::Both).ok();
        self.database.shutdown(Shutdown::Both).ok();
    }
}

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}
