//! The canvas in other pens, and a byte a pixel.

use parlour::base::random::Rng;
use parlour::screen::gfx::Ink;
use parlour::screen::gfx::shades::{Shades, to_bytes};
use tinyrand::Rand;

const WORDS: usize = 5;

fn samples() -> impl Iterator<Item = (Shades, [[u16; WORDS]; 3])> {
    (0..40).map(|seed| {
        let rng = &mut Rng::new(seed);
        let pens = [(); 8].map(|()| rng.below(256) as u8);
        let shades = if seed % 2 == 0 { Shades::solid(pens) } else { Shades::of_four([1, 3, 0, 2]) };
        (shades, [(); 3].map(|()| [(); WORDS].map(|()| rng.next_u32() as u16)))
    })
}

fn bit(row: &[u16], x: usize) -> u8 {
    (row[x / 16] >> (15 - x % 16) & 1) as u8
}

fn ink(planes: &[[u16; WORDS]; 3], x: usize) -> Ink {
    Ink::ALL[(0..3).map(|plane| usize::from(bit(&planes[plane], x)) << plane).sum::<usize>()]
}

#[test]
fn each_pixel_gets_its_inks_pen_in_planes() {
    for ((shades, canvas), line) in samples().zip(0..) {
        let mut screen = [[0; WORDS]; 8];
        for (plane, row) in (0..).zip(&mut screen) {
            shades.plane(plane, line / 2).apply(canvas.each_ref().map(|row| &row[..]), row);
        }
        for x in 0..16 * WORDS {
            let pen: u8 = (0..8).map(|plane| bit(&screen[plane], x) << plane).sum();
            assert_eq!(pen, shades.pen(ink(&canvas, x), x + line / 2));
        }
    }
}

#[test]
fn each_pixel_gets_its_inks_pen_in_bytes_from_any_place_on() {
    for ((shades, canvas), first) in samples().zip(0..) {
        let mut table = [0; _];
        shades.fill_table(&mut table);
        let mut row = [[0; 4]; 3];
        to_bytes(&table, canvas.each_ref().map(|row| &row[..]), first, &mut row);
        let pens = row.as_flattened().iter().flat_map(|four| four.to_ne_bytes());
        for (x, pen) in (first..16 * WORDS).zip(pens) {
            assert_eq!(pen, shades.pen(ink(&canvas, x), 0));
        }
    }
}

#[test]
fn on_four_colours_no_text_shares_a_pen_with_its_paper() {
    use Ink::*;
    let shades = Shades::of_four([1, 3, 0, 2]);
    let pens = |ink| [0, 1].map(|square| shades.pen(ink, square));
    let texts = [
        (White, &[Felt, Black, Blue, Red, Brown, Gold][..]),
        (Gold, &[Felt, Black, Blue]),
        (Black, &[White, Gold, Leaf]),
        (Red, &[White, Gold]),
        (Brown, &[White, Gold]),
    ];
    for (text, papers) in texts {
        for &paper in papers {
            assert!(pens(text).iter().all(|pen| !pens(paper).contains(pen)), "{text:?} on {paper:?}");
        }
    }
}
