//! The end of a game: a plaque beside the final table, and what the status bar says of it.

use super::gfx::{Ink, Sprite, art::prize, font, rect};
use super::ui::{BUTTON_HEIGHT, Input, Key, STATUS_HEIGHT, Style, Ui, look};
use crate::base::text::{Catalog, Msg, Paragraph, Phrase};
use crate::rules::{Seat, Seats};
use crate::table::{Favour, Favours, Players};

const LEFT: i32 = 434;
const WIDTH: i32 = 204;
const LINE: i32 = 10;
const BUTTONS_HEIGHT: i32 = 2 * (BUTTON_HEIGHT + 1);

#[derive(Clone, Copy)]
pub struct Ending {
    /// Who has entered a top ten.
    pub honoured: Seats,
    pub was_counted_before: bool,
    /// Several people have played, so the plaque leads to the evening's standing and not to the scores.
    pub is_of_the_evening: bool,
    /// Of counting the scores up.
    pub steps_done: u8,
    /// Without animation, the counting only waits for the fanfare's end.
    pub is_animated: bool,
}

impl Ending {
    /// They last about as long as the fanfare.
    pub const STEPS: u8 = 8;
    pub const STEP_MILLISECONDS: u16 = 160;

    pub fn is_counted_up(self) -> bool {
        self.steps_done == Self::STEPS
    }

    /// Whether the player sees all of it, and so can answer it.
    pub fn is_at_rest(self) -> bool {
        self.is_counted_up() || !self.is_animated
    }
}

/// A line of the plaque.
#[derive(Clone, Copy)]
pub struct Placing {
    pub seat: Seat,
    /// From 1.
    pub place: u8,
    /// In a game that has points.
    pub score: Option<u16>,
}

pub struct Plaque<'a> {
    pub ending: Ending,
    pub players: &'a Players,
    pub winners: Seats,
    pub favours: Favours,
    /// The best first.
    pub placings: &'a [Placing],

    /// What decided the game.
    pub cause: Phrase<'a>,
    /// It may reach from here down to the status bar.
    pub top: i32,
}

impl Plaque<'_> {
    /// A click on a line is the [`Input::Pick`] of its seat's number plus this.
    pub const PICKS: u8 = 8;

    /// The picture is at most 48 by 24 pixels, and a tie has its own. Among the plaque's words, it would have to be
    /// resident.
    #[inline(never)]
    pub fn draw(&self, picture: &Sprite, ui: &mut Ui) {
        let room = ui.height - STATUS_HEIGHT - self.top;
        let lines_height = LINE * self.placings.len() as i32;
        let head_height = (room - lines_height - BUTTONS_HEIGHT - 3).min(44);
        let mut y = self.top + (room - head_height - lines_height - BUTTONS_HEIGHT - 2) / 2;
        self.head(picture, y, head_height, lines_height, ui);
        y += head_height;
        for placing in self.placings {
            self.line(placing, y, ui);
            y += LINE;
        }
        y += 2;
        let (letter, page) =
            if self.ending.is_of_the_evening { ('t', Msg::AppTonight) } else { ('h', Msg::AppScores) };
        for (x, y, width, key, label) in [
            (0, y, 129, Key::Enter, Msg::AppNextGame),
            (130, y, 74, Key::Char('r'), Msg::MenuReview),
            (0, y + BUTTON_HEIGHT + 1, 100, Key::Char(letter), page),
            (101, y + BUTTON_HEIGHT + 1, 103, Key::Escape, Msg::AppTitlePage),
        ] {
            ui.button(rect(LEFT + x, y, width, BUTTON_HEIGHT), key, Some(&label.into()));
        }
        // Its words are slow to put together, and do not change.
        if !ui.group(1, 0) {
            return;
        }
        let mut news = Msg::AppGameOver.spell(ui.words);
        news.push_str(". ").ok();
        self.cause.append(ui.words, &mut news);
        ui.status(&Phrase::plain(&news), Some(&Phrase::plain(&self.remarks(ui.words))));
    }

    /// With the frame of the whole plaque.
    fn head(&self, picture: &Sprite, top: i32, height: i32, lines_height: i32, ui: &mut Ui) {
        let whole = rect(LEFT, top, WIDTH, height + lines_height + 1);
        let Some(mut pen) = ui.ground(whole) else { return };
        pen.fill(whole, Ink::Black);
        pen.canvas().frame(whole, Ink::Gold);
        let verdict = match self.players.count() {
            1 => Msg::AppWellPlayed.with(self.players.name(Seat(0))),
            _ => self.players.verdict(self.winners),
        };
        let picture = if verdict.msg == Msg::AppTie { &prize::SCALES } else { picture };
        pen.sprite(picture, LEFT + 4, top + (height - 23) / 2);
        let width = WIDTH - 58;
        let text_height = font::LINE * font::wrap(&verdict.spell(pen.words), width).count() as i32;
        let place = rect(LEFT + 54, top + (height + 2 - text_height) / 2, width, height);
        pen.paragraph(&verdict, place, Style::of(Ink::Gold).centred());
    }

    /// A place, a name, its score as far as it has been counted, and the games won in the series.
    fn line(&self, &Placing { seat, place, score }: &Placing, y: i32, ui: &mut Ui) {
        let ink = if self.winners.contains(seat) { Ink::Gold } else { Ink::White };
        let steps = if self.ending.is_at_rest() { Ending::STEPS } else { self.ending.steps_done };
        let counted =
            score.map(|score| (u32::from(score) * u32::from(steps) / u32::from(Ending::STEPS)) as u16);
        // This game's win is the last to be counted.
        let is_win_to_come = steps < Ending::STEPS && self.winners.contains(seat);
        let wins = self.players.by_seat[seat.index()].wins.saturating_sub(is_win_to_come.into());
        ui.hotspot(rect(LEFT, y, WIDTH, LINE), Input::Pick(Self::PICKS + seat.0));
        if let Some(mut pen) = ui.ground(rect(LEFT, y, WIDTH, LINE)) {
            pen.say(&Msg::AppPlace.with(place), rect(LEFT + 6, y, 16, LINE), Style::of(ink));
            pen.name(self.players.name(seat), rect(LEFT + 22, y, 102, LINE), ink);
        }
        let Some(mut pen) = ui.part(rect(LEFT + 124, y, 78, LINE), Ink::Black, look(&(counted, wins))) else {
            return;
        };
        if let Some(counted) = counted {
            pen.number(counted, rect(LEFT + 124, y, 38, LINE), Style::of(ink).bold().right());
        }
        if self.players.count() > 1 {
            pen.sprite(&prize::WIN, LEFT + 170, y + 1);
            pen.number(wins.min(99), rect(LEFT + 185, y, 17, LINE), Style::of(ink));
        }
    }

    /// As many as a line has room for.
    fn remarks(&self, words: &dyn Catalog) -> Paragraph {
        let mut remarks = Paragraph::new();
        let mut add = |remark: &Phrase| {
            let before = remarks.len();
            remark.append(words, &mut remarks);
            if font::width(&remarks) > Ui::STATUS_WIDTH {
                remarks.truncate(before);
            } else {
                remarks.push(' ').ok();
            }
        };
        for seat in self.ending.honoured.iter() {
            add(&Msg::AppTopTen.with(self.players.name(seat)));
        }
        if self.ending.was_counted_before {
            add(&Msg::AppCountedBefore.into());
        }
        if let Some(standing) = self.players.standing() {
            add(&standing);
        }
        if self.players.ties > 0 {
            add(&Msg::AppTies.with(self.players.ties));
        }
        for (favour, remark) in
            Favour::ALL.into_iter().zip([Msg::AppHinted, Msg::AppReseated, Msg::AppTookBack])
        {
            for seat in self.favours.who_had(favour).iter() {
                add(&remark.with(self.players.name(seat)));
            }
        }
        remarks.pop();
        remarks
    }
}
