//! The list of games, and the enums that hold any one of them without an allocator.

use crate::game::Game;
use crate::notation::{Parsed, Words};
use crate::replay::{Referee, Refereed};

/// Generic code to run for a game that is chosen at run time.
pub trait Visitor {
    type Output;

    fn visit<G: Game>(self) -> Self::Output;
}

macro_rules! games {
    ($($kind:ident: $game:ty),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum GameKind {
            $($kind),*
        }

        #[expect(clippy::large_enum_variant, reason = "there is no allocator to box with")]
        pub enum AnyReferee {
            $($kind(Refereed<$game>)),*
        }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// The word after `game` in a record.
            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$kind => <$game>::NAME),*
                }
            }

            pub fn visit<V: Visitor>(self, visitor: V) -> V::Output {
                match self {
                    $(Self::$kind => visitor.visit::<$game>()),*
                }
            }

            pub fn referee(self, options: Words<'_>) -> Parsed<'_, AnyReferee> {
                match self {
                    $(Self::$kind => Refereed::new(options).map(AnyReferee::$kind)),*
                }
            }
        }

        impl AnyReferee {
            pub fn as_dyn(&mut self) -> &mut dyn Referee {
                match self {
                    $(Self::$kind(referee) => referee),*
                }
            }
        }
    };
}

games! {
    Briscas: crate::briscas::Briscas,
    Yamb: crate::yamb::Yamb,
    Englishman: crate::englishman::Englishman,
}

impl GameKind {
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.word() == word)
    }
}
