//! The screen.

use super::{Englishman, Options, Step};
use crate::board::{Board, Info, Pace, Reply, Scene};
use crate::game::{Advice, Seats, Turn};
use crate::random::Rng;
use crate::session::Company;
use crate::sound::Sound;
use crate::store::{Picks, Section};
use crate::text::{Catalog, Msg};
use crate::ui::{Input, Ui};
use core::fmt::{self, Write};

pub struct Screen;

impl Board for Screen {
    type Game = Englishman;

    const INFO: &'static Info = &Info {
        settings: Section { key: "englishman", title: Msg::AppName, choices: &[], fields: &[] },
        start_choices: 0,
        blurb: Msg::AppName,
        help: Msg::AppName,
        least_seats: 2,
        most_seats: 2,
        top_tens: &[],
        emblem: |_, _| {},
    };

    fn options(_: Picks, _: &mut Company, _: &mut Rng) -> Options {
        Default::default()
    }
    fn rematch(last: Options, _: Seats, _: Picks, _: &mut Company) -> Options {
        last
    }
    fn new(_: &Scene<Englishman>) -> Self {
        Self
    }
    fn draw(&self, _: &Scene<Englishman>, _: &mut Ui) {}
    fn input(&mut self, _: &Scene<Englishman>, _: Input) -> Reply<Step> {
        Reply::Nothing
    }
    fn observe(&mut self, _: &Scene<Englishman>, _: Turn, _: Step) -> Option<Sound> {
        None
    }
    fn pace(&self, _: &Scene<Englishman>) -> Pace {
        Pace::Wait
    }
    fn tick(&mut self, _: &Scene<Englishman>) -> Reply<Step> {
        Reply::Nothing
    }
    fn advise(&mut self, _: &Scene<Englishman>, _: Advice<Step>) {}
    fn summary(_: &Scene<Englishman>, _: &dyn Catalog, _: &mut dyn Write) -> fmt::Result {
        Ok(())
    }
}
