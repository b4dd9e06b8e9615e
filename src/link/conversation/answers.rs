//! What a caller says: strokes, lines, answers and commands.

use super::keyboard::Stroke;
use super::{Conversation, Job, Question, Reading, must_look_away, printout};
use crate::base::notation::{Words, number_in};
use crate::base::text::{English, Msg};
use crate::link::linked_table::TypedStep;
use crate::link::terminal::{Charset, Excerpt, Printer, Printout, Tint};
use crate::link::{Exchange, LONGEST_SAYING, News, Vote, saying};
use crate::rules::Seat;

const TEA: &str = "   ( (\n    ) )\n  ,-----.\n  |     |]\n  `-----'";

#[derive(Clone, Copy)]
enum TypedCommand {
    Help,
    Rules,
    Look,
    Hint,
    Review,
    Back,
    Standing,
    Again,
    Quit,
    Tutor,
    Colour,
    Echo,
    Charset(Charset),
    Tea,
    TakeOver,
}

const COMMANDS: [(&str, TypedCommand); 18] = [
    ("help ?", TypedCommand::Help),
    ("rules r", TypedCommand::Rules),
    ("look l", TypedCommand::Look),
    ("hint h", TypedCommand::Hint),
    ("review", TypedCommand::Review),
    ("back", TypedCommand::Back),
    ("standing", TypedCommand::Standing),
    ("again", TypedCommand::Again),
    ("quit q bye", TypedCommand::Quit),
    ("tutor", TypedCommand::Tutor),
    ("ansi colour color", TypedCommand::Colour),
    ("echo", TypedCommand::Echo),
    ("ascii", TypedCommand::Charset(Charset::Ascii)),
    ("cp437", TypedCommand::Charset(Charset::Cp437)),
    ("latin1 latin-1", TypedCommand::Charset(Charset::Latin1)),
    ("utf8 utf-8", TypedCommand::Charset(Charset::Utf8)),
    ("tea", TypedCommand::Tea),
    ("takeover", TypedCommand::TakeOver),
];

impl Conversation {
    /// Says whether the byte has finished a line.
    pub fn hear(&mut self, byte: u8, exchange: &mut Exchange, printer: &mut Printer) -> bool {
        let interrupted = self.keyboard.interrupted_by(byte);
        self.strike(interrupted, exchange, printer);
        let stroke = self.keyboard.hear(byte, printer.charset);
        self.strike(stroke, exchange, printer)
    }

    #[inline(never)]
    fn strike(&mut self, stroke: Option<Stroke>, exchange: &mut Exchange, printer: &mut Printer) -> bool {
        let fits = |length| usize::from(length) <= LONGEST_SAYING;
        // A pipe gets a line only once it is whole, without what was erased.
        let is_echoed = !self.has_no_echo && !self.is_local;
        match stroke {
            Some(Stroke::Char(character)) => {
                self.length = self.length.saturating_add(1);
                if fits(self.length) && self.typed.push(character).is_ok() && is_echoed {
                    printer.put(if matches!(self.question, Some(Question::Password)) {
                        '*'
                    } else {
                        character
                    });
                }
            }
            Some(Stroke::Erase) if self.length > 0 => {
                if fits(self.length) && self.typed.pop().is_some() && is_echoed {
                    printer.raw(b"\x08 \x08");
                    printer.column = printer.column.saturating_sub(1);
                }
                self.length -= 1;
            }
            Some(Stroke::Echo(is_wanted)) => self.has_no_echo = !is_wanted,
            Some(Stroke::Enter) => {
                let line = core::mem::take(&mut self.typed);
                let players = exchange.players();
                let out = &mut printout(printer, &players, exchange);
                match (self.is_local, self.has_no_echo) {
                    (true, true) => out.printer.column = 0,
                    (true, false) => _ = out.text(&line).end(),
                    (false, _) => _ = out.end(),
                }
                self.is_prompted = false;
                if fits(core::mem::take(&mut self.length)) {
                    self.answer(line.trim_ascii(), exchange, out);
                } else {
                    out.line(&Msg::TerminalTooLong.with(LONGEST_SAYING as u8));
                }
                return true;
            }
            Some(Stroke::Erase) | None => {}
        }
        false
    }

    fn answer(&mut self, line: &str, exchange: &mut Exchange, out: &mut Printout) {
        let mut lower = saying(line);
        lower.make_ascii_lowercase();
        let chat = match lower.as_bytes() {
            [b'"' | b'\'', ..] => line.get(1..),
            [b's', b'a', b'y', b' ', ..] => line.get(4..),
            _ => None,
        };
        if let Some(chat) = chat.filter(|_| exchange.caller.is_seated) {
            return exchange.report(News::Said(saying(chat)));
        }
        match self.question.take() {
            None => self.obey(&lower, exchange, out),
            Some(Question::Language) => self.choose_language(line, exchange),
            Some(Question::Password) => self.check_password(line, exchange, out),
            Some(Question::Code) => self.check_code(line, exchange, out),
            Some(Question::Name) => self.take_name(line, exchange, out),
            Some(Question::More(reading)) if line.is_empty() || means(Msg::AppYes, &lower, exchange) => {
                self.job = Some(Job::Read(reading));
            }
            Some(Question::HandOver(seat)) => {
                self.job = Some(Job::Show(Excerpt { is_whole: false, seat, part: 0 }))
            }
            Some(Question::Step) if means(Msg::AppYes, &lower, exchange) => {
                let typed = self.doubted.clone();
                self.try_step(&typed, true, exchange, out);
            }
            Some(Question::Back) if means(Msg::AppYes, &lower, exchange) => {
                exchange.report(News::Voted(Vote::Back))
            }
            Some(Question::Quit) if means(Msg::AppYes, &lower, exchange) => exchange.report(News::Left),
            Some(Question::More(_) | Question::Step | Question::Back | Question::Quit) => {}
        }
    }

    fn obey(&mut self, line: &str, exchange: &mut Exchange, out: &mut Printout) {
        let mut words = Words::new(line);
        let Some(verb) = words.next() else { return };
        let command = match COMMANDS.iter().find(|(names, _)| Words::new(names).any(|name| name == verb)) {
            Some(&(_, command)) => command,
            None if exchange.offers_again() && means(Msg::AppYes, line, exchange) => TypedCommand::Again,
            None if exchange.offers_again() && means(Msg::AppNo, line, exchange) => TypedCommand::Quit,
            None if let Some(vote) = Vote::of(line, exchange.words) => {
                return exchange.report(News::Voted(vote));
            }
            None => return self.try_step(line, false, exchange, out),
        };
        let show_switch = |is_on, out: &mut Printout| {
            out.text(verb).text(": ").say(if is_on { Msg::SettingOn } else { Msg::SettingOff });
        };
        match command {
            TypedCommand::Help => self.job = Some(Job::Help),
            TypedCommand::Rules => {
                self.job = Some(Job::Read(Reading { text: exchange.here.game.help, at: 0, lines: 0 }));
            }
            TypedCommand::Look => {
                let named = words.next().and_then(|seat| number_in(seat, 1, out.players.count()));
                let seat = named.map(|number| Seat(number - 1)).or(exchange.callers_seat());
                self.job = seat.map(|seat| Job::Show(Excerpt { is_whole: true, seat, part: 0 }));
            }
            TypedCommand::Hint if exchange.callers_move().is_some() => self.job = Some(Job::Hint),
            TypedCommand::Review if exchange.offers_again() => {
                let own = out.players.seats_of(exchange.caller.number).next();
                self.job = own.map(|seat| Job::Review { seat, paragraph: 0 });
                out.say(Msg::ReviewWorking);
            }
            TypedCommand::Back if out.players.seats_of(exchange.caller.number).count() > 1 => {
                out.say(Msg::TerminalAllBack);
                self.question = Some(Question::Back);
            }
            TypedCommand::Back => exchange.report(News::Voted(Vote::Back)),
            TypedCommand::Standing if exchange.table().is_some() => self.job = Some(Job::Standing(Seat(0))),
            TypedCommand::Again if exchange.offers_again() => {
                out.say(Msg::TerminalAgain);
                exchange.ask_for_rematch();
            }
            TypedCommand::TakeOver if self.is_local => exchange.report(News::TakeOver),
            TypedCommand::Hint
            | TypedCommand::Review
            | TypedCommand::Standing
            | TypedCommand::Again
            | TypedCommand::TakeOver => _ = out.say(Msg::TerminalNotNow),
            TypedCommand::Quit if exchange.offers_again() => exchange.report(News::Left),
            TypedCommand::Quit => self.question = Some(Question::Quit),
            TypedCommand::Charset(charset) => {
                out.printer.charset = charset;
                out.text(verb).text(": ").lines("á é ñ ü ¿ č ž");
            }
            TypedCommand::Tutor => show_switch(!flip(&mut out.printer.has_no_tutor), out),
            TypedCommand::Echo => show_switch(!flip(&mut self.has_no_echo), out),
            TypedCommand::Colour => show_switch(flip(&mut out.printer.has_colour), out),
            TypedCommand::Tea => {
                if !self.has_tea {
                    out.lines(TEA);
                    exchange.report(News::Tea);
                }
                show_switch(flip(&mut self.has_tea), out);
            }
        }
    }

    fn try_step(&mut self, line: &str, is_sure: bool, exchange: &mut Exchange, out: &mut Printout) {
        let caller = exchange.caller.number;
        let table = exchange.table_mut().ok_or(Msg::TerminalNotNow.into());
        match table.and_then(|table| table.offer_typed(caller, line, is_sure)) {
            Ok(TypedStep::Offered) if must_look_away(exchange) => out.clear_screen(),
            Ok(TypedStep::Offered) => {}
            Ok(TypedStep::Doubted(doubt)) => {
                out.say(doubt);
                self.doubted = saying(line);
                self.question = Some(Question::Step);
            }
            Err(refusal) if refusal.msg == Msg::RecordUnknownWord => _ = out.say(Msg::TerminalUnknown),
            Err(refusal) => _ = out.tint(Tint::Red).line(&refusal).tint(Tint::Plain),
        }
    }
}

/// Returns the new value.
fn flip(switch: &mut bool) -> bool {
    *switch = !*switch;
    *switch
}

/// Whether the line is a short word that starts as this one does, in the caller's language or in English.
fn means(word: Msg, line: &str, exchange: &Exchange) -> bool {
    let initial = |word: &str| word.bytes().next().map(|first| first.to_ascii_lowercase());
    line.len() <= 4
        && [exchange.words, &English].into_iter().any(|words| initial(&word.spell(words)) == initial(line))
}
