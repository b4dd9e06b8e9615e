//! How the series and the evening stand, as text.

use crate::base::text::Msg;
use crate::link::Exchange;
use crate::link::terminal::Printout;
use crate::rules::Seat;
use crate::store::Played;

/// Writes one seat's line, and returns the next seat. Of the evening it names only those at this table.
pub fn tell(seat: Seat, exchange: &Exchange, out: &mut Printout) -> Option<Seat> {
    let table = exchange.table()?;
    let mut players = table.players().clone();
    if let Some(winners) = table.turn().winners().filter(|_| !table.is_counted()) {
        players.count_game(winners);
    }
    let Some(player) = players.by_seat.get(seat.index()) else {
        if players.ties > 0 {
            out.line(&Msg::AppTies.with(players.ties));
        }
        return None;
    };
    let tonight = exchange.here.evening.and_then(|evening| evening.of(&player.name));
    out.line(&match tonight.map(|standing| standing.in_all()) {
        Some(Played { won, games }) => {
            Msg::TerminalTonight.with(&*player.name).with(player.wins).with(won).with(games)
        }
        None => Msg::TerminalStanding.with(&*player.name).with(player.wins),
    });
    Some(Seat(seat.0 + 1))
}
