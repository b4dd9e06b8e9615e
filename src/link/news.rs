//! What the line tells the rest of the program.

use super::{OpenError, Saying, Vote, Way};
use crate::base::text::Msg;
use crate::table::{CallerNumber, Name, Players};

pub struct Report {
    pub news: News,
    /// Whose it is, if they have a seat or have just lost it.
    pub caller: Option<CallerNumber>,
    /// As they have given it.
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Ring,
    /// TCP's callers can come now.
    Listening,
    /// The caller wants the language at this place in the [`Offer`](super::Offer).
    Language(u8),
    /// The caller has given a name and got a seat. The program is to draw their code, and once all have come to begin a
    /// game.
    Joined,
    /// The two ends are together again at the game that was kept.
    Returned,
    Said(Saying),
    /// For a guest: a line of the dealer's that names its own speaker, or has none.
    Told(Saying),
    Tea,
    /// On taking the last move back.
    Voted(Vote),
    /// For a guest: its mirror has gone back to an earlier position.
    TakenBack,
    /// The caller wants another game.
    Again,
    /// The player at this terminal wants the computer to play for a caller who has dropped out.
    TakeOver,
    /// The others have waited long enough for this caller to come back.
    Overdue,
    /// For a guest: the dealer asks this, and takes the next line of chat for the answer.
    Asked(Msg),
    /// For a guest: a game begins, and the program is to open its mirror. `game_line` is what follows `game`.
    Dealt {
        players: Players,
        game_line: Saying,
    },
    /// For a guest: the dealer has sent a step that cannot happen.
    Unplayable,
    /// The call is over, because the far end said goodbye.
    Left,
    /// The call is over for this reason.
    Dropped(Msg),
    /// The line has given up.
    Failed(Msg),
    Unopened(OpenError),
    /// Listening or connecting has failed. The message's gap is the address.
    NoNetwork(Way, Msg),
}
