//! The Parlour that is dealt to.

use super::channel::Message;
use super::count;
use crate::base::notation::Words;
use crate::base::text::Msg;
use crate::link::roster::Ticket;
use crate::link::{Exchange, News, Remark, saying};
use crate::table::{GuestProgress, Player, PlayerKind, Players};
use core::fmt::Write;

#[derive(Default)]
pub struct Guest {
    was_asked_for_password: bool,
    /// Those of the next game, as far as they have been named.
    players: Players,
    has_proposed: bool,
    has_asked_again: bool,
    /// How many it has after going back, until the dealer has been told.
    lines_kept: Option<u16>,
}

impl Guest {
    /// `None` for what no Parlour would say.
    pub fn hear(&mut self, message: &str, exchange: &mut Exchange) -> Option<()> {
        let mut words = Words::new(message);
        match (words.next()?, exchange.caller.is_seated) {
            ("ask", false) if words.next() == Some("password") => self.answer_for_password(exchange),
            ("ask", false) => exchange.report(News::Asked(Msg::LinkCodeWanted)),
            ("code", false) => match count(&mut words)? {
                0 if words.next() == Some("password") => {
                    exchange.report(News::Dropped(Msg::TerminalWrongPassword))
                }
                0 => exchange.report(News::Dropped(Msg::LinkFull)),
                code => self.sit_down(code, exchange),
            },
            (_, false) => return None,
            ("seat", _) => {
                let is_ours = words.next()? == "yours";
                let kind =
                    if is_ours { PlayerKind::Person } else { PlayerKind::Caller(exchange.caller.number) };
                let wins = count(&mut words)?;
                self.players.ties = count(&mut words)?;
                self.players
                    .by_seat
                    .push(Player { wins, ..Player::new(&saying(words.rest()), kind) })
                    .ok()?;
            }
            ("game", _) => {
                let game_line = words.rest().try_into().ok()?;
                exchange.report(News::Dealt { players: core::mem::take(&mut self.players), game_line });
                exchange.roster.ticket.as_mut()?.has_game = true;
                self.has_proposed = false;
                self.has_asked_again = false;
            }
            ("back", _) => {
                let most_events = count(&mut words)?.checked_sub(1)?;
                let has_gone_back = exchange.table_mut()?.forget_events(most_events);
                self.lines_kept =
                    Some(progress_in_kept_game(exchange).filter(|_| has_gone_back).map_or(0, lines));
                self.has_proposed = false;
                if has_gone_back {
                    exchange.report(News::TakenBack);
                }
            }
            ("no", _) => self.withdraw_proposal(exchange),
            (verb, _) => {
                let is_past = verb == "past";
                let event = if is_past { words } else { Words::new(message) };
                if exchange.table_mut()?.receive(event, is_past).is_err() {
                    exchange.report(News::Unplayable);
                }
                self.has_proposed = false;
            }
        }
        Some(())
    }

    /// Writes the next message, and says whether there is one.
    pub fn speak(&mut self, exchange: &Exchange, out: &mut Message) -> bool {
        if let Some(lines) = self.lines_kept.take() {
            return write!(out, "has {lines}").is_ok();
        }
        let Some(table) = exchange.table().filter(|_| exchange.caller.is_seated) else { return false };
        let Some(progress) = progress_in_kept_game(exchange) else { return false };
        if progress.has_proposal && !self.has_proposed {
            self.has_proposed = true;
            write!(out, "step {} ", lines(progress)).ok();
            table.write_proposal(out).ok();
        } else if progress.wants_rematch && !self.has_asked_again {
            self.has_asked_again = true;
            out.push_str("again").ok();
        }
        !out.is_empty()
    }

    /// This end's own is tried first.
    fn answer_for_password(&mut self, exchange: &mut Exchange) {
        let here = &exchange.here;
        match core::mem::replace(&mut self.was_asked_for_password, true) {
            true => exchange.report(News::Asked(Msg::LinkPasswordAgain)),
            false if here.password.is_empty() => exchange.report(News::Asked(Msg::LinkPasswordWanted)),
            false => exchange.caller.tell(Remark::chat(here.name, here.password)),
        }
    }

    fn sit_down(&mut self, code: u16, exchange: &mut Exchange) {
        let is_back = exchange.roster.ticket.is_some_and(|ticket| ticket.code == code)
            && progress_in_kept_game(exchange).is_some();
        if is_back {
            exchange.report(News::Returned);
        }
        exchange.roster.ticket = Some(Ticket { code, has_game: is_back });
        exchange.caller.is_seated = true;
        self.withdraw_proposal(exchange);
    }

    fn withdraw_proposal(&mut self, exchange: &mut Exchange) {
        if let Some(table) = exchange.table_mut() {
            table.withdraw_proposal();
        }
        self.has_proposed = false;
    }
}

/// For the hello of a guest that calls back. Once it has asked for the next game, the dealer may have begun that,
/// and the lines of the last would mislead it.
pub fn lines_to_go_on_from(exchange: &Exchange) -> u16 {
    progress_in_kept_game(exchange).filter(|progress| !progress.wants_rematch).map_or(0, lines)
}

/// Until a new dealer has named its game, the mirror on the table is of another.
fn progress_in_kept_game(exchange: &Exchange) -> Option<GuestProgress> {
    exchange.roster.ticket.filter(|ticket| ticket.has_game)?;
    exchange.table()?.guest_progress()
}

/// The protocol counts the `game` line too.
fn lines(progress: GuestProgress) -> u16 {
    progress.events.wrapping_add(1)
}
