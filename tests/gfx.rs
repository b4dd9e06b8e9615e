//! The canvas and the font, against a model that works pixel by pixel.

mod gfx_sheet;

use embedded_graphics::{prelude::*, primitives::Line, primitives::PrimitiveStyle};
use gfx_sheet::Sheet;
use parlour::screen::gfx::{Canvas, Ink, Rectangle, WIDTH, WORDS, font, rect};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

const EXTRAS: &str = "čćđšžČĆĐŠŽ←↑→↓↕✓•–…";

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

fn point() -> impl Strategy<Value = Point> {
    (-50..100, -30..40).prop_map(Point::from)
}

fn area() -> impl Strategy<Value = Rectangle> {
    (point(), 0..130, 0..60).prop_map(|(at, width, height)| rect(at.x, at.y, width, height))
}

/// Whether drawing on a busy sheet changes it, inside `clip`, to what `model` says and not otherwise.
fn agrees(clip: Rectangle, draw: impl Fn(&mut Canvas), model: impl Fn(Point) -> Option<Ink>) -> bool {
    [rect(-9, -9, 200, 200), clip].into_iter().all(|clip| {
        let [before, mut after] = [(); 2].map(|()| Sheet::busy(96, 32));
        let mut canvas = after.canvas();
        canvas.clip(clip);
        draw(&mut canvas);
        before.points().all(|at| {
            let expected = model(at).filter(|_| clip.contains(at)).unwrap_or(before.ink(at));
            after.ink(at) == expected && after.canvas().ink_at(at) == expected
        })
    })
}

/// A glyph's rows as assets/font.txt draws them.
fn drawing(character: char) -> Vec<&'static str> {
    let lines: Vec<_> = include_str!("../assets/font.txt").lines().collect();
    let names = [character.to_string(), format!("U+{:04X}", u32::from(character))];
    let column =
        |line: &str| line.strip_prefix('=')?.split_whitespace().position(|n| names.contains(&n.into()));
    let (at, column) = lines.iter().enumerate().find_map(|(at, line)| Some((at, column(line)?))).unwrap();
    lines[at + 1..][..9].iter().map(|row| row.split_whitespace().nth(column).unwrap()).collect()
}

fn typeset(text: &str, bold: bool) -> Vec<Vec<bool>> {
    let mut rows = vec![Vec::new(); 9];
    for character in text.chars() {
        for (row, drawn) in rows.iter_mut().zip(drawing(character)) {
            let padded = format!(".{drawn}.{}", if bold { "." } else { "" });
            row.extend(padded.as_bytes().windows(2).map(|pair| pair[1] == b'#' || bold && pair[0] == b'#'));
        }
    }
    rows
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn fills_dithers_and_frames(clip in area(), area in area(), ink in select(&Ink::ALL)) {
        prop_assert!(agrees(clip, |c| c.fill(area, ink), |at| area.contains(at).then_some(ink)));
        let even = |at: Point| (at.x + at.y) % 2 == 0;
        prop_assert!(agrees(clip, |c| c.dither(area, ink), |at| (area.contains(at) && even(at)).then_some(ink)));
        let inside = |at| area.contains(at - Point::new(2, 1)) && area.contains(at + Point::new(2, 1));
        prop_assert!(agrees(clip, |c| c.frame(area, ink), |at| (area.contains(at) && !inside(at)).then_some(ink)));
    }

    #[test]
    fn text_is_what_the_font_file_draws(
        clip in area(), at in point(), ink in select(&Ink::ALL), bold: bool, text in "[ -~¡-ÿč…✓]{0,14}",
    ) {
        let rows = typeset(&text, bold);
        let width = if bold { font::bold_width(&text) } else { font::width(&text) };
        prop_assert_eq!(width as usize, rows[0].len());
        let draw = |canvas: &mut Canvas| {
            let end = if bold { canvas.bold_text(&text, at, ink) } else { canvas.text(&text, at, ink) };
            assert_eq!(end, at.x + width);
        };
        let model = |p: Point| rows.get((p.y - at.y) as usize)?.get((p.x - at.x) as usize)?.then_some(ink);
        prop_assert!(agrees(clip, draw, model));
    }

    #[test]
    fn wrapping_fits_and_loses_only_gaps(text in "[aWñi  \n]{0,60}", width in -5..120) {
        let lines: Vec<_> = font::wrap(&text, width).collect();
        prop_assert!(lines.iter().all(|line| font::width(line) <= width || line.chars().count() <= 1));
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
    }
}

#[test]
fn wrapping_breaks_at_spaces_at_line_ends_and_in_long_words() {
    let wrap = |text| font::wrap(text, font::width("11 22")).collect::<Vec<_>>();
    assert_eq!(wrap("11 22 33   444"), ["11 22", "33", "444"]);
    assert_eq!(wrap("1\n\n 2\n"), ["1", "", " 2"]);
    assert_eq!(wrap("11 22 \n3"), ["11 22", "3"]);
    assert_eq!(wrap("1 222233334"), ["1", "2222", "3333", "4"]);
    assert!(wrap("").is_empty());
}

#[test]
fn only_unknown_characters_show_as_a_question_mark() {
    let written = |character: char| {
        Sheet::drawn(16, 9, |canvas| _ = canvas.text(&character.to_string(), Point::zero(), Ink::White))
    };
    for known in (' '..='~').chain('\u{a0}'..='ÿ').chain(EXTRAS.chars()) {
        assert_eq!(written(known) == written('?'), known == '?', "{known}");
    }
    for unknown in ['\0', '\n', '\u{7f}', '\u{9f}', 'Ħ', '€', '🂡'] {
        assert!(written(unknown) == written('?'), "{unknown}");
    }
}

#[test]
fn digits_line_up() {
    assert!(('0'..='9').all(|digit| font::width(&digit.to_string()) == 8));
}

#[test]
fn drawing_far_away_changes_nothing() {
    let mut sheet = Sheet::busy(96, 32);
    let mut canvas = sheet.canvas();
    for far in [i32::MIN, -0x10_0000, -0x1_0000, 0x1_0000, 0x10_0000, i32::MAX] {
        for at in [Point::new(far, 3), Point::new(3, far), Point::new(far, far)] {
            canvas.frame(rect(at.x, at.y, 500, 500), Ink::Red);
            canvas.dither(rect(at.x, at.y, 500, 500), Ink::Red);
            canvas.bold_text("far away", at, Ink::Red);
            canvas.sprite(parlour::games::briscas::art::emblem(1), at);
            assert_eq!(canvas.ink_at(at), Ink::Felt);
        }
    }
    assert!(sheet == Sheet::busy(96, 32));
}

#[test]
fn a_canvas_keeps_to_its_rows() {
    let mut planes = [[0; 3 * WORDS]; 3];
    let mut canvas = Canvas::new(planes.each_mut().map(|plane| &mut plane[..]), 2);
    assert_eq!(canvas.size(), Size::new(WIDTH as u32, 2));
    canvas.clear(Ink::Felt).unwrap();
    assert_eq!(planes[0].as_chunks().0, [[u16::MAX; WORDS], [u16::MAX; WORDS], [0; WORDS]]);
}

#[test]
fn whole_rows_are_filled_and_tall_areas_dithered() {
    let band = rect(-5, 3, 700, 4);
    let tall = rect(600, 9, 99, 77);
    let sheet = Sheet::drawn(640, 90, |canvas| {
        canvas.fill(band, Ink::Gold);
        canvas.dither(tall, Ink::Red);
    });
    let expected = |at: Point| match (band.contains(at), tall.contains(at) && (at.x + at.y) % 2 == 0) {
        (true, _) => Ink::Gold,
        (_, true) => Ink::Red,
        _ => Ink::Felt,
    };
    assert!(sheet.points().all(|at| sheet.ink(at) == expected(at)));
}

#[test]
fn embedded_graphics_draws_on_it() {
    let line = Line::new(Point::new(-4, 2), Point::new(70, 40));
    let draw = |canvas: &mut Canvas| {
        line.into_styled(PrimitiveStyle::with_stroke(Ink::Gold, 1)).draw(canvas).unwrap()
    };
    assert!(agrees(rect(5, 5, 20, 20), draw, |at| line.points().any(|p| p == at).then_some(Ink::Gold)));
}
