//! A whole game as text, for a caller who has nothing but a terminal.
//!
//! This is what is said to the caller, a piece at a time. What the caller says is in `answers`, and how they get a seat in `door`.

mod answers;
mod door;
mod keyboard;
mod standing;

use super::terminal::{Excerpt, Printer, Printout, Tint};
use crate::base::text::headings::{first_line, heading};
use crate::base::text::{LongText, Msg, Paragraph, Phrase};
use crate::link::{Clock, Exchange, News, Saying};
use crate::rules::{Seat, Turn};
use crate::table::{Players, Report};
use keyboard::{Keyboard, TELNET_OFFER};

/// Of a long text, before `More>`. The rest of a screen of 24 is for what was typed and the prompt.
const PAGE_LINES: u8 = 22;
/// In milliseconds: for its line to be sent, and for a dropped call to be noticed.
const CODE_ON_ITS_WAY: u32 = 3000;

/// What is still to be written.
#[derive(Clone, Copy)]
enum Job {
    Greet,
    /// Asks for the password, the code or the name.
    Admit,
    Introduce,
    Show(Excerpt),
    Help,
    Read(Reading),
    Hint,
    /// From this seat on.
    Standing(Seat),
    Review {
        seat: Seat,
        paragraph: u8,
    },
}

#[derive(Clone, Copy)]
struct Reading {
    text: Msg,
    at: u16,
    /// Since the last prompt.
    lines: u8,
}

/// What the next line answers, if it is not a command.
#[derive(Clone, Copy)]
enum Question {
    Language,
    Password,
    Code,
    Name,
    More(Reading),
    Step,
    Back,
    Quit,
    HandOver(Seat),
}

#[derive(Default)]
pub struct Conversation {
    keyboard: Keyboard,
    typed: Saying,
    /// Characters typed, also those for which `typed` had no room.
    length: u16,
    job: Option<Job>,
    question: Option<Question>,
    /// What was typed for the step that [`Question::Step`] is about.
    doubted: Saying,
    /// Wrong passwords and codes.
    guesses: u8,
    knows_password: bool,
    /// A name has not been enough for a seat.
    has_given_name: bool,
    /// When the code will have reached the caller, if the call stands so long.
    code_known_at: Option<u32>,
    /// The terminal is this program's own, and not a caller's.
    is_local: bool,
    /// The prompt and what is typed stand on the terminal's last line.
    is_prompted: bool,
    /// The turn has been announced since the last step.
    is_up_to_date: bool,
    /// The caller is back, or the game has gone back, and they have not been shown the whole table yet.
    is_back: bool,
    has_no_echo: bool,
    has_tea: bool,
}

impl Conversation {
    /// The Enter that brought the greeting may be half over.
    pub fn on_the_line(is_after_return: bool) -> Self {
        let mut caller = Self { job: Some(Job::Greet), ..Self::default() };
        caller.keyboard.is_after_return = is_after_return;
        caller
    }

    /// For this program's own terminal, which hands over whole lines, and may have shown them as they were typed.
    pub fn local(is_shown_as_typed: bool) -> Self {
        Self { job: Some(Job::Introduce), is_local: true, has_no_echo: is_shown_as_typed, ..Self::default() }
    }

    pub(super) fn wake_when_due(&self, clock: &mut Clock) {
        self.code_known_at.inspect(|&at| _ = clock.has_passed(at));
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Writes the next piece, and says whether there was one. Only when there is none may the caller be heard.
    pub fn work(&mut self, exchange: &mut Exchange, printer: &mut Printer) -> bool {
        if self.code_known_at.take_if(|at| Clock::at(exchange.now).has_passed(*at)).is_some() {
            exchange.roster.note_code_known(exchange.caller.number);
        }
        let follows = exchange.caller.is_seated && self.question.is_none();
        let is_behind = follows && exchange.is_behind();
        let new_turn = exchange.turn().filter(|_| follows && !self.is_up_to_date);
        let has_chat = !exchange.caller.remarks.is_empty();
        let has_nothing_new = self.job.is_none() && !has_chat && !is_behind && new_turn.is_none();
        if has_nothing_new && self.is_prompted {
            return false;
        }
        let players = exchange.players();
        let out = &mut printout(printer, &players, exchange);
        if has_nothing_new {
            self.is_prompted = true;
            return self.prompt(exchange, out);
        }
        if core::mem::take(&mut self.is_prompted) {
            out.printer.erase_line();
        }
        if let Some(job) = self.job.take() {
            self.carry_out(job, exchange, out);
        } else if let Some(remark) = exchange.caller.remarks.pop_front() {
            out.tint(Tint::Magenta).lines(&remark.spell(exchange.words)).tint(Tint::Plain);
        } else if let Some(turn) = new_turn {
            self.is_up_to_date = true;
            self.announce(turn, exchange, out);
        } else if exchange.is_outdated() {
            self.is_up_to_date = false;
            self.is_back = true;
            let caller = exchange.caller.number;
            exchange.table_mut().into_iter().for_each(|table| table.note_told_of_taking_back(caller));
        } else {
            self.is_up_to_date = false;
            tell_next(exchange, out);
        }
        true
    }

    pub(super) fn say_goodbye(exchange: &Exchange, printer: &mut Printer) {
        let players = Players::default();
        let out = &mut printout(printer, &players, exchange);
        out.printer.erase_line();
        let is_kept = matches!(exchange.news, Some(News::Dropped(Msg::LinkIdle)));
        out.say(if is_kept && exchange.caller.is_seated && exchange.roster.has_begun {
            Msg::TerminalKept
        } else {
            Msg::TerminalGoodbye
        });
    }

    fn carry_out(&mut self, job: Job, exchange: &mut Exchange, out: &mut Printout) {
        match job {
            Job::Greet => {
                // A terminal that is not telnet shows the offer as letters, which are wiped.
                out.printer.raw(&TELNET_OFFER);
                out.printer.raw(b"\r          \r");
                out.end().line(&exchange.here.offer.greeting().with(exchange.here.game.title()));
                if exchange.language_count() < 2 {
                    self.job = Some(Job::Admit);
                    return;
                }
                for (number, language) in
                    (1..).zip((0..).map_while(|place| exchange.here.offer.language(place)))
                {
                    out.make_room(30).number(number, 3).text(" ").text(language);
                }
                out.end();
                self.question = Some(Question::Language);
            }
            Job::Admit => self.question = Some(self.ask_at_the_door(exchange, out)),
            Job::Introduce => {
                if let Some(code) = exchange.roster.code(exchange.caller.number) {
                    out.line(&Msg::TerminalCode.with(code));
                    self.code_known_at = Some(exchange.now.wrapping_add(CODE_ON_ITS_WAY));
                }
                out.say(Msg::TerminalIntroduction);
            }
            Job::Show(excerpt) => {
                let is_dealt = exchange.progress().is_some_and(|progress| progress.turn != Turn::Deal);
                let Some((table, seat)) = exchange.table().zip(exchange.callers_seat()) else { return };
                if is_dealt && table.show(exchange.caller.number, seat, excerpt, out) {
                    self.job = Some(Job::Show(Excerpt { part: excerpt.part + 1, ..excerpt }));
                }
            }
            Job::Help => {
                let text = exchange.table().map_or(Msg::TerminalHelp, |table| table.commands());
                self.job = Some(Job::Read(Reading { text, at: 0, lines: 0 }));
            }
            Job::Read(reading) => self.read(reading, exchange, out),
            Job::Hint => self.hint(exchange, out),
            Job::Standing(seat) => self.job = standing::tell(seat, exchange, out).map(Job::Standing),
            Job::Review { seat, paragraph } => self.job = review(seat, paragraph, exchange, out),
        }
    }

    /// Has the table think for one slice.
    fn hint(&mut self, exchange: &mut Exchange, out: &mut Printout) {
        let caller = exchange.caller.number;
        let Some(table) = exchange.table_mut() else { return };
        if !table.think() {
            self.job = Some(Job::Hint);
            return;
        }
        let mut step = Saying::new();
        if let Some(reason) = table.write_hint(caller, out.words, &mut step) {
            out.line(&Msg::TerminalHint.with(&*step).with(reason));
        }
    }

    /// One line of How to Play, or of the game's commands and then the others.
    #[inline(never)]
    fn read(&mut self, Reading { text, at, lines }: Reading, exchange: &Exchange, out: &mut Printout) {
        let room = &mut LongText::new();
        let whole = exchange.words.look_up(text, room);
        let is_rules = text == exchange.here.game.help;
        let rest = whole.get(at.into()..).unwrap_or_default();
        let is_heading = rest.starts_with("*");
        if is_heading && is_about_the_screen(rest, exchange) {
            let length =
                rest.as_bytes().windows(2).position(|pair| pair == b"\n*").map_or(rest.len(), |at| at + 1);
            self.job = Some(Job::Read(Reading { text, at: at + length as u16, lines }));
        } else if rest.is_empty() {
            let goes_on = !is_rules && text != Msg::TerminalHelp;
            self.job = goes_on.then_some(Job::Read(Reading { text: Msg::TerminalHelp, at: 0, lines }));
        } else if lines + u8::from(is_heading) >= PAGE_LINES {
            self.question = Some(Question::More(Reading { text, at, lines: 0 }));
        } else {
            let rest = if is_heading {
                let line = first_line(rest);
                let words = heading(line).map_or(line, |(words, _)| words);
                out.tint(Tint::Yellow).text("* ").first_line(words);
                out.tint(Tint::Plain);
                rest.get(line.len() + 1..).unwrap_or_default()
            } else {
                out.first_line(rest)
            };
            self.job =
                Some(Job::Read(Reading { text, at: (whole.len() - rest.len()) as u16, lines: lines + 1 }));
        }
    }

    fn announce(&mut self, turn: Turn, exchange: &mut Exchange, out: &mut Printout) {
        let caller = exchange.caller.number;
        if let Some(seat) = exchange.callers_move() {
            let is_forced = exchange.table_mut().is_some_and(|table| table.offer_forced_step(caller));
            if must_look_away(exchange) {
                out.line(&Msg::TerminalHandOver.with(out.name(seat)));
                self.question = Some(Question::HandOver(seat));
            } else if !is_forced {
                let is_whole = core::mem::take(&mut self.is_back);
                self.job = Some(Job::Show(Excerpt { is_whole, seat, part: 0 }));
            }
        } else if let Some((winners, table)) = turn.winners().zip(exchange.table()) {
            out.end().tint(Tint::Yellow).word(Msg::AppGameOver).text(". ");
            if table.players().count() > 1 {
                out.line(&table.players().verdict(winners));
            }
            let mut summary = Paragraph::new();
            table.write_summary(exchange.words, &mut summary);
            out.tint(Tint::Plain).lines(&summary);
        }
    }

    /// Says whether there is one.
    fn prompt(&self, exchange: &Exchange, out: &mut Printout) -> bool {
        let prompt = match self.question {
            Some(Question::Language) => Msg::MenuLanguage.into(),
            Some(Question::Password) => Msg::LinkPassword.into(),
            Some(Question::Code) => Msg::TerminalAskCode.into(),
            Some(Question::Name) => Msg::TerminalAskName.into(),
            Some(Question::More(_)) => Msg::TerminalAskMore.into(),
            Some(Question::Step | Question::Back | Question::Quit) => Msg::TerminalAskSure.into(),
            Some(Question::HandOver(_)) => Msg::KeyEnter.into(),
            None if exchange.offers_again() => Msg::TerminalAskAgain.into(),
            None => Phrase::plain(
                exchange.callers_move().map_or("", |seat| if self.has_tea { "c[_]" } else { out.name(seat) }),
            ),
        };
        let prompt = prompt.spell(exchange.words);
        if !prompt.is_empty() {
            out.text(&prompt).text("> ");
        }
        out.text(&self.typed);
        out.printer.column > 0
    }
}

fn printout<'a, 'e: 'a>(
    printer: &'a mut Printer,
    players: &'a Players,
    exchange: &Exchange<'e>,
) -> Printout<'a> {
    Printout::new(printer, exchange.words, players, exchange.caller.number)
}

/// Has the coach work for one slice, or writes one paragraph. Returns what is left to do.
#[inline(never)]
fn review(seat: Seat, paragraph: u8, exchange: &mut Exchange, out: &mut Printout) -> Option<Job> {
    let caller = exchange.caller.number;
    // The next game may have begun meanwhile.
    let table = exchange.table_mut().filter(|table| table.turn().winners().is_some())?;
    if table.is_guest() {
        out.say(Msg::ReviewNotForGuests);
        return None;
    }
    if table.judged_steps() < table.step_count() {
        table.judge();
        return Some(Job::Review { seat, paragraph });
    }
    let Some(text) = (Report { table, seat, words: out.words }).paragraph(paragraph) else {
        let next = out.players.seats_of(caller).find(|next| next.0 > seat.0);
        return next.map(|seat| Job::Review { seat, paragraph: 0 });
    };
    out.lines(&text);
    Some(Job::Review { seat, paragraph: paragraph + 1 })
}

/// Whether two people with hidden cards share the terminal.
fn must_look_away(exchange: &Exchange) -> bool {
    let Some(table) = exchange.table() else { return false };
    table.hides_cards() && table.players().seats_of(exchange.caller.number).count() > 1
}

/// Whether the part of How to Play that starts here is of no use on a terminal.
fn is_about_the_screen(part: &str, exchange: &Exchange) -> bool {
    let heading = heading(first_line(part)).map(|(words, _)| words.as_bytes());
    let unread = Msg::TerminalUnread.spell(exchange.words);
    unread.as_bytes().split(|&byte| byte == b',').any(|unread| Some(unread.trim_ascii()) == heading)
}

/// Tells of the next step, or before the first of the game and its players.
fn tell_next(exchange: &mut Exchange, out: &mut Printout) {
    let caller = exchange.caller.number;
    let Some(table) = exchange.table_mut() else { return };
    if table.progress(caller).is_some() {
        return table.tell_next(caller, out);
    }
    table.begin_telling(caller);
    let players = out.players;
    out.end().tint(Tint::Yellow).word(table.descriptor().title()).text(":").tint(Tint::Plain);
    for seat in players.seats() {
        out.text(if seat == Seat(0) { " " } else { ", " }).text(players.name(seat));
    }
    out.end();
    let has_begun = players.by_seat.iter().any(|player| player.wins > 0);
    if let Some(standing) = players.standing().filter(|_| has_begun) {
        out.line(&standing);
    }
}
