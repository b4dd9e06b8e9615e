//! Pens on a screen that is shared with other programs.

use crate::os::{DONE, Global, Owned, graphics, tag};
use amiga_sys::*;
use parlour::screen::gfx::PALETTE;
use parlour::screen::gfx::shades::Shades;

/// A colour that is further off than this, of 15, in red, green or blue, is another colour.
const NEAR_ENOUGH: u32 = 4;

/// For their release, which is passed only the colour map. One that was refused is -1.
static OBTAINED: Global<[i32; PALETTE.len()]> = Global::new([-1; _]);

/// Parlour's colours if the screen has or can make all eight, and otherwise shades of its first four.
pub fn obtain(screen: &Screen) -> (Shades, Option<Owned<ColorMap>>) {
    let map = screen.ViewPort.ColorMap;
    let tags = [tag(OBP_Precision, PRECISION_IMAGE), DONE];
    let wanted = PALETTE.map(|rgb| [8, 4, 0].map(|shift| u32::from(rgb >> shift & 15)));
    // SAFETY: the screen is locked, the list ends, and each pen is released once.
    let (pens, owned) = unsafe {
        let pens = wanted.map(|colour| {
            let [red, green, blue] = colour.map(|part| part * 0x1111_1111);
            ObtainBestPenA(graphics(), map, red, green, blue, tags.as_ptr())
        });
        *OBTAINED.get() = pens;
        (pens, Owned::new(map, release))
    };
    let is_near = |(place, wanted): (usize, &[u32; 3])| {
        let is_own = pens[place] >= 0 && !pens[..place].contains(&pens[place]);
        is_own
            && colour_of(pens[place] as u8, map)
                .iter()
                .zip(wanted)
                .all(|(is, wanted)| is.abs_diff(*wanted) <= NEAR_ENOUGH)
    };
    if wanted.iter().enumerate().all(is_near) {
        return (Shades::solid(pens.map(|pen| pen as u8)), owned);
    }
    (Shades::of_four(first_four_by_brightness(map)), None)
}

unsafe fn release(map: *mut ColorMap) {
    // SAFETY: these pens were obtained from this map.
    unsafe {
        for pen in *OBTAINED.get() {
            if pen >= 0 {
                ReleasePen(graphics(), map, pen as u32);
            }
        }
    }
}

/// Red, green and blue, from 0 to 15.
#[inline(never)]
fn colour_of(pen: u8, map: *const ColorMap) -> [u32; 3] {
    let mut colour = [0; 3];
    // SAFETY: there is room for one colour.
    unsafe { GetRGB32(graphics(), map, pen.into(), 1, colour.as_mut_ptr()) };
    colour.map(|part| part >> 28)
}

fn first_four_by_brightness(map: *const ColorMap) -> [u8; 4] {
    let brightness = [0, 1, 2, 3].map(|pen| {
        let [red, green, blue] = colour_of(pen, map);
        (3 * red + 6 * green + blue, pen)
    });
    let mut sorted = [0; 4];
    for own in brightness {
        sorted[brightness.iter().filter(|&&other| other < own).count()] = own.1;
    }
    sorted
}
