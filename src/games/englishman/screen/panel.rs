//! Beside the castle: Jack's beanstalks and what he needs, how near the Giant is, and the buttons.

use super::choosing::{BEANSTALK, DISCARDS};
use super::{Screen, ending, talk};
use crate::base::text::Msg;
use crate::games::englishman::art::{self, WIDE};
use crate::games::englishman::beanstalk::{BEANSTALKS, HEIGHT};
use crate::games::englishman::{Card, Ending, Englishman, GIANT, JACK, Step, card};
use crate::rules::{Game, Seat};
use crate::screen::gfx::art::stalk;
use crate::screen::gfx::{Ink, Point, Rectangle, font, rect};
use crate::screen::ui::{BUTTON_HEIGHT, Input, Key, Pen, STATUS_HEIGHT, Style, Ui, look};
use crate::screen::{Board, Scene};

const LEFT: i32 = 434;
const WIDTH: i32 = 204;
const BAR: i32 = 11;
pub const STALK_WIDTH: i32 = 68;
const NEEDS_HEIGHT: i32 = 15;
const DANGER_HEIGHT: i32 = 24;
const MOVES_HEIGHT: i32 = 3 * font::LINE;

/// The tops of the parts.
struct Tops {
    sky: i32,
    soil: i32,
    needs: i32,
    giant: i32,
    danger: i32,
    discards: i32,
    /// Only a high screen has room to remind a player of the moves.
    moves: Option<i32>,
    buttons: i32,
}

impl Tops {
    #[inline(never)]
    fn new(height: i32) -> Self {
        let buttons = height - STATUS_HEIGHT - BUTTON_HEIGHT - 1;
        let moves = (height >= 230).then_some(buttons - MOVES_HEIGHT - 1);
        let discards = moves.unwrap_or(buttons) - BAR - 1;
        let danger = discards - DANGER_HEIGHT - 1;
        let giant = danger - BAR - 1;
        let needs = giant - NEEDS_HEIGHT - 2;
        Self { sky: BAR + 1, soil: needs - BAR, needs, giant, danger, discards, moves, buttons }
    }
}

/// Where a card flies that goes onto the beanstalk, or to the discards.
pub fn landing(game: &Englishman, target: u8, height: i32) -> Point {
    let tops = Tops::new(height);
    if target == DISCARDS {
        return Point::new(LEFT + 80, tops.danger + 8);
    }
    let stalk = i32::from(BEANSTALKS - game.progress.unfinished);
    Point::new(LEFT + 18 + STALK_WIDTH * stalk, tops.sky + 20)
}

/// They count the moves, so they are the first sign of any.
pub fn names(screen: &Screen, scene: &Scene<Englishman>, ui: &mut Ui) {
    name(screen, scene, JACK, 1, ui);
    if scene.settings.ending.is_none() {
        name(screen, scene, GIANT, Tops::new(ui.height).giant, ui);
    }
}

pub fn draw(screen: &Screen, scene: &Scene<Englishman>, ui: &mut Ui) {
    let game = &screen.shown;
    let tops = Tops::new(ui.height);
    let is_invited = |target| screen.selection.chosen.is_some_and(|chosen| chosen.is_invited(target));
    if scene.settings.ending.is_none() {
        ui.hotspot(rect(LEFT, tops.sky, WIDTH, tops.needs - tops.sky), Input::Key(Key::Char('b')));
        ui.hotspot(rect(LEFT, tops.danger, WIDTH, DANGER_HEIGHT + 1 + BAR), Input::Key(Key::Char('d')));
        pile(tops.soil, 'b', is_invited(BEANSTALK), Msg::EnglishmanStalkPlace, &[], ui);
        pile(tops.discards, 'd', is_invited(DISCARDS), Msg::EnglishmanDiscards, game.discards(), ui);
    }
    let taken = game.taken();
    // Where Jack has starved, the cards that are left take the foot of the sky.
    let shows_needs = scene.settings.ending.is_some() && game.ending() == Some(Ending::Starved);
    let mut area =
        rect(LEFT, tops.sky, STALK_WIDTH, tops.soil - tops.sky - if shows_needs { NEEDS_HEIGHT } else { 0 });
    for first in (0..BEANSTALKS).map(|stalk| usize::from(stalk * (HEIGHT + 1))) {
        let cards = &taken[first.min(taken.len())..(first + usize::from(HEIGHT) + 1).min(taken.len())];
        if let Some(mut pen) = ui.slow_part(area, Ink::Blue, cards.len() as u32) {
            beanstalk(cards, area, &mut pen);
        }
        area.top_left.x += STALK_WIDTH;
    }
    if let Some(ending) = scene.settings.ending {
        if shows_needs {
            needs(game, tops.soil - NEEDS_HEIGHT, ui);
        }
        return ending::draw(scene, ending, tops.soil + 1, ui);
    }
    talk::status(screen, scene, ui);
    needs(game, tops.needs, ui);
    danger(screen.words_gathered, tops.danger, ui);
    if let Some(top) = tops.moves {
        let mover = scene.viewer.filter(|_| scene.players.people().count() == 1).or(game.turn().seat());
        let moves = if mover == Some(GIANT) { Msg::EnglishmanGiantMoves } else { Msg::EnglishmanJackMoves };
        let area = rect(LEFT + 4, top, WIDTH - 4, MOVES_HEIGHT);
        if let Some(mut pen) = ui.part(area, Ink::Felt, moves as u32) {
            pen.paragraph(&moves.into(), area, Style::of(Ink::White));
        }
    }
    buttons(screen, scene, tops.buttons, ui);
}

/// A place where cards go, which becomes a button for the chosen one. `counts` are of the values that lie there.
#[inline(never)]
fn pile(top: i32, key: char, is_invited: bool, name: Msg, counts: &[u8], ui: &mut Ui) {
    let area = rect(LEFT, top, WIDTH, BAR);
    let paper = if is_invited { Ink::Gold } else { Ink::Brown };
    let Some(mut pen) = ui.part(area, paper, look(&(is_invited, counts))) else { return };
    if is_invited {
        return pen.button(area, Key::Char(key), &name.into());
    }
    let mut x = pen.say(&name.into(), rect(LEFT + 4, top, WIDTH - 4, BAR), Style::of(Ink::White)) + 4;
    let gap = if counts.iter().sum::<u8>() > 11 { 0 } else { 4 };
    for (card, &count) in Card::all().zip(counts) {
        for _ in 0..count {
            x = pen.canvas().text(card.word(), Point::new(x, top + 1), Ink::Gold) + gap;
        }
    }
}

/// A leaf for each card, and the treasure above the clouds.
#[inline(never)]
pub fn beanstalk(cards: &[Card], area: Rectangle, pen: &mut Pen) {
    let Point { x, y: top } = area.top_left;
    let bottom = top + area.size.height as i32;
    let pitch = i32::from((area.size.height as u16 - 30) / 5);
    let mut canvas = pen.canvas();
    let mut y = bottom - 12;
    for place in 0..usize::from(HEIGHT) {
        let is_left = place & 1 == 0;
        match cards.get(place) {
            Some(card) => {
                canvas.sprite(if is_left { &stalk::LEFT } else { &stalk::RIGHT }, Point::new(x + 2, y));
                canvas.bold_text(
                    card.word(),
                    Point::new(x + if is_left { 15 } else { 45 }, y + 1),
                    Ink::Black,
                );
            }
            None => canvas.fill(rect(x + 32, y + 6, 4, 2), Ink::White),
        }
        y -= pitch;
    }
    canvas.sprite(&stalk::CLOUD, Point::new(x + 2, top + 6));
    match cards.get(usize::from(HEIGHT)) {
        Some(&treasure) => art::face(&mut canvas, Point::new(x + 18, top + 1), treasure, WIDE),
        None => _ = canvas.bold_text("?", Point::new(x + 30, top + 8), Ink::Blue),
    }
}

/// Each number with a mark for every card of it that is left in the castle. Those that Jack can take next are cards.
#[inline(never)]
fn needs(game: &Englishman, top: i32, ui: &mut Ui) {
    let area = rect(LEFT, top, WIDTH, NEEDS_HEIGHT);
    let Some(mut pen) = ui.part(area, Ink::Black, look(&game.progress)) else { return };
    if game.progress.height == HEIGHT {
        pen.say(&Msg::EnglishmanNeedsTreasureNow.into(), area, Style::of(Ink::Gold).centred());
        return;
    }
    pen.say(&Msg::EnglishmanNeeds.into(), rect(LEFT + 3, top, 56, NEEDS_HEIGHT), Style::of(Ink::White));
    let mut x = LEFT + 60;
    let mut canvas = pen.canvas();
    for (card, left) in Card::all().zip(game.progress.left) {
        let is_next = game.is_of_use(card);
        if is_next {
            canvas.fill(rect(x, top + 1, 14, 9), Ink::White);
        }
        if card.index() >= game.progress.top.into() {
            canvas.text(
                card.word(),
                Point::new(x + 3, top + 1),
                if is_next { Ink::Black } else { Ink::White },
            );
        } else {
            canvas.fill(rect(x + 4, top + 5, 6, 1), Ink::Leaf);
        }
        for mark in 0..left {
            canvas.fill(
                rect(x + i32::from(4 * mark), top + 11, 2, 3),
                if left == 1 { Ink::Gold } else { Ink::Leaf },
            );
        }
        x += 16;
    }
}

/// With a mark for each move that is left, or a warning of a side that could win.
#[inline(never)]
fn name(screen: &Screen, scene: &Scene<Englishman>, seat: Seat, top: i32, ui: &mut Ui) {
    let game = &screen.shown;
    let left = if game.turn().seat() == Some(seat) { game.moves_left() } else { 0 };
    let is_threat = left == 0 && screen.warns(scene);
    let (paper, ink) = match left {
        0 if is_threat => (Ink::Red, Ink::White),
        0 => (Ink::Black, Ink::White),
        _ => (Ink::Gold, Ink::Black),
    };
    let Some(mut pen) = ui.slow_part(rect(LEFT, top, WIDTH, BAR), paper, look(&(left, paper))) else {
        return;
    };
    let role = if seat == JACK { Msg::EnglishmanJackIs } else { Msg::EnglishmanGiantIs };
    pen.say(&role.with(scene.players.name(seat)), rect(LEFT + 3, top, WIDTH - 12, BAR), Style::of(ink));
    for mark in 1..=i32::from(left) {
        pen.fill(rect(LEFT + WIDTH - 8 * mark, top + 3, 6, 5), Ink::Black);
    }
    if is_threat {
        pen.text("!", rect(LEFT + WIDTH - 10, top, 8, BAR), Style::of(ink).bold());
    }
}

/// The words that the Giant has together in one run, and at the fronts.
#[inline(never)]
fn danger(words_gathered: [u8; 2], top: i32, ui: &mut Ui) {
    if let Some(mut pen) = ui.part(rect(LEFT, top, 48, DANGER_HEIGHT), Ink::Felt, 0) {
        pen.sprite(&art::GIANT, LEFT, top);
    }
    let ways = [(Msg::EnglishmanRun, top), (Msg::EnglishmanFronts, top + 12)];
    for ((way, y), words) in ways.into_iter().zip(words_gathered) {
        if let Some(mut pen) = ui.part(rect(LEFT + 48, y, WIDTH - 48, 12), Ink::Felt, words.into()) {
            gathered(way, words, Point::new(LEFT + 50, y), &mut pen);
        }
    }
}

/// A missing word leaves its place empty.
#[inline(never)]
pub fn gathered(way: Msg, words: u8, Point { mut x, y }: Point, pen: &mut Pen) {
    pen.say(&way.into(), rect(x, y, 52, 11), Style::of(Ink::White));
    x += 52;
    for (bit, (word, width)) in card::WORDS.into_iter().zip([25, 18, 22, 31]).enumerate() {
        let place = rect(x, y, width, 11);
        if words >> bit & 1 == 1 {
            pen.tag(word, place, Ink::Red, Ink::White);
        } else {
            pen.canvas().frame(place, Ink::Black);
        }
        x += width + 2;
    }
}

fn buttons(screen: &Screen, scene: &Scene<Englishman>, top: i32, ui: &mut Ui) {
    let game = scene.view;
    let may_play = scene.person_to_move().is_some() && screen.shown.turn() == scene.turn;
    let end = match may_play {
        true if game.in_setup() => Some(Msg::EnglishmanSkip),
        true => game.check(Step::EndTurn).is_ok().then_some(Msg::EnglishmanEndTurn),
        false => None,
    };
    for (x, width, key, label) in [
        (0, 58, 'e', end),
        (58, 76, 'u', screen.can_undo(scene).then_some(Msg::MenuUndo)),
        (134, 70, 'h', may_play.then_some(Msg::MenuHint)),
    ] {
        ui.button(rect(LEFT + x, top, width, BUTTON_HEIGHT), Key::Char(key), label.map(Into::into).as_ref());
    }
}
