//! Why a room or a node is not to be had, as a page or the operator's console can be told.

use crate::rules::reasons;

reasons! {
    pub enum OutageReason {
        NoSuchRoom => RoomNotFound, "There is no such room. Check the link or the id.";
        RoomNotMade => Unavailable, "The server could not make that room.";
        RoomNotAnswering => Unavailable, "The room is not answering. Try again shortly.";
        RoomPaused => Unavailable, "The room is paused until its database is back.";
        RoomFaulted { fault: String } => Unavailable, "It faulted: {fault}";
        FaultedOnThis => Unavailable, "The room faulted, and is restarting.";
        RoomQuarantined => Unavailable, "The room is quarantined after repeated faults, and awaits an operator.";
        RoomClosed => WrongPhase, "An operator has closed this room.";
        RoomOutOfReach => Unavailable, "The room is on another node, which is out of reach until Redis is back.";
        RoomTooNew => Unavailable, "A newer Rumpus stored this room, and none is running.";
        GameNotHosted { game_type: String }
            => RoomNotFound, "That room's game is {game_type}, which this server does not host.";
        GameOnOtherNodes { game_type: String }
            => Unavailable, "This node does not host {game_type}, but another does. Try again.";
        ServerStopping => Unavailable, "The server is stopping.";
        ServerDraining => Unavailable, "The server is draining, and takes no new games. Try again shortly.";
        NoSuchNode { name: String } => NotFound, "No node is named {name:?}. GET /admin/nodes lists them.";
        DrainTooSlow { name: String, rooms: u32 } => Unavailable,
            "{name} is draining, but still has rooms ({rooms}): they have not moved within --drain-time.";
        DrainNeedsRedis { name: String, rooms: u32 } => Unavailable,
            "{name} is draining, but still has rooms ({rooms}): they cannot move without Redis.";
    }
}
