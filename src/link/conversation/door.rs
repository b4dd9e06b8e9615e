//! How a caller at a terminal gets a seat.

use super::{Conversation, Job, Question};
use crate::base::notation::{number, number_in};
use crate::base::text::Msg;
use crate::link::roster::{MOST_GUESSES, Vacancy};
use crate::link::terminal::Printout;
use crate::link::{Exchange, News};
use crate::table::{checked_name, tidy_name};

impl Conversation {
    pub(super) fn ask_at_the_door(&self, exchange: &Exchange, out: &mut Printout) -> Question {
        if !exchange.here.password.is_empty() && !self.knows_password {
            return Question::Password;
        }
        let may_lack_code = !self.has_given_name && exchange.roster.absentee_without_code(None).is_some();
        out.say(match exchange.vacancy() {
            _ if may_lack_code => return Question::Name,
            Vacancy::Free => return Question::Name,
            Vacancy::Deserted => Msg::TerminalCodeOrNew,
            Vacancy::Kept => Msg::TerminalCodeWanted,
            Vacancy::Full => Msg::TerminalFull,
        });
        Question::Code
    }

    pub(super) fn choose_language(&mut self, line: &str, exchange: &mut Exchange) {
        match number_in(line, 1, exchange.language_count()) {
            None if !line.is_empty() => self.question = Some(Question::Language),
            number => {
                exchange.caller.language = number.map(|number| number - 1);
                exchange.news = exchange.caller.language.map(News::Language);
                self.job = Some(Job::Admit);
            }
        }
    }

    pub(super) fn check_password(&mut self, line: &str, exchange: &mut Exchange, out: &mut Printout) {
        self.job = Some(Job::Admit);
        if line.is_empty() {
            return;
        }
        self.knows_password = exchange.try_password(line);
        if !self.knows_password {
            out.say(Msg::TerminalWrongPassword);
            self.count_guess(Msg::LinkWrongPassword, exchange);
        }
    }

    pub(super) fn check_code(&mut self, line: &str, exchange: &mut Exchange, out: &mut Printout) {
        if line.is_empty() {
            return match exchange.vacancy() {
                Vacancy::Free | Vacancy::Deserted => self.question = Some(Question::Name),
                Vacancy::Kept => self.question = Some(Question::Code),
                Vacancy::Full => exchange.report(News::Left),
            };
        }
        if exchange.try_code(number(line)) {
            return self.sit_down(exchange);
        }
        out.say(Msg::TerminalWrongCode);
        self.count_guess(Msg::LinkWrongCode, exchange);
        self.question = Some(Question::Code);
    }

    pub(super) fn take_name(&mut self, line: &str, exchange: &mut Exchange, out: &mut Printout) {
        // Scripts rely on any name being taken, so a fault is only told.
        if let Err(fault) = checked_name(line, core::slice::from_ref(exchange.here.name)) {
            out.say(fault);
        }
        if line.is_empty() {
            self.question = Some(Question::Name);
        } else if exchange.try_name(&tidy_name(line)) {
            self.sit_down(exchange);
        } else {
            self.has_given_name = true;
            self.job = Some(Job::Admit);
        }
    }

    fn count_guess(&mut self, why: Msg, exchange: &mut Exchange) {
        self.guesses += 1;
        if self.guesses == MOST_GUESSES {
            exchange.report(News::Dropped(why));
        }
    }

    fn sit_down(&mut self, exchange: &Exchange) {
        self.is_back = exchange.news == Some(News::Returned);
        self.job = Some(Job::Introduce);
    }
}
