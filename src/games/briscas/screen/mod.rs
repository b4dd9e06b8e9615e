//! Briscas on the screen.

mod buttons;
mod cards;
mod ending;
mod face;
mod illustrations;
mod layout;
mod script;
mod seats;
mod talk;

use super::{Briscas, Circle, Event, Partner, Seen, Step};
use crate::base::text::Msg;
use crate::rules::{Advice, Turn};
use crate::screen::gfx::{self, Point, Sprite};
use crate::screen::sound::Sound;
use crate::screen::ui::{Input, Key, Pen, Ui};
use crate::screen::{Board, Pace, Reply, Scene};
use layout::Layout;
use script::{Act, Script};
use talk::Swapped;

pub struct Screen {
    script: Script,
    hint: Option<Advice<Step>>,
    /// Until it has been seen.
    swapped: Option<Swapped>,
}

impl Board for Screen {
    type Game = Briscas;

    const EMBLEM: &Sprite = &gfx::art::title::BRISCAS;

    fn new(scene: &Scene<Briscas>) -> Self {
        Self { script: Script::new(scene), hint: None, swapped: None }
    }

    fn draw(&self, scene: &Scene<Briscas>, ui: &mut Ui) {
        ui.layout(scene.settings.ending.is_some().into());
        if let Some(ending) = scene.settings.ending {
            return ending::draw(scene, ending, ui);
        }
        let script = &self.script;
        let circle = script.face_up.circle;
        let layout = Layout::new(circle, script.near, script.face_up.trick.leader, ui.height);
        cards::keys(self, scene, &layout, ui);
        talk::status(self, scene, ui);
        cards::draw(script, &layout, ui);
        if circle == Circle::Four {
            face::draw(script, &layout, ui);
        }
        seats::draw(script, scene, &layout, ui);
        buttons::draw(self, scene, &layout, ui);
        cards::fly(script, scene, &layout, ui);
    }

    fn input(&mut self, scene: &Scene<Briscas>, input: Input) -> Reply<Step> {
        let place = match input {
            Input::Pick(place) => Some(place),
            Input::Key(key) => key.digit().filter(|digit| (1..=3).contains(digit)).map(|digit| digit - 1),
            Input::Click(_) => None,
        };
        // Nothing is played blind: a key that hurries the table does no more than that.
        if let Some(act) = self.script.act() {
            // The key or the click that has just played a card must not show the next player's.
            let is_meant = match act {
                Act::HandOver => matches!(input, Input::Key(Key::SPACE | Key::Enter)),
                _ => input.goes_on() || place.is_some(),
            };
            if is_meant {
                self.script.hurry(scene);
            }
            return Reply::Nothing;
        }
        match (input, scene.person_to_move()) {
            (_, None) => Reply::Nothing,
            (Input::Key(Key::Char('h')), _) => Reply::Hint,
            (Input::Key(Key::Char('s')), _) => scene
                .view
                .swap()
                .map_or(Reply::Notice(Msg::BriscasNoSwap.into()), |swap| Reply::Step(Step::Swap(swap))),
            _ => place
                .and_then(|at| scene.view.hand.0[usize::from(at)])
                .map_or(Reply::Nothing, |card| Reply::Step(Step::Play(card))),
        }
    }

    fn prompt(&self, scene: &Scene<Briscas>) -> Option<u16> {
        let face_up = &scene.view.face_up;
        let kind = match self.script.act() {
            None if scene.person_to_move().is_some() => 0,
            Some(Act::Behold) => 1,
            Some(Act::HandOver) => 2,
            _ => return None,
        };
        let cards_played = face_up.gone.count() + face_up.trick.cards().count() as u8;
        Some(u16::from(cards_played) << 2 | kind)
    }

    fn observe(&mut self, scene: &Scene<Briscas>, before: Turn, event: Event) -> Option<Sound> {
        self.hint = None;
        let finishes_trick =
            matches!(event.seen, Seen::Play { .. }) && scene.view.face_up.trick.lead().is_none();
        match (event.seen, before.seat().zip(self.script.face_up.life)) {
            (Seen::Swap(_), Some((seat, taken))) => {
                let earlier = self.swapped.filter(|earlier| earlier.seat == seat && earlier.is_this_turn);
                let first = earlier.map_or(taken, |earlier| earlier.taken);
                self.swapped =
                    Some(Swapped { seat, taken: first, is_double: earlier.is_some(), is_this_turn: true });
            }
            _ if self
                .swapped
                .zip(before.seat())
                .is_some_and(|(swapped, mover)| swapped.is_stale(mover, scene)) =>
            {
                self.swapped = None
            }
            _ => self.swapped = self.swapped.map(|swapped| Swapped { is_this_turn: false, ..swapped }),
        }
        self.script.follow(scene, before, event.seen);
        Some(if finishes_trick { Sound::Trick } else { Sound::Card })
    }

    fn pace(&self, scene: &Scene<Briscas>) -> Pace {
        match self.script.act() {
            None => Pace::Go,
            Some(Act::Fly { .. } | Act::Count) => Pace::Tick(20),
            Some(Act::Pause) => Pace::Tick(scene.settings.speed.pause(match self.script.face_up.circle {
                Circle::Two => 500,
                _ if script::is_brisk(scene) => 60,
                _ => 300,
            })),
            Some(Act::Behold | Act::HandOver) => Pace::Wait,
        }
    }

    fn tick(&mut self, scene: &Scene<Briscas>) -> Reply<Step> {
        self.script.tick(scene);
        Reply::Nothing
    }

    fn go_on(&mut self, scene: &Scene<Briscas>) {
        self.script.hurry(scene);
    }

    fn advise(&mut self, _: &Scene<Briscas>, advice: Advice<Step>) {
        self.hint = Some(advice);
    }

    fn help_topic(&self, scene: &Scene<Briscas>) -> &'static str {
        match scene.view.swap() {
            _ if scene.turn.seat().is_none() => "aim",
            Some(_) => "swaps",
            None if matches!(scene.view.partner, Partner::Signals(_)) => "signals",
            None if scene.view.face_up.circle != Circle::Two => "company",
            None => "trick",
        }
    }

    fn illustrate(topic: &str, corner: Point, pen: &mut Pen) {
        illustrations::draw(topic, corner, pen);
    }
}

impl Screen {
    fn may_play(&self, scene: &Scene<Briscas>) -> bool {
        self.script.act().is_none() && scene.person_to_move().is_some()
    }
}
