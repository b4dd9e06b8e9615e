//! The list of games, and the enums that hold any one of them without an allocator.
//!
//! A game is a folder here, whose module offers a `Screen`, and a line in the list at the foot of this file.

pub mod briscas;
pub mod englishman;
pub mod yamb;

use crate::base::notation::{Parsed, Words};
use crate::base::text::Msg;
use crate::link::LinkedTable;
use crate::link::terminal::Terminal;
use crate::rules::{AnyReferee, Descriptor, GameList, MOST_GAMES, Referee, TableRules};
use crate::screen::gfx::{Point, Sprite};
use crate::screen::ui::Pen;
use crate::screen::{AnyScreen, Board, OnScreen};
use crate::store::Scores;
use crate::store::save::Destination;
use crate::table::{AnySavedGame, Opening, Origin, Recorded, SavedGame};

/// Generic code to run for a game that is chosen at run time.
pub trait Visitor {
    type Output;

    fn visit<G: Terminal + 'static>(self) -> Self::Output;
}

/// `place` is written last and in one go, since the game is too large to pass through the stack.
fn open<'line, B: Board, Place: From<AnyGame>>(
    origin: Origin<'line, '_>,
    wrap: impl Fn(OnScreen<B>) -> AnyGame,
    place: &mut Place,
) -> Parsed<'line, ()> {
    let opening = Opening::new(origin)?;
    *place = wrap(OnScreen::new(opening)).into();
    Ok(())
}

/// As [`open`] does, for a game that has been read.
fn reopen<B: Board, Place: From<AnyGame>>(
    saved: &SavedGame<B::Game>,
    wrap: impl Fn(OnScreen<B>) -> AnyGame,
    place: &mut Place,
) {
    let opening = saved.opening();
    *place = wrap(OnScreen::new(opening)).into();
}

fn begin_reading<'line, G: TableRules>(
    options: Words<'line>,
    wrap: impl Fn(SavedGame<G>) -> ReadGame,
    place: &mut Option<ReadGame>,
) -> Parsed<'line, ()> {
    let opening = Opening::new(Origin::GameLine { options })?;
    *place = Some(wrap(SavedGame::new(opening)));
    Ok(())
}

macro_rules! games {
    ($($kind:ident: $board:ty),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum GameKind {
            $($kind),*
        }

        /// A table with its screen.
        pub enum AnyGame {
            $($kind(OnScreen<$board>)),*
        }

        /// A game as `replay` follows it.
        pub enum RefereedGame {
            $($kind(Referee<<$board as Board>::Game>)),*
        }

        /// A game from a file, on its way to the table.
        pub enum ReadGame {
            $($kind(SavedGame<<$board as Board>::Game>)),*
        }

        /// For the layers that do not know the games.
        pub const GAMES: GameList = &[$(<$board as Board>::Game::DESCRIPTOR),*];

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// The game's picture for the title page.
            pub fn emblem(self) -> &'static Sprite {
                match self {
                    $(Self::$kind => <$board>::EMBLEM),*
                }
            }

            /// Paints the picture of a page of How to Play.
            pub fn illustrate(self, topic: &str, corner: Point, pen: &mut Pen) {
                match self {
                    $(Self::$kind => <$board>::illustrate(topic, corner, pen)),*
                }
            }

            pub fn visit<V: Visitor>(self, visitor: V) -> V::Output {
                match self {
                    $(Self::$kind => visitor.visit::<<$board as Board>::Game>()),*
                }
            }

            /// `options` is what follows the game's word in a `game` line.
            pub fn referee(self, options: Words<'_>) -> Parsed<'_, RefereedGame> {
                match self {
                    $(Self::$kind => Referee::new(options).map(RefereedGame::$kind)),*
                }
            }

            /// Puts a table of this game in `place`, or leaves that as it is.
            pub fn open<'line>(
                self,
                origin: Origin<'line, '_>,
                place: &mut impl From<AnyGame>,
            ) -> Parsed<'line, ()> {
                match self {
                    $(Self::$kind => open(origin, AnyGame::$kind, place)),*
                }
            }
        }

        impl Destination for Option<ReadGame> {
            fn begin<'a>(&mut self, mut game_line: Words<'a>) -> Parsed<'a, ()> {
                match GameKind::read(&mut game_line)? {
                    $(GameKind::$kind => begin_reading(game_line, ReadGame::$kind, self)),*
                }
            }

            fn game(&mut self) -> Option<&mut dyn AnySavedGame> {
                match self.as_mut()? {
                    $(ReadGame::$kind(saved) => Some(saved)),*
                }
            }
        }

        impl ReadGame {
            /// Puts a table in `place`. [`ReadGame::play_out`] comes next.
            pub fn open(&self, place: &mut impl From<AnyGame>) {
                match self {
                    $(Self::$kind(saved) => reopen(saved, AnyGame::$kind, place)),*
                }
            }

            pub fn play_out(&self, game: &mut AnyGame) {
                match (self, game) {
                    $((Self::$kind(saved), AnyGame::$kind(game)) => saved.play_out(&mut game.table),)*
                    _ => unreachable!("the table is that of `open`"),
                }
            }
        }

        impl RefereedGame {
            pub fn referee(&mut self) -> &mut dyn AnyReferee {
                match self {
                    $(Self::$kind(referee) => referee),*
                }
            }
        }

        impl AnyGame {
            pub fn kind(&self) -> GameKind {
                match self {
                    $(Self::$kind(_) => GameKind::$kind),*
                }
            }

            pub fn table(&self) -> &dyn Recorded {
                match self {
                    $(Self::$kind(game) => &game.table),*
                }
            }

            pub fn table_mut(&mut self) -> &mut dyn Recorded {
                match self {
                    $(Self::$kind(game) => &mut game.table),*
                }
            }

            /// The table without its record.
            pub fn table_for_the_line(&mut self) -> &mut (dyn LinkedTable + 'static) {
                match self {
                    $(Self::$kind(game) => &mut game.table),*
                }
            }

            pub fn screen(&self) -> &dyn AnyScreen {
                match self {
                    $(Self::$kind(game) => game),*
                }
            }

            pub fn screen_mut(&mut self) -> &mut dyn AnyScreen {
                match self {
                    $(Self::$kind(game) => game),*
                }
            }
        }
    };
}

const _: () = assert!(GAMES.len() <= MOST_GAMES && Scores::has_room_for(GAMES));

impl GameKind {
    pub fn descriptor(self) -> &'static Descriptor {
        GAMES[self as usize]
    }

    /// The word after `game` in a record.
    pub fn word(self) -> &'static str {
        self.descriptor().word()
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.word() == word)
    }

    /// Reads the game's word, which follows `game` in a record.
    pub fn read<'a>(words: &mut Words<'a>) -> Parsed<'a, Self> {
        words.read(Msg::RecordAGame, Self::from_word)
    }
}

games! {
    Briscas: briscas::Screen,
    Yamb: yamb::Screen,
    Englishman: englishman::Screen,
}
