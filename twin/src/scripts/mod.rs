//! Games played by keys and clicks alone, so that an emulator can be given the same events.
//!
//! Each starts on the title page of a twin with its `SEED` and no settings file, on a screen of any height.

mod briscas;
mod englishman;
mod evening;
mod lessons;
mod yamb;

pub use briscas::{briscas_by_random_keys, finish_briscas};
pub use englishman::{GIANT_SEED, JACK_SEED, click_card, giant_wins, jack_wins};
pub use evening::{EVENING_SEED, all_is_still_there, three_play_yamb, two_go_on_to_briscas};
pub use lessons::LESSON_KEYS;
pub use yamb::{BIG_YAMB_SEED, YAMB_SEED, big_yamb_by_mouse, yamb_by_keys, yamb_cell, yamb_turn};
