//! The expert's weights for each kind of game. The Amiga loads only the module that it needs, so each lends its
//! table for one slice of thinking and nobody keeps it.

use super::{ComputerPlayer, valuing};
use crate::games::yamb::{Options, Step};
use crate::rules::Advice;

macro_rules! weights {
    ($($kind:pat => $module:ident: $file:literal),*) => {
        $(mod $module {
            use super::{Advice, ComputerPlayer, Step, valuing};

            const WEIGHTS: &[u8] = include_bytes!(concat!("../../../../assets/tables/", $file));

            pub fn think(player: &mut ComputerPlayer) -> Option<Advice<Step>> {
                player.think_with(WEIGHTS)
            }

            pub fn expected_total(player: &mut ComputerPlayer) -> Option<i32> {
                valuing::expected_total(player, WEIGHTS)
            }
        })*

        pub fn think(player: &mut ComputerPlayer, options: Options) -> Option<Advice<Step>> {
            match options {
                $($kind => $module::think(player)),*
            }
        }

        pub fn expected_total(player: &mut ComputerPlayer, options: Options) -> Option<i32> {
            match options {
                $($kind => $module::expected_total(player)),*
            }
        }
    };
}

weights! {
    Options { big_sheet: false, dice: 5, .. } => normal_5: "yamb-normal-5.bin",
    Options { big_sheet: false, .. } => normal_6: "yamb-normal-6.bin",
    Options { dice: 5, .. } => big_5: "yamb-big-5.bin",
    Options { .. } => big_6: "yamb-big-6.bin"
}
