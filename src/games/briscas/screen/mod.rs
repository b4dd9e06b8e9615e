//! Briscas on the screen.

mod draw;
mod script;

use super::{Briscas, Card, Event, Step};
use crate::base::text::Msg;
use crate::rules::{Advice, Seat, Turn};
use crate::screen::gfx::{self, Sprite};
use crate::screen::sound::Sound;
use crate::screen::ui::{Input, Key, Ui};
use crate::screen::{Board, Pace, Reply, Scene};
use script::{Act, Script};

pub struct Screen {
    script: Script,
    hint: Option<Advice<Step>>,
    /// Who swapped in this trick, and which card they took.
    swapped: Option<(Seat, Card)>,
}

impl Board for Screen {
    type Game = Briscas;

    const EMBLEM: &Sprite = &gfx::art::title::BRISCAS;

    fn new(scene: &Scene<Briscas>) -> Self {
        Self { script: Script::new(scene), hint: None, swapped: None }
    }

    fn draw(&self, scene: &Scene<Briscas>, ui: &mut Ui) {
        draw::everything(self, scene, ui);
    }

    fn input(&mut self, scene: &Scene<Briscas>, input: Input) -> Reply<Step> {
        let place = match input {
            Input::Pick(place) => Some(place),
            Input::Key(key) => key.digit().filter(|digit| (1..=3).contains(digit)).map(|digit| digit - 1),
            Input::Click(_) => None,
        };
        // Nothing is played blind: a key that hurries the table does no more than that.
        if self.script.act().is_some() {
            if input.goes_on() || place.is_some() {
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

    fn observe(&mut self, scene: &Scene<Briscas>, before: Turn, event: Event) -> Option<Sound> {
        self.hint = None;
        let finishes_trick = matches!(event, Event::Play { .. }) && scene.view.face_up.lead.is_none();
        match (event, before.seat().zip(self.script.face_up.life)) {
            (Event::Swap(_), swapped) => self.swapped = swapped,
            _ if self.swapped.is_some_and(|(seat, _)| Some(seat) != before.seat()) => self.swapped = None,
            _ => {}
        }
        self.script.follow(scene, before, event);
        Some(if finishes_trick { Sound::Trick } else { Sound::Card })
    }

    fn pace(&self, scene: &Scene<Briscas>) -> Pace {
        match self.script.act() {
            None => Pace::Go,
            Some(Act::Fly { .. }) => Pace::Tick(20),
            Some(Act::Pause) => Pace::Tick(scene.settings.speed.pause(500)),
            Some(Act::Behold(_) | Act::HandOver) => Pace::Wait,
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
}
