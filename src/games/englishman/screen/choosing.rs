//! How keys and clicks come to a step: first a card is chosen, and then where it goes.

use crate::base::text::Msg;
use crate::games::englishman::card::count_words;
use crate::games::englishman::{End, Englishman, GIANT, Place, STACKS, Step};
use crate::rules::{Game, Turn};
use crate::screen::ui::Key;

/// Cards go to a stack, by its number, or to one of these.
pub const BEANSTALK: u8 = STACKS;
pub const DISCARDS: u8 = STACKS + 1;

/// A step, nothing yet, or the rule that is in the way.
type StepSoFar = Result<Option<Step>, Msg>;

#[derive(Clone, Copy)]
pub struct Chosen {
    pub place: Place,
    /// How many cards are lifted, from that one to the front.
    pub count: u8,
    /// A bit for everywhere that it can go.
    targets: u8,
    /// Those of them where it would lose the game.
    traps: u8,
    /// The card whose place it is to take, if a step says so.
    pub goal: Option<Place>,
}

impl Chosen {
    /// The cards that a step moves, with the one place where they go.
    #[inline(never)]
    pub fn of_step(game: &Englishman, step: Step) -> Option<Self> {
        let front = |stack, count| Place { stack, index: game.castle.height(stack) - count };
        let (place, count, target) = match step {
            Step::Deal(_) | Step::NoSetup | Step::EndTurn => return None,
            Step::Setup { from, to } => (from, 1, to.stack),
            Step::Move { from, to } => (front(from, 1), 1, to),
            Step::Four { from, to } => (front(from, 4), 4, to),
            Step::Cycle(stack) => (Place { stack, index: 0 }, 1, stack),
            Step::Take(stack, end) => (game.castle.end(stack, end), 1, BEANSTALK),
            Step::Discard(place) => (place, 1, DISCARDS),
        };
        let goal = match step {
            Step::Setup { to, .. }
                if to.index + u8::from(to.stack == place.stack) < game.castle.height(to.stack) =>
            {
                Some(to)
            }
            _ => None,
        };
        Some(Self { place, count, targets: 1 << target, traps: 0, goal })
    }

    fn new(game: &Englishman, place: Place) -> Result<Self, Msg> {
        game.castle.card(place).ok_or(Msg::EnglishmanEmptyStack)?;
        let mut chosen = Self { place, count: 1, targets: 0, traps: 0, goal: None };
        // One move brings the Giant one word at most.
        let is_giant_near =
            !is_giant(game) && game.words_gathered().iter().any(|&words| count_words(words) >= 3);
        for target in 0..=DISCARDS {
            if let Ok(step) = step_to(game, place, Place { stack: target, index: u8::MAX }) {
                chosen.targets |= 1 << target;
                let is_trap = (is_giant_near || target == BEANSTALK) && game.loses_at_once(step).is_some();
                chosen.traps |= u8::from(is_trap) << target;
                chosen.count = if matches!(step, Step::Four { .. }) { 4 } else { chosen.count };
            }
        }
        if game.in_setup() && game.castle.height(place.stack) > 1 {
            chosen.targets |= 1 << place.stack;
        }
        if chosen.targets == 0 { Err(why_stuck(game)) } else { Ok(chosen) }
    }

    pub fn can_go(self, target: u8) -> bool {
        self.targets >> target & 1 == 1
    }

    /// Whether the place turns gold.
    pub fn is_invited(self, target: u8) -> bool {
        (self.targets & !self.traps) >> target & 1 == 1
    }
}

/// Where in the castle a step puts its card, as the stacks are before it.
#[inline(never)]
pub fn destination(game: &Englishman, step: Step) -> Option<Place> {
    match step {
        Step::Setup { to, .. } => Some(to),
        Step::Move { to: stack, .. } | Step::Four { to: stack, .. } => {
            Some(Place { stack, index: game.castle.height(stack) })
        }
        Step::Cycle(stack) => Some(game.castle.end(stack, End::Front)),
        _ => None,
    }
}

pub struct Selection {
    /// While a card is chosen, it may lie just beyond a stack's front.
    pub cursor: Place,
    pub chosen: Option<Chosen>,
}

impl Default for Selection {
    fn default() -> Self {
        Self { cursor: Place { stack: 0, index: u8::MAX }, chosen: None }
    }
}

impl Selection {
    /// Lets go, and puts the cursor on a card.
    pub fn rest(&mut self, game: &Englishman) {
        self.chosen = None;
        self.point(game, self.cursor);
    }

    pub fn key(&mut self, game: &Englishman, key: Key) -> StepSoFar {
        let Place { stack, index } = self.cursor;
        let last = self.last_index(game, stack);
        // The cursor keeps to the fronts, where most moves are made.
        let is_at_front = index > 0 && index + 1 >= game.castle.height(stack);
        let across = if is_at_front || self.chosen.is_some() && !game.in_setup() { u8::MAX } else { index };
        let place = match key {
            Key::Left => Place { stack, index: index.wrapping_sub(1) },
            Key::Right => Place { stack, index: if index < last { index + 1 } else { 0 } },
            Key::Up => Place { stack: stack.checked_sub(1).unwrap_or(STACKS - 1), index: across },
            Key::Down => Place { stack: if stack + 1 < STACKS { stack + 1 } else { 0 }, index: across },
            Key::SPACE | Key::Enter => return self.press(game, self.cursor),
            Key::Char('b') => return self.send(game, Place { stack: BEANSTALK, index: 0 }),
            Key::Char('d') => return self.send(game, Place { stack: DISCARDS, index: 0 }),
            Key::Char(digit @ '1'..='5') => return self.number(game, digit as u8 - b'1'),
            _ => return Ok(None),
        };
        self.point(game, place);
        Ok(None)
    }

    /// A stack's number chooses its front card, and then Jack's back card or the Giant's four.
    fn number(&mut self, game: &Englishman, stack: u8) -> StepSoFar {
        let height = game.castle.height(stack);
        let front = game.castle.end(stack, End::Front);
        if self.chosen.is_none_or(|chosen| chosen.place != front) || height == 1 {
            return self.press(game, Place { stack, index: height });
        }
        let index = if is_giant(game) { height.checked_sub(4).ok_or(Msg::EnglishmanFourShort)? } else { 0 };
        self.choose(game, Place { stack, index })
    }

    /// A click on a card or on the place beyond a stack's front, or Space there.
    #[inline(never)]
    pub fn press(&mut self, game: &Englishman, place: Place) -> StepSoFar {
        let Some(chosen) = self.chosen else { return self.choose(game, place) };
        let is_for_stacks = chosen.targets & ((1 << STACKS) - 1) != 0;
        let is_slot = place.index >= game.castle.height(place.stack);
        if place == chosen.place {
            self.rest(game);
            Ok(None)
        } else if !is_slot && !game.in_setup() {
            self.choose(game, place)
        } else if chosen.can_go(place.stack) || is_for_stacks && place.stack != chosen.place.stack {
            self.send(game, place)
        } else {
            self.choose(game, place)
        }
    }

    #[inline(never)]
    fn choose(&mut self, game: &Englishman, place: Place) -> StepSoFar {
        self.cursor = place;
        self.rest(game);
        self.chosen = Some(Chosen::new(game, self.cursor)?);
        Ok(None)
    }

    #[inline(never)]
    fn send(&mut self, game: &Englishman, to: Place) -> StepSoFar {
        let from = self.chosen.ok_or(Msg::EnglishmanChooseFirst)?.place;
        self.rest(game);
        step_to(game, from, to).map(Some)
    }

    #[inline(never)]
    fn point(&mut self, game: &Englishman, Place { stack, index }: Place) {
        self.cursor = Place { stack, index: index.min(self.last_index(game, stack)) };
    }

    fn last_index(&self, game: &Englishman, stack: u8) -> u8 {
        let has_slot = self.chosen.is_some_and(|chosen| chosen.can_go(stack));
        (game.castle.height(stack) + u8::from(has_slot)).saturating_sub(1)
    }
}

fn is_giant(game: &Englishman) -> bool {
    game.turn() == Turn::Move(GIANT)
}

/// The legal step that takes a card to a target. Only the set-up move heeds the target's index.
#[inline(never)]
fn step_to(game: &Englishman, from: Place, to: Place) -> Result<Step, Msg> {
    let stack = from.stack;
    let is_own_stack = from.stack == to.stack;
    let depth = game.castle.height(stack).saturating_sub(from.index + 1);
    let step = match to.stack {
        DISCARDS => Step::Discard(from),
        BEANSTALK if depth == 0 => Step::Take(stack, End::Front),
        BEANSTALK if from.index == 0 => Step::Take(stack, End::Back),
        BEANSTALK => return Err(why_stuck(game)),
        _ if game.in_setup() => {
            let last = game.castle.height(to.stack).saturating_sub(is_own_stack.into());
            Step::Setup { from, to: Place { index: to.index.min(last), ..to } }
        }
        _ if depth == 0 => Step::Move { from: stack, to: to.stack },
        _ if depth == 3 && is_giant(game) => Step::Four { from: stack, to: to.stack },
        _ if from.index > 0 || is_giant(game) => return Err(why_stuck(game)),
        _ if is_own_stack => Step::Cycle(stack),
        _ => return Err(Msg::EnglishmanBackStays),
    };
    game.check(step).map(|()| step)
}

fn why_stuck(game: &Englishman) -> Msg {
    match (is_giant(game), game.moves_left()) {
        (false, _) => Msg::EnglishmanJackEnds,
        (true, 1) => Msg::EnglishmanSecondMove,
        (true, _) => Msg::EnglishmanGiantCards,
    }
}
