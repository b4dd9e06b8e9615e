//! The three ways from the canvas to the window.

use super::Layer;
use super::bitmap::Bitmap;
use super::card::Card;
use super::patch::{BAND, Patch};
use super::stage::Stage;
use crate::os::graphics;
use amiga_sys::*;
use parlour::screen::gfx::shades::PlaneFormula;
use parlour::screen::gfx::{Point, WIDTH};

const MOST_PLANES: usize = 8;

pub enum Outlet {
    /// The screen has the canvas's three planes, and its rows.
    Blitter,
    Planes(Planes),
    Card(Card),
}

impl Outlet {
    pub fn new(stage: &Stage) -> Option<Self> {
        Some(match stage {
            Stage { is_on_card: true, .. } => Self::Card(Card::new(stage)?),
            Stage { is_public: false, is_tall: false, .. } => Self::Blitter,
            _ => Self::Planes(Planes::new(stage)?),
        })
    }

    pub fn show(&mut self, source: &mut Bitmap, patch: Patch, layer: Layer, stage: &Stage) {
        // SAFETY: the window is open.
        let port = unsafe { (*stage.window.get()).RPort };
        let lines_in_a_row = 1 + i32::from(stage.is_tall && layer != Layer::FineFlyer);
        match self {
            Self::Blitter => blit(source, patch, port),
            Self::Planes(planes) => planes.show(source, patch, lines_in_a_row, port),
            Self::Card(card) => card.show(source, patch, layer, port),
        }
    }

    /// It is about to be painted anew.
    pub fn forget_flyer(&mut self) {
        if let Self::Card(card) = self {
            card.has_flyer = false;
        }
    }
}

#[inline(always)]
fn blit(source: &Bitmap, Patch { from, to, width, rows }: Patch, port: *mut RastPort) {
    // SAFETY: the patch lies inside the bitmap, and the window clips it.
    unsafe {
        BltBitMapRastPort(graphics(), source.for_blit(), from.x, from.y, port, to.x, to.y, width, rows, 0xC0)
    };
}

/// For the chipset, where rows are doubled or the pens are not Parlour's own.
pub struct Planes {
    band: Bitmap,
    depth: usize,
    /// For even and odd lines. `None` where the planes are the canvas's own.
    formulas: Option<[[PlaneFormula; MOST_PLANES]; 2]>,
}

impl Planes {
    fn new(stage: &Stage) -> Option<Self> {
        // SAFETY: the screen is open.
        let depth = unsafe { GetBitMapAttr(graphics(), stage.bitmap(), BMA_DEPTH) }.min(MOST_PLANES as u32);
        let band = Bitmap::for_blitter(
            WIDTH as u32,
            (BAND as u32) << u8::from(stage.is_tall),
            depth,
            stage.bitmap(),
        )?;
        let of_line = |line| core::array::from_fn(|plane| stage.shades.plane(plane as u8, line));
        Some(Self {
            band,
            depth: depth as usize,
            formulas: stage.is_public.then(|| core::array::from_fn(of_line)),
        })
    }

    fn show(&mut self, source: &mut Bitmap, patch: Patch, lines_in_a_row: i32, port: *mut RastPort) {
        for band in patch.bands(lines_in_a_row) {
            self.fill_band(source, band, lines_in_a_row as usize);
            let from = Point::new(band.from.x, 0);
            blit(&self.band, Patch { from, rows: band.rows * lines_in_a_row, ..band }, port);
        }
    }

    fn fill_band(&mut self, source: &mut Bitmap, band: Patch, lines_in_a_row: usize) {
        let words = band.from.x as usize / 16..((band.from.x + band.width) as usize).div_ceil(16);
        let (planes, source_width) = source.planes();
        for plane in 0..self.depth {
            let (target, target_width) = self.band.plane(plane);
            let mut lines = target.chunks_exact_mut(target_width).zip(band.to.y as usize..);
            for row in band.source_rows() {
                let start = row * source_width;
                let own = |plane: usize| &planes[plane][start + words.start..start + words.end];
                for (line, y) in lines.by_ref().take(lines_in_a_row) {
                    let line = &mut line[words.clone()];
                    match &self.formulas {
                        Some(formulas) => formulas[y & 1][plane].apply([own(0), own(1), own(2)], line),
                        None => line.copy_from_slice(own(plane)),
                    }
                }
            }
        }
    }
}
