//! What practice and lessons need, in memory that is taken only for them.

use crate::store::lesson::Cues;
use crate::table::Shelf;
use core::mem::MaybeUninit;

#[derive(Default)]
pub struct Workbook {
    pub(super) shelf: Shelf,
    pub(super) cues: Cues,
}

impl Workbook {
    pub fn new_in(room: &mut MaybeUninit<Self>) -> &mut Self {
        room.write(Self::default())
    }
}
