//! The cards and dice.

mod gfx_sheet;

use gfx_sheet::Sheet;
use parlour::games::englishman::Card;
use parlour::games::{briscas::art as spanish, englishman::art as castle, yamb::art as dice};
use parlour::screen::gfx::{Canvas, Ink, Point, Rectangle, Size, rect};
use std::collections::HashSet;

type Picture = Box<dyn Fn(&mut Canvas, Point)>;

fn spanish_pack(draw: fn(&mut Canvas, Point, u8, u8)) -> Vec<Picture> {
    let cards = (0..4).flat_map(|suit| (1..=7).chain(10..=12).map(move |number| (suit, number)));
    cards.map(|(suit, number)| -> Picture { Box::new(move |c, at| draw(c, at, suit, number)) }).collect()
}

fn castle_pack(width: i32) -> Vec<Picture> {
    Card::all().map(|card| -> Picture { Box::new(move |c, at| castle::face(c, at, card, width)) }).collect()
}

fn faces(art: &'static dice::DieArt) -> Vec<Picture> {
    (1..=6).map(|face| -> Picture { Box::new(move |c, at| art.paint(c, at, face)) }).collect()
}

fn sets() -> [(Vec<Picture>, Size); 8] {
    let mut large = spanish_pack(spanish::face);
    large.push(Box::new(spanish::back));
    [
        (large, spanish::CARD),
        (spanish_pack(spanish::small_face), spanish::SMALL),
        (castle_pack(castle::WIDE), Size::new(32, 26)),
        (castle_pack(castle::NARROW), Size::new(16, 26)),
        (faces(&dice::WHITE), dice::DIE),
        (faces(&dice::GOLD), dice::SMALL_DIE),
        (faces(&dice::FINE_WHITE), Size::new_equal(48)),
        (faces(&dice::FINE_GOLD), Size::new_equal(32)),
    ]
}

/// Whether no two of the pictures look the same inside `area`.
fn all_differ(pictures: &[Picture], area: Rectangle) -> bool {
    let part = |draw: &Picture| Sheet::drawn(96, 72, |c| c.within(area, |c| draw(c, Point::zero())));
    pictures.iter().map(part).collect::<HashSet<_>>().len() == pictures.len()
}

#[test]
fn every_card_and_die_has_its_own_look() {
    for (pictures, size) in sets() {
        assert!(all_differ(&pictures, Rectangle::new(Point::zero(), size)));
    }
}

#[test]
fn a_picture_looks_the_same_anywhere_and_keeps_to_its_size_and_the_clip() {
    for (pictures, size) in sets() {
        for (turn, draw) in (0..).zip(pictures) {
            let model = Sheet::drawn(96, 72, |canvas| draw(canvas, Point::zero()));
            let at = Point::new(turn - 20, turn % 7 - 3);
            let clip = rect(turn % 19 - 5, turn % 5 - 2, 90, 70);
            let moved = Sheet::drawn(128, 80, |canvas| canvas.within(clip, |canvas| draw(canvas, at)));
            let shows = |point| clip.contains(point) && Rectangle::new(at, size).contains(point);
            let expected = |point| if shows(point) { model.ink(point - at) } else { Ink::Felt };
            assert!(moved.points().all(|point| moved.ink(point) == expected(point)), "{size} {turn}");
        }
    }
}

#[test]
fn a_die_shows_as_many_pips_as_its_value() {
    let black = |value| {
        let sheet = Sheet::drawn(48, 24, |canvas| dice::WHITE.paint(canvas, Point::zero(), value));
        sheet.points().filter(|&at| sheet.ink(at) == Ink::Black).count()
    };
    const PIP: usize = 28;
    for value in 2..=6 {
        assert_eq!(black(value) - black(1), usize::from(value - 1) * PIP);
    }
}

#[test]
fn the_three_kinds_of_card_differ_in_outline_however_wide_they_are() {
    for width in [castle::WIDE, castle::NARROW] {
        let outline = |card| {
            let sheet = Sheet::drawn(32, 26, |canvas| castle::face(canvas, Point::zero(), card, width));
            let outline: Vec<_> = sheet.points().map(|at| sheet.ink(at) == Ink::Felt).collect();
            (std::mem::discriminant(&card.kind()), outline)
        };
        let kinds_and_outlines: HashSet<_> = Card::all().map(outline).collect();
        let outlines: HashSet<_> = kinds_and_outlines.iter().map(|(_, outline)| outline).collect();
        assert_eq!((kinds_and_outlines.len(), outlines.len()), (3, 3));
    }
}
