//! The pictures of How to Play.

use super::panel::{self, STALK_WIDTH};
use crate::base::notation::Words;
use crate::base::text::Msg;
use crate::games::englishman::Card;
use crate::games::englishman::art::{self, CARD_HEIGHT, WIDE};
use crate::screen::gfx::art::title;
use crate::screen::gfx::{Ink, Point, rect};
use crate::screen::ui::{Pen, Style};

/// Ledges of cards, by their words in a record. A card after `^` is lifted, `_` is a gold place, and the rest is written.
fn ledges(topic: &str) -> &'static [&'static str] {
    match topic {
        "pack" => &["1 2 3 4 5 ×4", "6 7 8 9 ×4", "fee fi fo fum ×2", "goose harp gold ×2"],
        "castle" => &["4 fee 2 gold 7 9", "8 1 harp fo 3 5", "fi 6 6 2 fum 1"],
        "jack" => &["4 fee 2 ^ 7 ↓", "8 1 harp fo _", "^ 3 fi 6 2 _"],
        "giant" => &["4 fee ^ 9 × 2", "8 ^ fi ^ 3 ^ fo ^ 5 ↓", "6 fee fum _"],
        "danger" => &["4 ^ fo ^ fee ^ fum 7 ^ fi"],
        "setup" => &["4 fee ^ 1 gold 7 ↓", "8 _ harp fo 3"],
        _ => &["4 fee 2 gold ^ 7", "8 1 harp fo _", "fi 6 6 _"],
    }
}

#[inline(never)]
pub fn paint(topic: &str, corner: Point, pen: &mut Pen) {
    let Point { x, y } = corner;
    match topic {
        "aim" => {
            pen.sprite(&art::JACK, x + 96, y + 4);
            ledge("1 3 4 6 7 9 goose", x, y + 34, pen);
            pen.sprite(&art::GIANT, x + 96, y + 78);
            ledge("fee fi fo fum", x + 48, y + 108, pen);
        }
        "credit" => pen.sprite(&title::ENGLISHMAN, x + 32, y + 36),
        "stalk" => {
            for (left, words) in
                [(16, "1 2 4 6 7 9 harp"), (16 + STALK_WIDTH, "1 3 4"), (16 + 2 * STALK_WIDTH, "")]
            {
                let sky = rect(x + left, y + 22, STALK_WIDTH, 90);
                let cards: heapless::Vec<Card, 7> = Words::new(words).filter_map(card).collect();
                pen.fill(sky, Ink::Blue);
                panel::beanstalk(&cards, sky, pen);
            }
            pen.fill(rect(x + 16, y + 112, 3 * STALK_WIDTH, 6), Ink::Brown);
        }
        _ => {
            let ledges = ledges(topic);
            let mut top = y + 76 - 18 * ledges.len() as i32;
            for words in ledges {
                ledge(words, x + 16, top, pen);
                top += 36;
            }
            if topic == "danger" {
                panel::gathered(Msg::EnglishmanRun, 0b1101, Point::new(x + 40, top + 4), pen);
            }
        }
    }
}

fn card(word: &str) -> Option<Card> {
    Card::all().find(|card| card.word() == word)
}

#[inline(never)]
fn ledge(words: &str, left: i32, y: i32, pen: &mut Pen) {
    let mut x = left;
    let mut lift = 0;
    for word in Words::new(words) {
        match (word, card(word)) {
            ("^", _) => {
                lift = 4;
                pen.fill(rect(x, y - lift, WIDE, CARD_HEIGHT + lift), Ink::Gold);
                continue;
            }
            (_, Some(card)) => art::face(&mut pen.canvas(), Point::new(x, y - lift), card, WIDE),
            ("_", _) => pen.tag("←", rect(x + 2, y + 2, WIDE - 4, CARD_HEIGHT - 2), Ink::Gold, Ink::Black),
            _ => _ = pen.text(word, rect(x, y, WIDE, CARD_HEIGHT), Style::of(Ink::White).bold().centred()),
        }
        x += WIDE;
        lift = 0;
    }
    pen.canvas().bricks(rect(left, y + CARD_HEIGHT, x - left, 3));
}
