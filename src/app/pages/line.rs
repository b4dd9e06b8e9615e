//! The page on which a call is made or waited for, which is also the waiting room.

use super::turn_ring;
use crate::app::command::Command;
use crate::base::text::{Catalog, Msg, Paragraph, Phrase};
use crate::games::GameKind;
use crate::link::{Address, Status, Switchboard, Way, with_caller};
use crate::rules::{Level, Seat};
use crate::screen::gfx::{Ink, WIDTH, rect};
use crate::screen::ui::{BUTTON_HEIGHT, Edit, Editor, Input, Key, Style, Ui, look};
use crate::store::{LONGEST_FIELD, LineField, Settings, Topic};
use crate::table::usual_name;

const PITCH: i32 = 16;

/// A line of the page that can be typed in.
struct Row {
    key: char,
    label: Msg,
    field: LineField,
    advice: Msg,
    /// What Enter then does.
    way: Option<Way>,
}

static ROWS: [Row; 4] = [
    Row {
        key: 'd',
        label: Msg::LinkDial,
        field: LineField::Number,
        advice: Msg::LinkTypeNumber,
        way: Some(Way::Dial),
    },
    Row {
        key: 'l',
        label: Msg::LinkListen,
        field: LineField::Listen,
        advice: Msg::LinkTypePort,
        way: Some(Way::Listen),
    },
    Row {
        key: 't',
        label: Msg::LinkConnect,
        field: LineField::Connect,
        advice: Msg::LinkTypeHost,
        way: Some(Way::Connect),
    },
    Row {
        key: 'w',
        label: Msg::LinkPassword,
        field: LineField::Password,
        advice: Msg::LinkTypePassword,
        way: None,
    },
];

pub struct LinePage {
    pub game: GameKind,
    /// The place of the row that is being typed in, or was until the click that is being handled.
    row: Option<u8>,
    editor: Option<Editor>,
}

/// What the line is doing.
pub fn describe(status: Status) -> Msg {
    match status {
        Status::Closed => Msg::LinkClosed,
        Status::Starting => Msg::LinkStarting,
        Status::Waiting | Status::Listening => Msg::LinkWaiting,
        Status::Answering => Msg::LinkAnswering,
        Status::Dialling => Msg::LinkDialling,
        Status::OnCable => Msg::LinkListening,
        Status::Connecting => Msg::LinkConnecting,
        Status::Connected | Status::Playing => Msg::LinkConnected,
        Status::HangingUp => Msg::LinkHangingUp,
    }
}

/// What the page offers just now.
struct Choices {
    is_idle: bool,
    /// The serial line and TCP can wait for callers together.
    can_answer: bool,
    can_listen: bool,
    can_start: bool,
}

impl Choices {
    fn of(board: Option<&Switchboard>) -> Self {
        let Some(board) = board.filter(|board| board.status() != Status::Closed) else {
            return Self { is_idle: true, can_answer: true, can_listen: true, can_start: false };
        };
        Self {
            is_idle: false,
            can_answer: board.listens() && board.serial_status() == Status::Closed,
            can_listen: !board.listens() && matches!(board.status(), Status::Waiting | Status::OnCable),
            can_start: board.roster.count() > 0,
        }
    }

    fn allow(&self, key: char) -> bool {
        match key {
            'a' | 'c' => self.can_answer,
            'l' => self.can_listen,
            's' => self.can_start,
            _ => self.is_idle,
        }
    }
}

impl LinePage {
    pub fn new(game: Option<GameKind>) -> Self {
        Self { game: game.unwrap_or(GameKind::ALL[0]), row: None, editor: None }
    }

    pub fn is_typing(&self) -> bool {
        self.editor.is_some()
    }

    pub fn input(
        &mut self,
        input: Input,
        board: Option<&Switchboard>,
        settings: &mut Settings,
    ) -> Option<Command> {
        // A click elsewhere ends the typing, as Tab does.
        let key = if let Input::Key(key) = input { key } else { Key::Tab };
        let row = self.row.map(|place| &ROWS[usize::from(place)]);
        if let Some((editor, row)) = self.editor.as_mut().zip(row) {
            let edit = editor.key(key);
            if let (Edit::Done, Ok(typed)) = (edit, editor.text().trim_ascii().try_into()) {
                *settings.field_mut(row.field) = typed;
            }
            self.editor.take_if(|_| edit != Edit::Typing);
            self.row.take_if(|_| edit != Edit::Typing && input == Input::Key(key));
            if key != Key::Enter {
                return None;
            }
        } else {
            self.row = None;
        }
        let choices = Choices::of(board);
        match key {
            Key::Enter => row.filter(|row| !settings.field(row.field).is_empty())?.way.map(Command::Connect),
            Key::Escape if choices.is_idle => Some(Command::Choose(self.game)),
            Key::Escape => Some(Command::HangUp),
            Key::Char(key) if choices.allow(key) => self.press(key, settings),
            _ => None,
        }
    }

    fn press(&mut self, key: char, settings: &Settings) -> Option<Command> {
        match key {
            'a' => return Some(Command::Connect(Way::Answer)),
            'c' => return Some(Command::Connect(Way::Direct)),
            's' => return Some(Command::BeginWithCallers),
            'p' => return Some(Command::Settings(Topic::Line)),
            'g' => {
                let next = turn_ring(self.game as u8, GameKind::ALL.len() as u8, true);
                self.game = GameKind::ALL[usize::from(next)];
            }
            _ => {
                let place = ROWS.iter().position(|row| row.key == key)?;
                self.row = Some(place as u8);
                self.editor = Some(Editor::new(settings.field(ROWS[place].field), LONGEST_FIELD));
            }
        }
        None
    }

    /// An `opponent` plays in all seats of this end.
    pub fn draw(
        &self,
        board: Option<&Switchboard>,
        opponent: Option<Level>,
        settings: &Settings,
        ui: &mut Ui,
    ) {
        let top = 20 + (ui.height - 186) / 3;
        let choices = Choices::of(board);
        let typing = self.typing();
        let waiting_room = board.filter(|board| board.listens());
        ui.layout(waiting_room.is_some().into());
        let news = match typing {
            Some((_, row)) => row.advice.spell(ui.words),
            None => self.news(board, settings, ui.words),
        };
        let panel = rect(16, top + 6 * PITCH + 2, WIDTH - 32, 26);
        if let Some(mut pen) = ui.part(panel, Ink::White, look(&news.as_str())) {
            let place = rect(24, panel.top_left.y + 3, WIDTH - 48, 20);
            pen.paragraph(&Phrase::plain(&news), place, Style::of(Ink::Black).centred());
        }
        match waiting_room {
            Some(board) => self.draw_seats(top, board, opponent, settings, ui),
            None => self.draw_rows(top, &choices, settings, ui),
        }
        ui.heading(&Msg::LinkTitle.into());
        let offered = |key, label: Msg| (Key::Char(key), choices.allow(key).then_some(label));
        let buttons = [
            offered('a', Msg::LinkAnswer),
            offered('c', Msg::LinkCable),
            if typing.is_some() { (Key::Enter, Some(Msg::AppOk)) } else { offered('s', Msg::AppStart) },
            (Key::Escape, Some(if choices.is_idle { Msg::AppBack } else { Msg::AppCancel })),
        ];
        for ((key, label), x) in buttons.into_iter().zip([16, 169, 322, 476]) {
            // Above the strip, which tells how the last call ended.
            ui.button(
                rect(x, top + 6 * PITCH + 31, 148, BUTTON_HEIGHT),
                key,
                label.map(Phrase::from).as_ref(),
            );
        }
    }

    fn typing(&self) -> Option<(&Editor, &'static Row)> {
        self.editor.as_ref().zip(self.row.map(|place| &ROWS[usize::from(place)]))
    }

    fn draw_rows(&self, top: i32, choices: &Choices, settings: &Settings, ui: &mut Ui) {
        let typing = self.typing();
        let mut y = top;
        let mut line = |key: char, label: Msg, value: &Phrase, ui: &mut Ui| {
            let area = rect(224, y, 336, BUTTON_HEIGHT);
            let input = Input::Key(Key::Char(key));
            match typing.filter(|(_, row)| row.key == key) {
                Some((editor, _)) => ui.text_field(area, editor, input),
                None => ui.field(area, value, false, input),
            }
            let place = rect(64, y, 148, BUTTON_HEIGHT);
            match choices.allow(key) {
                true => ui.button(place, Key::Char(key), Some(&label.into())),
                false => ui.label(place, Ink::Felt, &label.into(), Style::of(Ink::White).right()),
            }
            y += PITCH;
        };
        line('g', Msg::MenuGame, &self.game.descriptor().title().into(), ui);
        let port =
            Msg::LinkPort.with(settings.field(LineField::Device)).with(settings.field(LineField::Unit));
        line('p', Msg::MenuSettings, &Phrase::plain(&port.with(settings.line().baud).spell(ui.words)), ui);
        for row in &ROWS {
            let value = match settings.field(row.field) {
                password if row.way.is_none() && !password.is_empty() => "********",
                value => value,
            };
            line(row.key, row.label, &Phrase::plain(value), ui);
        }
    }

    /// Who is to sit where, as far as they have come.
    fn draw_seats(
        &self,
        top: i32,
        board: &Switchboard,
        opponent: Option<Level>,
        settings: &Settings,
        ui: &mut Ui,
    ) {
        let heading = Msg::LinkWaitingRoom.with(self.game.descriptor().title());
        ui.label(
            rect(64, top + 2, 512, BUTTON_HEIGHT),
            Ink::Felt,
            &heading,
            Style::of(Ink::Gold).bold().centred(),
        );
        let seating = with_caller(settings.seating(self.game.descriptor()), opponent);
        let mut names = board.roster.callers().map(|number| board.roster.name(number));
        for (seat, &kind) in (0..).map(Seat).zip(&seating) {
            let name = if kind.is_caller() { names.next() } else { Some(settings.name(kind, seat).clone()) };
            let (paper, ink, text) = match &name {
                None => (Ink::Black, Ink::Leaf, Msg::LinkFreeSeat.into()),
                Some(name) if name.is_empty() => (Ink::White, Ink::Black, usual_name(&seating, seat)),
                Some(name) => (Ink::White, Ink::Black, Phrase::plain(name)),
            };
            let place = rect(208, top + 4 + PITCH * i32::from(seat.0 + 1), 224, BUTTON_HEIGHT);
            ui.label(place, paper, &text, Style::of(ink).centred());
        }
    }

    /// What is going on, and where Parlour listens.
    fn news(&self, board: Option<&Switchboard>, settings: &Settings, words: &dyn Catalog) -> Paragraph {
        let Some(board) = board.filter(|board| board.listens()) else {
            return describe(board.map_or(Status::Closed, Switchboard::status)).spell(words);
        };
        let typed = settings.field(LineField::Listen);
        let mut news = match Address::to_listen_at(typed) {
            Some(Address { host: "", port }) => Msg::LinkListensOnPort.with(port).spell(words),
            _ => Msg::LinkListensAt.with(typed).spell(words),
        };
        if board.serial_status() != Status::Closed {
            news.push(' ').ok();
            Phrase::from(Msg::LinkSerialToo).append(words, &mut news);
        }
        news.push('\n').ok();

        let wanted = board.callers_wanted(&with_caller(settings.seating(self.game.descriptor()), None));
        Msg::LinkToCome.with(wanted.saturating_sub(board.roster.count())).append(words, &mut news);
        news
    }
}
