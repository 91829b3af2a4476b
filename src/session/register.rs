//! Every open session, so that a server that is stopping, or cut off, can send its clients elsewhere.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use actix::{Message, WeakRecipient};
use tokio::sync::Notify;

#[derive(Message)]
#[rtype(result = "()")]
pub struct SendOff;

#[derive(Clone, Default)]
pub struct Register(Arc<Shared>);

#[derive(Default)]
struct Shared {
    book: Mutex<Book>,
    emptied: Notify,
}

#[derive(Default)]
struct Book {
    sessions: HashMap<u64, WeakRecipient<SendOff>>,
    entries_made: u64,
    is_closed: bool,
}

/// Dropping it strikes its session off.
pub(super) struct Entry(Register, u64);

impl Register {
    pub(super) fn enter(&self, session: WeakRecipient<SendOff>) -> Entry {
        let mut book = self.book();
        if book.is_closed {
            send_off(&session);
        }
        book.entries_made += 1;
        let number = book.entries_made;
        book.sessions.insert(number, session);
        Entry(self.clone(), number)
    }

    pub fn send_all_off(&self) {
        self.book().sessions.values().for_each(send_off);
    }

    /// Sends off every session, and any that comes later. Ends when all have gone.
    pub async fn close(&self) {
        let emptied = self.0.emptied.notified();
        let is_empty = {
            let mut book = self.book();
            book.is_closed = true;
            book.sessions.values().for_each(send_off);
            book.sessions.is_empty()
        };
        if !is_empty {
            emptied.await;
        }
    }

    fn book(&self) -> MutexGuard<'_, Book> {
        self.0.book.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn send_off(session: &WeakRecipient<SendOff>) {
    session.upgrade().inspect(|session| session.do_send(SendOff));
}

impl Drop for Entry {
    fn drop(&mut self) {
        let mut book = self.0.book();
        book.sessions.remove(&self.1);
        if book.is_closed && book.sessions.is_empty() {
            self.0.0.emptied.notify_waiters();
        }
    }
}
