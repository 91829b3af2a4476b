//! Serves a reaction, a line of chat, or a request for the chat so far.

use super::faults::Fault;
use super::live::Live;
use super::notice::Notice;
use super::parts::Parts;
use super::reasons::RoomReason;
use super::services::Services;
use super::talk::{Speaker, TalkCommand, TalkReason};
use crate::rules::{Game, Refusal, Seat, To, pseudo};
use crate::store::chat::{self, Added, NewLine};
use crate::store::now_ms;
use crate::tasks;

/// `key` is the command's, if it has an id.
pub(super) fn serve<G: Game>(
    room: &mut Parts<G>,
    live: &Live<G>,
    (speaker, key): (Speaker, Option<i64>),
    command: TalkCommand,
) -> Result<(), Refusal> {
    let members = live.table.game.members();
    let own = match speaker {
        Speaker { seat: Some(seat), .. } => To::Seat(Seat(seat)),
        Speaker { player_id: Some(member), .. } if members.contains(&member) => To::Member(member),
        _ => return Err(RoomReason::NotSeated.into()),
    };
    room.talk.spend(speaker, matches!(command, TalkCommand::ReadChat))?;
    let is_open = !G::IS_JOINED_BY_MEMBERS && live.seating.is_among_friends();
    let (services, number) = (room.services.clone(), room.key.number);
    match (command, own) {
        (TalkCommand::React { reaction }, To::Seat(seat)) => {
            let pseudo = live.seating.pseudo_at(seat);
            let player_id = speaker.player_id;
            room.guests.announce(&Notice::Reaction { seat: seat.0, player_id, pseudo, reaction });
            room.guests.answer(Ok(room.guests.seq));
        }
        (TalkCommand::React { .. }, _) => return Err(RoomReason::NotSeated.into()),
        (TalkCommand::Chat { .. }, _) if !is_open => return Err(TalkReason::ChatClosed.into()),
        (TalkCommand::Chat { text }, _) => {
            let seats = live.seating.holders().map(|holder| To::Seat(holder.seat));
            let mut audience = Vec::from_iter(seats);
            for member in members.into_iter().map(To::Member) {
                audience.extend((!audience.contains(&member)).then_some(member));
            }
            let line = NewLine {
                room: number,
                seat: speaker.seat.map(i32::from),
                player_id: speaker.player_id.map(|id| id.0),
                text,
                at_ms: now_ms() as i64,
                command_key: key,
            };
            let said = async move { say(&services, line).await };
            room.talk.start(room.guests.take_asker(), audience, said);
        }
        (TalkCommand::ReadChat, _) => {
            let log = async move {
                let lines = match is_open {
                    true => services.store.read(async |db| chat::of_room(db, number).await).await?,
                    false => Vec::new(),
                };
                Ok(Some(Notice::ChatLog { is_open, lines }))
            };
            room.talk.start(room.guests.take_asker(), vec![own], log);
        }
    }
    Ok(())
}

async fn say(services: &Services, line: NewLine) -> Result<Option<Notice>, Refusal> {
    let moderation = services.settings.moderation.clone();
    let checking = tasks::spawn_blocking(move || {
        pseudo::check_line(&line.text, &moderation).map(|text| NewLine { text, ..line })
    });
    let line = checking.await.map_err(Fault::while_("checking a line"))??;
    match services.store.write(async move |db| chat::add(db, &line).await).await? {
        Added::Line(line) => Ok(Some(Notice::ChatLine(line))),
        Added::Before => Ok(None),
        Added::WriterForgotten => Err(TalkReason::WriterForgotten.into()),
    }
}
