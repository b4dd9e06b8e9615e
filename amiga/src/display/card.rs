//! The way to a graphics card, to which a blit from planes can take half a minute. Pixels go there as bytes.
//!
//! A copy of the canvas and the flyer stays on the card, so that a flight takes only the card's own quick blits.

use super::Layer;
use super::bitmap::Bitmap;
use super::patch::{BAND, Patch};
use super::stage::Stage;
use crate::os::{Memory, Owned, graphics};
use amiga_sys::*;
use core::ptr::{null, null_mut};
use parlour::screen::FLYER;
use parlour::screen::gfx::shades::{self, ByteTable};
use parlour::screen::gfx::{Point, WIDTH};

pub struct Card {
    memory: Memory,
    /// `WritePixelArray8` may want one line to work in.
    spare_line: Bitmap,
    /// The canvas, and the flyer below it. A card that is short of memory does without.
    copy: Option<Owned<BitMap>>,
    /// The copy's is up to date.
    pub has_flyer: bool,
    canvas_rows: i32,
    lines_in_a_row: i32,
}

#[repr(C)]
struct Workspace {
    table: ByteTable,
    band: [[u32; 4]; 2 * (BAND * WIDTH / 16) as usize],
}

impl Card {
    pub fn new(stage: &Stage) -> Option<Self> {
        let mut card = Self {
            memory: Memory::any(size_of::<Workspace>())?,
            spare_line: Bitmap::for_blitter(WIDTH as u32, 1, 8, null())?,
            copy: allocate_copy(stage),
            has_flyer: false,
            canvas_rows: stage.rows,
            lines_in_a_row: 1 + i32::from(stage.is_tall),
        };
        stage.shades.fill_table(&mut card.workspace().table);
        Some(card)
    }

    pub fn show(&mut self, source: &mut Bitmap, patch: Patch, layer: Layer, window: *mut RastPort) {
        if layer == Layer::FineFlyer {
            return self.write(source, patch, 1, window);
        }
        let lines_in_a_row = self.lines_in_a_row;
        let Some(copy) = self.copy.as_ref().map(Owned::get) else {
            return self.write(source, patch, lines_in_a_row, window);
        };
        // SAFETY: the window is open. Without its layer, nothing is clipped or moved.
        let mut port = RastPort { Layer: null_mut(), BitMap: copy, ..unsafe { *window } };
        let first_row = if layer == Layer::Flyer { self.canvas_rows } else { 0 };
        let in_copy = |from: Point| Point::new(from.x, (first_row + from.y) * lines_in_a_row);
        let changed = match layer {
            Layer::Canvas => Some(patch),
            Layer::Flyer if !core::mem::replace(&mut self.has_flyer, true) => Some(Patch {
                from: Point::zero(),
                width: FLYER.width as i32,
                rows: FLYER.height as i32,
                ..patch
            }),
            _ => None,
        };
        if let Some(changed) = changed {
            self.write(source, Patch { to: in_copy(changed.from), ..changed }, lines_in_a_row, &mut port);
        }
        let Patch { from, to, width, rows } = patch;
        let lines = rows * lines_in_a_row;
        // SAFETY: the patch lies inside the copy, and the window clips it.
        unsafe {
            BltBitMapRastPort(
                graphics(),
                copy,
                from.x,
                in_copy(from).y,
                window,
                to.x,
                to.y,
                width,
                lines,
                0xC0,
            )
        };
    }

    fn workspace(&mut self) -> &mut Workspace {
        // SAFETY: the memory is that large, and any bytes are numbers.
        unsafe { &mut *self.memory.as_ptr() }
    }

    fn write(&mut self, source: &mut Bitmap, patch: Patch, lines_in_a_row: i32, port: *mut RastPort) {
        // SAFETY: a copy without a layer is what the call asks for.
        let mut spare =
            RastPort { Layer: null_mut(), BitMap: self.spare_line.for_blit().cast_mut(), ..unsafe { *port } };
        for band in patch.bands(lines_in_a_row) {
            let bytes = self.fill_band(source, band, lines_in_a_row);
            let [left, top] = [band.to.x as u32, band.to.y.max(0) as u32];
            // A row that lies above the window is left out here, since the call takes no negative numbers.
            let hidden = (top as i32 - band.to.y) as usize * (band.width as usize).next_multiple_of(16);
            let right = left + band.width as u32 - 1;
            let Ok(bottom) = u32::try_from(band.to.y + band.rows * lines_in_a_row - 1) else { continue };
            // SAFETY: there are bytes for all those lines, each filled up to a multiple of 16.
            unsafe {
                WritePixelArray8(graphics(), port, left, top, right, bottom, bytes.add(hidden), &mut spare)
            };
        }
    }

    fn fill_band(&mut self, source: &mut Bitmap, band: Patch, lines_in_a_row: i32) -> *mut u8 {
        let words = (band.width as usize).div_ceil(16);
        let words_in_a_row = words * lines_in_a_row as usize;
        let (planes, source_width) = source.planes();
        let Workspace { table, band: bytes } = self.workspace();
        for (row, lines) in band.source_rows().zip(bytes.chunks_exact_mut(words_in_a_row)) {
            let own = |plane: usize| &planes[plane][row * source_width..][..source_width];
            shades::to_bytes(table, [own(0), own(1), own(2)], band.from.x as usize, &mut lines[..words]);
            lines.copy_within(..lines.len() - words, words);
        }
        bytes.as_mut_ptr().cast()
    }
}

fn allocate_copy(stage: &Stage) -> Option<Owned<BitMap>> {
    let lines = (stage.rows as u32 + FLYER.height) << u8::from(stage.is_tall);
    // SAFETY: the screen is open, and the bitmap is freed once, after the last blit from it.
    unsafe {
        let depth = GetBitMapAttr(graphics(), stage.bitmap(), BMA_DEPTH);
        let flags = BMF_DISPLAYABLE | BMF_MINPLANES;
        Owned::new(AllocBitMap(graphics(), WIDTH as u32, lines, depth, flags, stage.bitmap()), |copy| {
            WaitBlit(graphics());
            FreeBitMap(graphics(), copy);
        })
    }
}
