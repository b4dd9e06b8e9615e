//! The castle: a ledge for each stack, with its back at the left, and two ledges for a very long one.

use super::choosing::{self, BEANSTALK, Chosen, DISCARDS};
use super::layout::{LEFT, LONGEST_LINE, Layout, RIGHT, Spacing};
use super::trail::NUMERALS;
use super::{Screen, Stage, panel};
use crate::base::text::{Msg, Phrase};
use crate::games::englishman::art::{self, CARD_HEIGHT, NARROW, WIDE};
use crate::games::englishman::{Card, Englishman, Place, STACKS, Step};
use crate::screen::Scene;
use crate::screen::gfx::{Canvas, Ink, Point, font, rect};
use crate::screen::ui::{Pen, STATUS_HEIGHT, Style, Ui, look};
use core::hash::{Hash, Hasher};
use heapless::Vec;

/// A line is painted in pieces, so that a move repaints only the few cards around it.
const PIECE: i32 = WIDE;
const PIECES: usize = ((RIGHT - LEFT) / PIECE) as usize;

/// A card, or a place for one.
#[derive(Clone, Copy)]
struct Item {
    x: i16,
    width: u8,
    picture: Picture,
    backing: Backing,
    tag: Tag,
}

/// In one piece, since every card is hashed for each picture.
impl Hash for Item {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let picture = match self.picture {
            Picture::Card(card) => card.index() as u8,
            Picture::Nothing => 16,
            Picture::Target => 17,
            Picture::More => 18,
        };
        let tag = match self.tag {
            Tag::None => 0,
            Tag::Goal => 1,
            Tag::Moved(number) => 4 + number,
            Tag::Gap(number) => 8 + number,
        };
        let place = (self.x >> 4) as u8;
        state.write_u32(u32::from_be_bytes([place, self.width, picture, tag << 2 | self.backing as u8]));
    }
}

#[derive(Clone, Copy)]
enum Picture {
    Card(Card),
    Nothing,
    Target,
    /// The stack goes on in the next line.
    More,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Backing {
    None,
    Cursor,
    Lifted,
}

#[derive(Clone, Copy)]
enum Tag {
    None,
    /// The chosen card is to take this one's place.
    Goal,
    /// By that move of the latest turn.
    Moved(u8),
    /// That move took away the card before this one.
    Gap(u8),
}

/// What a stack shows besides its cards.
#[derive(Hash)]
struct Marks {
    /// From the first to before the second.
    chosen: (u8, u8),
    is_flying: bool,
    is_target: bool,
    is_over: bool,
    cursor: Option<u8>,
    goal: Option<u8>,
    /// For each move of the latest turn, its place and its count.
    trail: [Option<(u8, u8)>; NUMERALS.len()],
}

pub fn draw(screen: &Screen, scene: &Scene<Englishman>, layout: &Layout, ui: &mut Ui) {
    let game = &screen.shown;
    let chosen = screen.selection.chosen;
    let is_flying = matches!(screen.stage, Stage::Flying(..));
    let is_target = |stack| !is_flying && chosen.is_some_and(|chosen| chosen.is_invited(stack));
    for stack in 0..STACKS {
        let area = rect(2, layout.place_of(game, Place { stack, index: 0 }).0.y + 8, LEFT - 3, 11);
        let (paper, ink) = if is_target(stack) { (Ink::Gold, Ink::Black) } else { (Ink::Brown, Ink::White) };
        if let Some(mut pen) = ui.part(area, paper, paper as u32) {
            pen.number((stack + 1).into(), area, Style::of(ink).centred());
        }
    }
    if let Some(mut pen) = ui.ground(rect(0, 0, RIGHT, ui.height - STATUS_HEIGHT)) {
        ledges(layout, &mut pen);
    }
    let cursor = Some(screen.selection.cursor)
        .filter(|_| screen.stage == Stage::Open && screen.hint.is_none() && scene.person_to_move().is_some());
    let trail = screen.trail_to_show(scene);
    for stack in 0..STACKS {
        let index_of =
            |place: Option<Place>| place.filter(|place| place.stack == stack).map(|place| place.index);
        let goal = index_of(chosen.and_then(|chosen| chosen.goal).filter(|_| !is_flying));
        let marks = Marks {
            chosen: match chosen {
                Some(Chosen { place, count, .. }) if place.stack == stack => {
                    (place.index, place.index + count)
                }
                _ => (0, 0),
            },
            is_flying,
            is_target: is_target(stack) && goal.is_none(),
            is_over: game.ending().is_some(),
            cursor: index_of(cursor),
            goal,
            trail: core::array::from_fn(|number| {
                trail.get(number).and_then(|print| Some((index_of(Some(print.place))?, print.count)))
            }),
        };
        let is_folded = layout.folded == Some(stack);
        if ui.group(PIECES << u8::from(is_folded), look(&(game.stack(stack), &marks))) {
            line(game, Place { stack, index: 0 }, &marks, layout, ui);
            if is_folded {
                line(game, Place { stack, index: LONGEST_LINE }, &marks, layout, ui);
            }
        }
    }
}

/// With the names of the stacks' ends.
fn ledges(layout: &Layout, pen: &mut Pen) {
    if layout.top >= font::HEIGHT {
        let place = rect(LEFT, layout.top - font::HEIGHT, 10 * WIDE, font::HEIGHT);
        pen.say(&Phrase::from(Msg::EnglishmanBack), place, Style::of(Ink::Gold));
        pen.say(&Phrase::from(Msg::EnglishmanFront), place, Style::of(Ink::Gold).right());
    }
    let mut y = layout.top + layout.lift + CARD_HEIGHT;
    for _ in 0..STACKS + u8::from(layout.folded.is_some()) {
        pen.canvas().bricks(rect(0, y, RIGHT, layout.ledge));
        y += layout.pitch;
    }
}

/// The cards of a stack from `first` on, as many as a line holds.
#[inline(never)]
fn line(game: &Englishman, first: Place, marks: &Marks, layout: &Layout, ui: &mut Ui) {
    let items = items(game, first, marks);
    let y = layout.place_of(game, first).0.y;
    let mut rest = &items[..];
    for left in (LEFT..RIGHT).step_by(PIECE as usize) {
        let passed = rest.iter().take_while(|item| i32::from(item.x) + i32::from(item.width) <= left).count();
        rest = &rest[passed..];
        let shown = &rest[..rest.iter().take_while(|item| i32::from(item.x) < left + PIECE).count()];
        if let Some(mut pen) =
            ui.part(rect(left, y - layout.lift, PIECE, layout.lift + CARD_HEIGHT), Ink::Felt, look(&shown))
        {
            shown.iter().for_each(|item| item.paint(&mut pen.canvas(), y, layout.lift));
        }
    }
}

/// A line's cards, and one place after them.
fn items(game: &Englishman, first: Place, marks: &Marks) -> Vec<Item, { LONGEST_LINE as usize + 1 }, u8> {
    let cards = game.stack(first.stack);
    let count = (cards.len() as u8 - first.index).min(LONGEST_LINE);
    let spacing = Spacing::of(count);
    let mut items = Vec::new();
    for along in 0..=count {
        let index = first.index + along;
        let is_chosen = marks.chosen.0 <= index && index < marks.chosen.1;
        let picture = match cards.get(usize::from(index)) {
            Some(_) if along == count => Picture::More,
            Some(_) if is_chosen && marks.is_flying => Picture::Nothing,
            Some(&card) => Picture::Card(card),
            None if marks.is_target => Picture::Target,
            None => Picture::Nothing,
        };
        let backing = match picture {
            Picture::More => Backing::None,
            Picture::Card(_)
                if is_chosen || marks.is_over && game.made_the_ending(Place { index, ..first }) =>
            {
                Backing::Lifted
            }
            _ if marks.cursor == Some(index) => Backing::Cursor,
            _ => Backing::None,
        };
        let tag = if is_chosen || matches!(picture, Picture::More) { Tag::None } else { tag(marks, index) };
        let (x, width) = spacing.place(along);
        items.push(Item { x, width, picture, backing, tag }).ok();
    }
    items
}

fn tag(marks: &Marks, index: u8) -> Tag {
    let mut tag = Tag::None;
    for (number, print) in (0..).zip(&marks.trail) {
        match *print {
            Some((first, 0)) if first == index && !matches!(tag, Tag::Moved(_)) => tag = Tag::Gap(number),
            Some((first, count)) if first <= index && index < first + count => tag = Tag::Moved(number),
            _ => {}
        }
    }
    if marks.goal == Some(index) { Tag::Goal } else { tag }
}

impl Item {
    #[inline(never)]
    fn paint(&self, canvas: &mut Canvas, y: i32, lift: i32) {
        let x = i32::from(self.x);
        let width = i32::from(self.width);
        match self.backing {
            Backing::None => {}
            Backing::Cursor => {
                canvas.fill(rect(x, y - lift.min(3), width, CARD_HEIGHT + lift.min(3)), Ink::White)
            }
            Backing::Lifted => canvas.fill(rect(x, y - lift, width, CARD_HEIGHT + lift), Ink::Gold),
        }
        let arrow = Point::new(x + (width >> 1) - 6, y + 9);
        match self.picture {
            Picture::Card(card) => {
                let top = if self.backing == Backing::Lifted { y - lift } else { y };
                art::face(canvas, Point::new(x, top), card, width);
            }
            Picture::Nothing => {}
            Picture::More => _ = canvas.text("→", arrow, Ink::White),
            Picture::Target => {
                canvas.fill(rect(x + 2, y + 2, width - 4, CARD_HEIGHT - 2), Ink::Gold);
                canvas.text("←", arrow, Ink::Black);
            }
        }
        if self.backing == Backing::Cursor {
            // At the head, since a card's number or word is lower down.
            let corner = Point::new(x + width - 14, y - lift.min(5));
            canvas.fill(rect(corner.x, corner.y, 14, 7), Ink::Black);
            canvas.text("↓", corner + Point::new(3, -1), Ink::White);
        }
        let (text, paper, ink) = match self.tag {
            Tag::None => return,
            Tag::Goal => ("↓", Ink::Gold, Ink::Black),
            Tag::Moved(number) => (NUMERALS[usize::from(number)], Ink::Black, Ink::Gold),
            Tag::Gap(number) => {
                canvas.fill(rect(x, y - lift, 3, CARD_HEIGHT + lift), Ink::Gold);
                (NUMERALS[usize::from(number)], Ink::Gold, Ink::Black)
            }
        };
        let top = y - lift.min(5);
        let text_width = font::width(text);
        let tag_width = (text_width + 5).min(width);
        canvas.fill(rect(x, top, tag_width, font::HEIGHT), paper);
        canvas.text(text, Point::new(x + ((tag_width + 1 - text_width) >> 1), top), ink);
    }
}

/// Shows the cards of a step on their way, in picture `frame` of `frames`.
pub fn fly(game: &Englishman, step: Step, layout: &Layout, frame: u8, frames: u8, ui: &mut Ui) {
    let corner = |place| layout.place_of(game, place).0;
    let dealt;
    let (cards, from, to) = match (step, Chosen::of_step(game, step)) {
        (Step::Deal(stack), _) => {
            dealt = stack.cards();
            let stack = (0..STACKS).find(|&stack| game.stack(stack).is_empty()).unwrap_or(0);
            let to = corner(Place { stack, index: 0 });
            (&dealt[6..], Point::new(RIGHT - 80, to.y), to)
        }
        (_, Some(chosen @ Chosen { place, count, .. })) => {
            let to = match choosing::destination(game, step) {
                Some(place) => corner(place),
                None => panel::landing(
                    game,
                    if chosen.can_go(BEANSTALK) { BEANSTALK } else { DISCARDS },
                    ui.height,
                ),
            };
            (&game.stack(place.stack)[place.index.into()..][..count.into()], corner(place), to)
        }
        (_, None) => return,
    };
    let part =
        |distance: i32| i32::from(distance as i16 * i16::from(frame) / (i16::from(frames.max(frame)) + 1));
    let width = WIDE + NARROW * (cards.len() as i32 - 1);
    let area = rect(from.x + part(to.x - from.x), from.y + part(to.y - from.y), width, CARD_HEIGHT);
    ui.fly(area, look(&cards), &|canvas| {
        let mut at = Point::zero();
        for &card in cards {
            art::face(canvas, at, card, if at.x + WIDE == width { WIDE } else { NARROW });
            at.x += NARROW;
        }
    });
}
