//! What each person's decisions have cost in their latest games.

use crate::base::notation::{Parsed, Words, not_a, number, split, write_list};
use crate::base::text::Msg;
use crate::rules::Descriptor;
use crate::table::{Name, is_same_name, tidy_name};
use core::fmt::{self, Write};
use heapless::Vec;

pub const MOST_LOSSES: usize = 20;
/// Four people at each of three games. Whoever has not played for longest makes room.
const MOST_ENTRIES: usize = 12;

#[derive(Clone, Debug)]
pub struct Losses {
    game: &'static Descriptor,
    pub name: Name,
    /// In points or percent, the oldest first.
    pub by_game: Vec<u16, MOST_LOSSES>,
    /// How many of them the file lacks.
    unsaved: u8,
}

/// The latest to have played comes last.
#[derive(Clone, Debug, Default)]
pub struct Progress(Vec<Losses, MOST_ENTRIES>);

impl Progress {
    /// The latest to have played comes first.
    pub fn of_game(&self, game: &'static Descriptor) -> impl Iterator<Item = &Losses> {
        self.0.iter().rev().filter(move |losses| losses.game == game)
    }

    #[inline(never)]
    pub fn add(&mut self, game: &'static Descriptor, name: &Name, loss: u16) {
        let known = self.0.iter().position(|losses| losses.game == game && is_same_name(&losses.name, name));
        let mut losses = match known {
            Some(place) => self.0.remove(place),
            None => Losses { game, name: name.clone(), by_game: Vec::new(), unsaved: 0 },
        };
        if losses.by_game.is_full() {
            losses.by_game.remove(0);
        }
        losses.by_game.push(loss).ok();
        losses.unsaved = (losses.unsaved + 1).min(MOST_LOSSES as u8);
        if self.0.is_full() {
            self.0.remove(0);
        }
        self.0.push(losses).ok();
    }

    /// Takes in what `ours` has and the file, from which this has just been read, lacks.
    pub(super) fn add_unsaved(&mut self, ours: &Self) {
        for Losses { game, name, by_game, unsaved } in &ours.0 {
            for &loss in &by_game[by_game.len() - usize::from(*unsaved)..] {
                self.add(game, name, loss);
            }
        }
    }

    pub(super) fn mark_saved(&mut self) {
        self.0.iter_mut().for_each(|losses| losses.unsaved = 0);
    }

    pub(super) fn remove(&mut self, is_unwanted: &dyn Fn(&Descriptor, &Name) -> bool) {
        self.0.retain(|losses| !is_unwanted(losses.game, &losses.name));
    }

    /// Where both names have losses, those of `from` come last.
    pub(super) fn rename(&mut self, from: &Name, to: &Name) {
        for _ in 0..self.0.len() {
            let Some(place) =
                self.0.iter().position(|losses| is_same_name(&losses.name, from) && losses.name != *to)
            else {
                return;
            };
            let Losses { game, by_game, .. } = self.0.remove(place);
            by_game.iter().for_each(|&loss| self.add(game, to, loss));
        }
    }

    /// Takes numbers with commas between them, and then a name.
    pub(super) fn read<'a>(&mut self, game: &'static Descriptor, value: &'a str) -> Parsed<'a, ()> {
        let mut words = Words::new(value);
        while words.next().is_some_and(|word| word.ends_with(",")) {}
        let name = words.rest();
        let mut list = &value[..value.len() - name.len()];
        while !list.is_empty() {
            let (first, rest) = split(list, b',').unwrap_or((list, ""));
            let loss = number(first.trim_ascii()).and_then(|loss| loss.try_into().ok());
            self.add(
                game,
                &tidy_name(name),
                loss.ok_or_else(|| not_a(first.trim_ascii(), Msg::StoreACount))?,
            );
            list = rest;
        }
        self.mark_saved();
        Ok(())
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> fmt::Result {
        for Losses { game, name, by_game, .. } in &self.0 {
            write!(out, "{}.losses = ", game.word())?;
            write_list(out, ",", by_game.iter())?;
            writeln!(out, " {}", name.as_str())?;
        }
        Ok(())
    }
}
