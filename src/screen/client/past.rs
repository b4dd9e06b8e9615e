//! Shows a position of the past on the real table.

use super::{Client, Known};
use crate::rules::Seat;
use crate::screen::board::{Board, BoardSettings};
use crate::table::{self, AnyTable, Past, PlayerKind, Table};

/// Makes `client` a screen for the position that the table has last been turned to, as this seat saw it.
pub fn show<B: Board>(
    client: &mut Option<Client<B>>,
    viewer: Seat,
    table: &Table<B::Game>,
    settings: &BoardSettings,
) {
    let Some(Past { view, turn, better }) = table::past(table, viewer) else { return };
    // With one person at the keyboard, no board waits for it to be handed over.
    let mut players = table.players().clone();
    for player in players.by_seat.iter_mut().filter(|player| player.kind == PlayerKind::Person) {
        player.kind = PlayerKind::CALLER;
    }
    players.by_seat[viewer.index()].kind = PlayerKind::Person;
    let known = Known {
        view,
        viewer: Some(viewer),
        turn,
        allows_undo: false,
        notice: None,
        stand_ins: Some(players),
    };
    let client = client.insert(Client::knowing(known, table, settings));
    if let Some(advice) = better {
        client.board.advise(&client.known.scene(table, settings), advice);
    }
}
