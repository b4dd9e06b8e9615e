//! Hidden bitplanes that the processor draws in.

use super::room::has_room_for_planes;
use crate::os::{Memory, Owned, graphics};
use amiga_sys::*;
use core::cell::Cell;
use core::ptr::{null, null_mut};
use parlour::screen::gfx::{Canvas, WORDS};

pub struct Bitmap {
    store: Store,
    planes: [*mut u16; 8],
    words_per_row: usize,
    height: usize,
    /// The words of a plane.
    length: usize,
    /// The blitter may still be reading it. Even a `WaitBlit` that need not wait is too slow for every part.
    is_lent: Cell<bool>,
}

enum Store {
    System(Owned<BitMap>),
    /// It may be fast memory, which the blitter cannot read.
    Own {
        _memory: Memory,
    },
}

impl Bitmap {
    /// A friend of the screen's bitmap blits fastest, but its planes can be touched only if they are plain ones.
    #[inline(never)]
    pub fn for_blitter(width: u32, height: u32, depth: u32, friend: *const BitMap) -> Option<Self> {
        if !has_room_for_planes(width, (height * depth).div_ceil(3)) {
            return None;
        }
        // SAFETY: the bitmap is freed once, after the blitter has finished with it.
        let allocate = |friend| unsafe {
            Owned::new(AllocBitMap(graphics(), width, height, depth, 0, friend), |bitmap| {
                WaitBlit(graphics());
                FreeBitMap(graphics(), bitmap);
            })
        };
        // SAFETY: the bitmap is ours.
        let is_plain = |bitmap: &Owned<BitMap>| unsafe {
            GetBitMapAttr(graphics(), bitmap.get(), BMA_FLAGS) & (BMF_STANDARD | BMF_INTERLEAVED)
                == BMF_STANDARD
        };
        let bitmap = allocate(friend).filter(is_plain).or_else(|| allocate(null()))?;
        // SAFETY: it is a plain bitmap of that depth.
        let (planes, words_per_row) = unsafe {
            let plane = |plane: usize| {
                if plane < depth as usize { (*bitmap.get()).Planes[plane].cast() } else { null_mut() }
            };
            (core::array::from_fn(plane), usize::from((*bitmap.get()).BytesPerRow / 2))
        };
        Some(Self::new(Store::System(bitmap), planes, words_per_row, height as usize))
    }

    /// Of three planes.
    pub fn for_processor(width: u32, height: u32) -> Option<Self> {
        let words_per_row = width as usize / 16;
        let length = words_per_row * height as usize;
        let memory = Memory::any(3 * 2 * length)?;
        let plane =
            |plane| if plane < 3 { memory.as_ptr::<u16>().wrapping_add(plane * length) } else { null_mut() };
        let planes = core::array::from_fn(plane);
        Some(Self::new(Store::Own { _memory: memory }, planes, words_per_row, height as usize))
    }

    fn new(store: Store, planes: [*mut u16; 8], words_per_row: usize, height: usize) -> Self {
        Self {
            store,
            planes,
            words_per_row,
            height,
            length: words_per_row * height,
            is_lent: Cell::new(true),
        }
    }

    pub fn for_blit(&self) -> *const BitMap {
        let Store::System(bitmap) = &self.store else { unreachable!("it was made for the blitter") };
        self.is_lent.set(true);
        bitmap.get()
    }

    /// One of its planes, and the words in each row.
    pub fn plane(&mut self, plane: usize) -> (&mut [u16], usize) {
        self.take_back();
        assert!(!self.planes[plane].is_null());
        // SAFETY: the plane is ours, and the blitter is done with it.
        (unsafe { core::slice::from_raw_parts_mut(self.planes[plane], self.length) }, self.words_per_row)
    }

    /// The three of a canvas.
    #[inline(never)]
    pub fn planes(&mut self) -> ([&mut [u16]; 3], usize) {
        self.take_back();
        assert!(!self.planes[2].is_null());
        // SAFETY: the planes are ours and apart, and the blitter is done with them.
        let plane =
            |plane: usize| unsafe { core::slice::from_raw_parts_mut(self.planes[plane], self.length) };
        ([plane(0), plane(1), plane(2)], self.words_per_row)
    }

    /// The system pads a row to a multiple of 64 pixels at most, so one as wide as the screen has no padding.
    pub fn suits_a_canvas(&self) -> bool {
        self.words_per_row == WORDS
    }

    pub fn canvas(&mut self) -> Canvas<'_> {
        let height = self.height;
        Canvas::new(self.planes().0, height)
    }

    #[inline(always)]
    fn take_back(&mut self) {
        if self.is_lent.take() {
            // SAFETY: it only waits.
            unsafe { WaitBlit(graphics()) };
        }
    }
}
