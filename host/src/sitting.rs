//! This terminal at a table, with the calls that reach it. To the table, the terminal is one more caller.

use crate::carriers::Linux;
use crate::console::Console;
use crate::options::{Common, name_of};
use parlour::base::text::{Catalog, Language, Msg, Phrase};
use parlour::games::{GAMES, GameKind, Visitor};
use parlour::link::terminal::Terminal;
use parlour::link::{
    Caller, Conversation, Exchange, LinkedTable, News, Offer, Remark, Report, Roster, Status, Switchboard,
    ThisEnd, Timer, Vote,
};
use parlour::store::{LineField, Settings};
use parlour::table::{CallerNumber, Name, Opening, Origin, PlayerKind, Table};

/// Of every seat at this terminal.
pub const HERE: PlayerKind = PlayerKind::Caller(CallerNumber::LAST);

pub enum Event {
    /// The table may have something to do.
    Nothing,
    FromCall(Report),
    /// The player wants the computer to play for a caller who has dropped out.
    TakeOver,
    /// The player has gone.
    Left,
}

pub struct Sitting {
    pub game: GameKind,
    pub table: Option<Box<dyn LinkedTable>>,
    pub board: Switchboard,
    pub settings: Settings,
    pub callers_wanted: u8,
    /// The next line is for the dealer, who has asked for a password or a code.
    pub is_asked: bool,
    name: Name,
    languages: Languages,
    linux: Linux,
    console: Console,
    conversation: Conversation,
    player: Caller,
}

impl Sitting {
    pub fn new(game: GameKind, name: Name, options: &Common) -> Self {
        let mut settings = Settings::new(GAMES);
        *settings.field_mut(LineField::Password) = options.password.clone().unwrap_or_default();
        Self {
            game,
            table: None,
            board: Switchboard::default(),
            settings,
            callers_wanted: 0,
            is_asked: false,
            name,
            languages: Languages(options.language),
            linux: Linux::new(),
            console: Console::new(),
            conversation: Conversation::local(Console::shows_typing()),
            player: Caller::seated(CallerNumber::LAST),
        }
    }

    pub fn open_table(&mut self, origin: Origin) -> Result<&mut dyn LinkedTable, String> {
        let table = self.game.visit(OpenTable { origin, language: self.languages.0 })?;
        Ok(&mut **self.table.insert(table))
    }

    pub fn spell(&self, phrase: Phrase) -> String {
        phrase.say(&self.languages.0).to_string()
    }

    pub fn tell(&mut self, phrase: Phrase) {
        self.player.tell(Remark::line(&self.spell(phrase)));
    }

    /// Gives the calls and the terminal a turn each, and sleeps if neither has anything to do.
    pub fn next_event(&mut self) -> Result<Event, String> {
        let mut here = ThisEnd {
            game: self.game.descriptor(),
            table: self.table.as_deref_mut(),
            name: &self.name,
            is_unattended: false,
            callers_wanted: self.callers_wanted,
            password: self.settings.field(LineField::Password),
            offer: &self.languages,
            evening: None,
        };
        let no_roster = &mut Roster::default();
        let mut exchange = Exchange::new(&mut here, &mut self.player, no_roster, 0);
        let printer = &mut self.console.printer;
        let mut is_busy = self.conversation.work(&mut exchange, printer);
        let mut said = None;
        if !is_busy && self.is_asked {
            said = self.console.next_line();
            self.is_asked = said.is_none();
            is_busy = said.is_some();
        } else if !is_busy && let Some(byte) = self.console.next_byte() {
            self.conversation.hear(byte, &mut exchange, &mut self.console.printer);
            is_busy = true;
        }
        let news = exchange.into_news();
        if !self.console.flush()? || !is_busy && self.console.has_ended() {
            return Ok(Event::Left);
        }
        match news {
            Some(News::Left) => return Ok(Event::Left),
            Some(News::TakeOver) => return Ok(Event::TakeOver),
            Some(News::Said(text)) => said = Some(text.to_string()),
            Some(News::Voted(vote)) if here.table.as_ref().is_some_and(|table| table.is_guest()) => {
                said = Some(vote.word().into())
            }
            Some(News::Voted(vote)) => {
                self.count_vote(vote, HERE);
                return Ok(Event::Nothing);
            }
            _ => {}
        }
        said.inspect(|text| self.board.say(&self.name, text));
        let before = here.table.as_ref().map(|table| (table.due(), table.guest_progress()));
        let report = self.board.pump(&mut self.linux, &self.settings, here);
        is_busy |= report.is_some()
            || before != self.table.as_ref().map(|table| (table.due(), table.guest_progress()));
        let wants_keys = !is_busy && !self.console.has_ended();
        if self.linux.sleep(wants_keys, is_busy) {
            self.console.read()?;
        }
        Ok(report.map_or(Event::Nothing, Event::FromCall))
    }

    /// Shows what a caller has said or done, if it is only for reading.
    pub fn show(&mut self, Report { news, name, .. }: &Report) {
        match news {
            News::Said(text) if !text.is_empty() => self.player.tell(Remark::chat(name, text)),
            News::Told(line) => self.player.tell(Remark::line(line)),
            News::Tea => self.tell(Msg::LinkTea.with(&**name)),
            News::Again => self.tell(Msg::LinkAgainWanted.with(&**name)),
            News::Returned => self.tell(Msg::LinkReturned.with(&**name)),
            _ => {}
        }
    }

    /// Counts what a caller has said on taking a move back. Another Parlour says it in chat.
    pub fn hear_vote(&mut self, Report { news, caller, .. }: &Report) {
        let vote = match news {
            News::Voted(vote) => Some(*vote),
            News::Said(text) => self.board.poll.vote_in(text, &self.languages.0),
            _ => None,
        };
        if let Some((vote, caller)) = vote.zip(*caller) {
            self.count_vote(vote, PlayerKind::Caller(caller));
        }
    }

    fn count_vote(&mut self, vote: Vote, voter: PlayerKind) {
        let Some(table) = &mut self.table else { return self.tell(Msg::TerminalNotNow.into()) };
        let count = self.board.count_vote(vote, voter, &mut **table);
        let name = table.players().name_of_first(voter);
        if let Some(message) = count.message(voter == HERE) {
            self.tell(message.with(&*name));
        }
    }

    /// Says goodbye to all callers, and ends the terminal's line.
    pub fn leave(&mut self) -> Result<(), String> {
        self.board.close();
        self.board.wake(&mut self.linux as &mut dyn Timer);
        while self.board.status() != Status::Closed {
            let here = ThisEnd {
                game: self.game.descriptor(),
                table: None,
                name: &self.name,
                is_unattended: false,
                callers_wanted: 0,
                password: "",
                offer: &self.languages,
                evening: None,
            };
            self.board.pump(&mut self.linux, &self.settings, here);
        }
        self.console.printer.erase_line();
        self.console.flush().map(drop)
    }
}

/// With this terminal's.
struct Languages(Language);

impl Offer for Languages {
    fn greeting(&self) -> Msg {
        Msg::TerminalWelcomeElsewhere
    }

    fn language(&self, place: u8) -> Option<&str> {
        Language::ALL.get(usize::from(place)).map(|&language| name_of(language))
    }

    fn words(&self, place: Option<u8>) -> &dyn Catalog {
        place.and_then(|place| Language::ALL.get(usize::from(place))).unwrap_or(&self.0)
    }
}

struct OpenTable<'text, 'rng> {
    origin: Origin<'text, 'rng>,
    language: Language,
}

impl Visitor for OpenTable<'_, '_> {
    type Output = Result<Box<dyn LinkedTable>, String>;

    fn visit<G: Terminal + 'static>(self) -> Self::Output {
        let opening = Opening::new(self.origin).map_err(|refusal| refusal.say(&self.language).to_string())?;
        Ok(Box::new(Table::<G>::new(opening)))
    }
}
