//! What a player can change in the scores by hand. It goes by names, since another Parlour may have moved all else.

use super::{Best, Owner, Scores};
use crate::rules::Descriptor;
use crate::table::{Name, is_same_name};

#[derive(Clone, Debug)]
pub enum Amendment {
    /// If somebody has the new name, the two become one.
    Rename {
        from: Name,
        to: Name,
    },
    GiveEarlierGames {
        to: Name,
    },
    /// With all that stands under the name.
    RemovePerson(Name),
    RemoveEarlierGames,
    /// One entry, or without one the whole top ten.
    RemoveBest {
        game: &'static Descriptor,
        top_ten: u8,
        entry: Option<Best>,
    },
    /// Everybody's results and progress.
    RemoveResults(&'static Descriptor),
    EndEvening,
}

impl Amendment {
    pub fn apply(&self, scores: &mut Scores) {
        match self {
            Self::Rename { from, to } => rename(scores, from, to),
            Self::GiveEarlierGames { to } => {
                if let Some(person) = scores.people.admit(to) {
                    scores.people.merge(Owner::EarlierGames, person);
                }
            }
            Self::RemovePerson(name) => {
                if let Some(person) = scores.people.find(name) {
                    scores.people.remove(person);
                }
                while remove_best(scores, &|_, best| is_same_name(&best.name, name)) {}
                scores.progress.remove(&|_, owner| is_same_name(owner, name));
                scores.evening.remove(name);
            }
            Self::RemoveEarlierGames => scores.people.remove(Owner::EarlierGames),
            Self::RemoveBest { game, top_ten, entry } => {
                let wanted = scores.number(game, *top_ten);
                let is_meant = |best: &Best| {
                    entry
                        .as_ref()
                        .is_none_or(|it| (it.score, it.date, &it.name) == (best.score, best.date, &best.name))
                };
                while remove_best(scores, &|number, best| number == wanted && is_meant(best))
                    && entry.is_none()
                {}
            }
            Self::RemoveResults(game) => {
                let place = game.place_in(scores.games) as u8;
                scores.people.remove_results(&|result| result.contest.game == place);
                scores.progress.remove(&|other, _| other == *game);
            }
            Self::EndEvening => scores.evening.end(),
        }
    }
}

fn rename(scores: &mut Scores, from: &Name, to: &Name) {
    match (scores.people.find(from), scores.people.find(to)) {
        (Some(one), Some(other)) if one != other => scores.people.merge(one, other),
        (Some(person), _) => scores.people.rename(person, to),
        (None, _) => {}
    }
    for entry in scores.entries.iter_mut().filter(|entry| is_same_name(&entry.best.name, from)) {
        entry.best.name.clone_from(to);
    }
    scores.progress.rename(from, to);
    scores.evening.rename(from, to);
}

/// Removes the first entry that fits, and says whether there was one.
#[inline(never)]
fn remove_best(scores: &mut Scores, fits: &dyn Fn(super::TopTenNumber, &Best) -> bool) -> bool {
    let place = scores.entries.iter().position(|entry| fits(entry.number, &entry.best));
    place.map(|place| scores.entries.remove(place)).is_some()
}
