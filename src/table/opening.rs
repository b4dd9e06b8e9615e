//! How a table comes about.

use super::Players;
use crate::base::notation::{Parsed, Words};
use crate::base::random::Rng;
use crate::base::text::Msg;
use crate::rules::{GameLine, Picks, Refusal, TableRules, Terms};
use tinyrand::Rand;

/// Where a game comes from. `options` is what follows the game's word in a `game` line.
pub enum Origin<'line, 'rng> {
    /// The first of a series.
    New { players: Players, picks: Picks, rng: &'rng mut Rng },
    /// A record, or another Amiga, whose steps will follow. Until they are named, its players are unnamed people.
    GameLine { options: Words<'line> },
}

/// A game before its first step. A table is too large to pass through the stack, so all that can fail is done here.
pub struct Opening<G> {
    pub(super) players: Players,
    pub(super) game: G,
    pub(super) seed: u32,
}

impl<G: TableRules> Opening<G> {
    #[inline(never)]
    pub fn new<'line>(origin: Origin<'line, '_>) -> Parsed<'line, Self> {
        match origin {
            Origin::New { players, picks, rng } => {
                let terms = G::first_game(picks, players.count(), rng);
                Self::on_terms(players, terms, rng)
            }
            Origin::GameLine { options } => Self::read(options),
        }
    }

    pub(super) fn on_terms(
        mut players: Players,
        terms: Terms<G::Options>,
        rng: &mut Rng,
    ) -> Result<Self, Refusal> {
        let seed = rng.next_u32();
        let game = G::new(terms.options)?;
        if game.seat_count() != players.count() {
            return Err(Msg::StoreNoSuchSeat.into());
        }
        if terms.moves_round {
            players.move_round();
        }
        Ok(Self { players, game, seed })
    }

    fn read(options: Words<'_>) -> Parsed<'_, Self> {
        let GameLine::<G> { options, seed } = GameLine::read(options)?;
        let game = G::new(options)?;
        Ok(Self { players: Players::unnamed(game.seat_count()), game, seed })
    }
}
