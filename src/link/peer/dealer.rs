//! The Parlour that deals and judges.

use super::channel::Message;
use super::count;
use super::edition::{Edition, GOES_BACK};
use crate::base::notation::{Words, number};
use crate::base::text::Msg;
use crate::link::clock::SECOND;
use crate::link::roster::{MOST_GUESSES, Vacancy};
use crate::link::{Clock, Exchange, LinkedTable, News, Remark};
use crate::table::{CallerNumber, Name, PlayerKind};
use core::fmt::Write;

/// For the player of a guest that has been turned away to read why.
const READING_TIME: u32 = 6 * SECOND;

#[derive(Default)]
pub struct Dealer {
    stage: Stage,
    /// Wrong passwords and codes.
    guesses: u8,
    /// A short message that comes before any other.
    owed: Option<&'static str>,
    /// What the guest's hello has said.
    name: Name,
    code: u16,
    /// Lines of the record, `game` included, that the guest has from an earlier call.
    known: u16,
    /// For a guest that has lost its copy, so many steps are history.
    past: u16,
    /// Seats that have been named before the `game` line.
    named: u8,
    /// The guest has been told to go back, and has yet to say how far it has.
    awaits_lines: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    AskedForPassword,
    AskedForCode,
    Admitted,
    CodeUnderWay,
    Seated,
    /// The call ends then, for this reason.
    TurnedAway(u32, Msg),
}

impl Dealer {
    pub fn new(name: Name, code: u16, lines: u16, exchange: &mut Exchange) -> Self {
        let mut dealer = Self { name, code, known: lines, ..Self::default() };
        if exchange.here.password.is_empty() {
            dealer.admit(exchange);
        } else {
            dealer.owed = Some("ask password");
        }
        dealer
    }

    pub fn has_code_arrived(&self, has_all_arrived: bool) -> bool {
        match self.stage {
            Stage::TurnedAway(..) => has_all_arrived && self.owed.is_none(),
            stage => stage == Stage::Seated,
        }
    }

    /// It cannot judge a step before it has passed over what the guest knows.
    pub fn is_catching_up(&self) -> bool {
        self.known > 0 && matches!(self.stage, Stage::CodeUnderWay | Stage::Seated)
    }

    /// Hears the chat of a guest that has no seat.
    pub fn guess(&mut self, guess: &str, exchange: &mut Exchange) {
        let (question, why) = match self.stage {
            Stage::AskedForPassword if exchange.try_password(guess) => return self.admit(exchange),
            Stage::AskedForPassword => ("ask password", Msg::LinkWrongPassword),
            Stage::AskedForCode if exchange.try_code(number(guess)) => return self.take_up(0, exchange),
            Stage::AskedForCode => ("ask", Msg::LinkWrongCode),
            _ => return,
        };
        self.guesses += 1;
        self.owed = Some(question);
        match (self.guesses, self.stage) {
            (..MOST_GUESSES, _) => {}
            (_, Stage::AskedForPassword) => {
                self.turn_away(Some("code 0 password"), why, Msg::LinkPasswordForCode, exchange)
            }
            _ => exchange.report(News::Dropped(why)),
        }
    }

    /// `None` for what no Parlour would say.
    pub fn hear(&mut self, message: &str, exchange: &mut Exchange) -> Option<()> {
        let mut words = Words::new(message);
        match words.next().filter(|_| exchange.caller.is_seated)? {
            "again" if exchange.offers_again() => exchange.ask_for_rematch(),
            "again" => {}
            "has" if core::mem::take(&mut self.awaits_lines) => self.go_on_from(count(&mut words)?, exchange),
            "step" => {
                let is_current = count(&mut words)? == lines_told(exchange);
                let caller = exchange.caller.number;
                let is_offered = is_current && exchange.table_mut()?.offer_proposed(caller, words).is_ok();
                // For a guest that is behind, the next step is answer enough.
                if !is_offered && !exchange.is_behind() {
                    self.owed = Some("no");
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// Writes the next message, if there is one, and says whether it has done anything. The last has arrived.
    pub fn speak(
        &mut self,
        exchange: &mut Exchange,
        edition: &mut Edition,
        out: &mut Message,
        clock: &mut Clock,
    ) -> bool {
        if let Some(owed) = self.owed.take() {
            out.push_str(owed).ok();
            return true;
        }
        let caller = exchange.caller.number;
        match self.stage {
            Stage::AskedForPassword | Stage::AskedForCode => return false,
            Stage::TurnedAway(until, why) => {
                if clock.has_passed(until) {
                    exchange.report(News::Dropped(why));
                }
                return false;
            }
            Stage::Admitted => {
                write!(out, "code {}", exchange.roster.code(caller).unwrap_or(0)).ok();
                self.stage = Stage::CodeUnderWay;
                return true;
            }
            Stage::CodeUnderWay => exchange.roster.note_code_known(caller),
            Stage::Seated => {}
        }
        self.stage = Stage::Seated;
        if exchange.is_outdated() {
            return self.lead_back(exchange, edition, out, clock);
        }
        if !exchange.is_behind() {
            self.known = 0;
            return false;
        }
        let Some(table) = exchange.table_mut() else { return true };
        let needed = table.edition();
        match if needed > 1 { edition.ask(clock) } else { Some(1) } {
            None => return false,
            Some(theirs) if theirs < needed => {
                self.turn_away(None, Msg::LinkOtherVersion, Msg::LinkTooOld, exchange)
            }
            Some(_) => self.tell_next_line(table, caller, out),
        }
        true
    }

    /// After a move has been taken back. A guest that cannot go back is told the game anew.
    fn lead_back(
        &mut self,
        exchange: &mut Exchange,
        edition: &mut Edition,
        out: &mut Message,
        clock: &mut Clock,
    ) -> bool {
        self.known = 0;
        match edition.ask(clock).filter(|_| !self.awaits_lines) {
            None => return false,
            Some(GOES_BACK..) => {
                write!(out, "back {}", lines_told(exchange)).ok();
                self.awaits_lines = true;
            }
            Some(_) => self.go_on_from(0, exchange),
        }
        true
    }

    /// If yet another move has been taken back meanwhile, the guest has too many, and is asked again.
    fn go_on_from(&mut self, lines: u16, exchange: &mut Exchange) {
        let caller = exchange.caller.number;
        let is_too_many = lines > lines_told(exchange);
        let Some(table) = exchange.table_mut().filter(|_| !is_too_many) else { return };
        self.past = table.step_count();
        self.known = lines.saturating_sub(1);
        table.forget(caller);
        if lines > 0 {
            table.begin_telling(caller);
        }
    }

    fn tell_next_line(&mut self, table: &mut dyn LinkedTable, caller: CallerNumber, out: &mut Message) {
        let is_known = self.known > 0;
        self.known = self.known.saturating_sub(1);
        match table.progress(caller) {
            None if is_known => table.begin_telling(caller),
            None => self.announce_game(table, caller, out),
            Some(_) if is_known => table.skip_step(caller),
            Some(progress) => {
                if progress.steps < self.past {
                    out.push_str("past ").ok();
                }
                if progress.steps + 1 >= self.past {
                    self.past = 0;
                }
                table.write_next(caller, out);
            }
        }
    }

    /// Names one seat, or after the last the game.
    fn announce_game(&mut self, table: &mut dyn LinkedTable, caller: CallerNumber, out: &mut Message) {
        let players = table.players();
        if let Some(player) = players.by_seat.get(usize::from(self.named)) {
            let whose = if player.kind == PlayerKind::Caller(caller) { "yours" } else { "mine" };
            write!(out, "seat {whose} {} {} {}", player.wins, players.ties, &*player.name).ok();
            self.named += 1;
        } else {
            self.named = 0;
            table.write_game_line(out).ok();
            table.begin_telling(caller);
        }
    }

    /// Goes by the hello, once the password is out of the way.
    fn admit(&mut self, exchange: &mut Exchange) {
        let lines = core::mem::take(&mut self.known);
        if self.code != 0 && exchange.roster.has_begun && exchange.try_code(Some(self.code.into())) {
            self.take_up(lines, exchange);
        } else if exchange.try_name(&self.name) {
            self.take_up(0, exchange);
        } else if exchange.vacancy() == Vacancy::Kept {
            self.stage = Stage::AskedForCode;
            self.owed = Some("ask");
        } else {
            self.turn_away(Some("code 0"), Msg::LinkFull, Msg::LinkFull, exchange);
        }
    }

    /// Version 1.0 takes the refusal for a seat, and so shows the explanation that follows as chat.
    fn turn_away(
        &mut self,
        refusal: Option<&'static str>,
        why: Msg,
        explanation: Msg,
        exchange: &mut Exchange,
    ) {
        self.owed = refusal;
        self.stage = Stage::TurnedAway(exchange.now.wrapping_add(READING_TIME), why);
        exchange.caller.tell(Remark::Notice(explanation, Name::default()));
    }

    /// For a guest that has just got its seat, and says that it has so many lines.
    fn take_up(&mut self, lines: u16, exchange: &mut Exchange) {
        self.stage = Stage::Admitted;
        if exchange.news != Some(News::Returned) {
            return;
        }
        // It cannot have more than it was told, unless they are of another game or have been taken back.
        self.known = if lines <= lines_told(exchange) && !exchange.is_outdated() { lines } else { 0 };
        let caller = exchange.caller.number;
        if let Some(table) = exchange.table_mut() {
            self.past = if self.known == 0 { table.step_count() } else { 0 };
            table.forget(caller);
        }
    }
}

/// With the `game` line.
fn lines_told(exchange: &Exchange) -> u16 {
    exchange.progress().map_or(0, |progress| progress.steps + 1)
}
