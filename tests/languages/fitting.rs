//! Every message fits its place, in every language.
//!
//! Labels and buttons are drawn where they belong, on a tour of the program. Sentences are measured with the
//! widest words that their gaps can hold.

use crate::{messages, tour};
use parlour::app::{Command, LONGEST_MENU_LABEL, MOST_MENU_ENTRIES, MenuEntry};
use parlour::base::text::{Language, Msg, Paragraph, syntax, to_latin1};
use parlour::screen::gfx::{WIDTH, font};
use parlour_twin::{NTSC, PAL, Twin};

const STATUS_WIDTH: i32 = WIDTH - 16;
const DIALOG_WIDTH: i32 = 448;
/// Half of what an NTSC screen holds, since a dialog may have two messages.
const DIALOG_LINES: usize = 7;
const NAME: &str = "WWWWWWWWWWWW";

const SUIT: &str = "@briscas.coins briscas.cups briscas.swords briscas.clubs briscas.gold briscas.spades";
const RANK: &str = "@briscas.ace briscas.two briscas.three briscas.four briscas.five briscas.six briscas.seven \
    briscas.sota briscas.caballo briscas.rey";
const COLUMN: &str = "@yamb.down yamb.free yamb.up yamb.announcement yamb.hand yamb.direct yamb.from-middle \
    yamb.to-middle yamb.maximum yamb.obligation";
const COLUMN_RULE: &str = "@yamb.about-down yamb.about-free yamb.about-up yamb.about-announcement yamb.about-hand \
    yamb.about-direct yamb.about-*-middle yamb.about-maximum yamb.about-obligation";
const DEED: &str = "@review.card review.swap review.keep review.throw-all review.write review.announce* \
    review.no-setup review.end-turn review.setup review.move review.four review.cycle review.take review.discard";
const PROMPT: &str = "@yamb.enter-*";
const ROW: &str = "triling";
const FILE: &str = "Work:Games/Parlour/Saves/A name of 25 characters..";

/// What can stand in the gaps of which messages: a text, or after `@` any of these messages. The first match counts.
const GAPS: &[(&str, &[&str])] = &[
    ("briscas.hint-play", &[RANK, SUIT, "@briscas.why-*"]),
    ("briscas.hint-swap", &["@briscas.why-swap"]),
    ("briscas.not-held briscas.twice", &[RANK, SUIT]),
    ("briscas.swapped*", &[NAME, RANK, RANK, SUIT]),
    ("briscas.by-life briscas.by-unkilled briscas.by-nobody", &[SUIT]),
    ("briscas.by-*", &[RANK, RANK]),
    ("briscas.may-swap briscas.deck-size englishman.draw-in englishman.not-the-pack", &["40", "40", "40"]),
    ("play.go-on", &["@briscas.trick-*"]),
    ("yamb.next*", &[NAME, PROMPT, ROW]),
    (
        "yamb.hint-write",
        &[
            COLUMN,
            ROW,
            "@yamb.why-write yamb.why-only yamb.why-cross yamb.why-bonus \
        yamb.why-least-harm yamb.why-hard yamb.why-order",
        ],
    ),
    ("yamb.hint-announce*", &["@yamb.why-announce*", ROW]),
    ("yamb.hint-throw", &["@yamb.why-*"]),
    ("yamb.wrote yamb.crossed yamb.selected* yamb.is-*", &[COLUMN, ROW, NAME, "90"]),
    ("yamb.directed yamb.announced", &[ROW]),
    ("yamb.column-is", &[COLUMN, COLUMN_RULE]),
    (
        "yamb.row-is",
        &[
            ROW,
            "@yamb.about-spread yamb.about-kenta yamb.about-triling yamb.about-full yamb.about-poker yamb.about-yamb",
        ],
    ),
    ("yamb.face-is", &["6", "@yamb.about-face", "61"]),
    ("yamb.about-bonus yamb.to-bonus", &["61", "61"]),
    ("yamb.gained-most yamb.best-column", &[NAME, COLUMN, "1000"]),
    ("englishman.short-move", &["III", "goose", "5", "@englishman.stalk-place"]),
    ("englishman.ask-too-high", &["9", "5", "4"]),
    ("englishman.did-*", &[NAME, "@englishman.goose englishman.harp englishman.gold", "5", "5"]),
    (
        "store.unreadable store.unwritable saves.not-deleted",
        &[FILE, "@store.bad-name store.protected store.guarded"],
    ),
    ("app.earlier-game scores.remove-results", &["@englishman.name"]),
    (
        "store.damaged",
        &[FILE, "1000", "@record.* store.unknown-* store.too-m* store.guessed store.second-game"],
    ),
    ("record.missing record.expected", &["@*.a-* *.an-*", NAME]),
    ("saves.after saves.share", &["@*.stage", "520", "520"]),
    ("review.card", &[RANK, SUIT]),
    ("review.keep", &["6 6 6 6 6"]),
    ("review.write", &[COLUMN, ROW]),
    ("review.announce-row", &[ROW]),
    ("review.four", &["5", "5"]),
    (
        "review.setup review.move review.cycle review.take review.discard",
        &["@englishman.goose englishman.harp englishman.gold", "5", "5", "11"],
    ),
    ("review.mistake", &["390", DEED, "@review.points"]),
    ("review.next", &[NAME, DEED]),
    ("review.better", &[DEED, "@*.why-*"]),
    ("review.cost", &["@review.points", DEED]),
    ("review.points review.percent", &["100"]),
    ("*", &[NAME, "1000", NAME, "1000"]),
];

/// These have a dialog, which breaks them into lines. Every other sentence must make do with a line of the status bar.
const IN_DIALOGS: &str = "app.* store.* record.* *.a-* *.an-* *.ask-* yamb.rank* \
    people.remove* people.same people.give people.end-evening people.no-room scores.* saves.* play.back-price link.back-question \
    link.one-way link.closed lesson.* review.practice review.no-room review.not-* review.better";
/// These share their line with "Game over".
const AT_THE_END: &str = "briscas.final* yamb.gained-most yamb.best-column englishman.by-*";
/// The terminal breaks its lines itself, and tests/terminal.rs holds it to 80 columns. The signs have their own test.
const ELSEWHERE: &str =
    "plain briscas.partners-trumps briscas.sign-* store.charset terminal.* *.help app.about app.seat-count";
/// Sentences that lie in a place of their own.
const ON_THE_TOUR: &str = "app.start-keys app.typing-keys app.no-saves app.sure app.quit-anyway app.leave-anyway link.closed \
    people.*-keys people.nobody people.legend people.who* people.no-evening saves.damaged";

fn matches(patterns: &str, key: &str) -> bool {
    patterns.split_whitespace().any(|pattern| {
        let whole = format!("^{key}$");
        let mut at = 0;
        let pattern = format!("^{pattern}$");
        pattern
            .split('*')
            .all(|piece| whole[at..].find(piece).map(|found| at += found + piece.len()).is_some())
    })
}

/// The message with the widest words in its gaps.
fn widest(key: &str, msg: Msg, language: Language) -> String {
    let (_, gaps) = GAPS.iter().find(|(keys, _)| matches(keys, key)).unwrap();
    let mut text = language.text(msg).to_string();
    for (number, gap) in
        gaps.iter().enumerate().filter(|(at, _)| syntax::gaps(language.text(msg)) >> at & 1 == 1)
    {
        let filling = gap.strip_prefix('@').map_or(gap.to_string(), |keys| {
            let fillings = messages().filter(|(key, _)| matches(keys, key));
            let fillings = fillings.map(|(key, msg)| widest(key, msg, language));
            fillings.max_by_key(|text| font::width(text)).expect(keys)
        });
        text = text.replace(&format!("{{{number}}}"), &filling);
    }
    text
}

fn is_sentence(key: &str, msg: Msg) -> bool {
    let english = Language::English.text(msg);
    let fills_a_gap =
        GAPS.iter().flat_map(|(_, gaps)| *gaps).any(|gap| gap.starts_with('@') && matches(&gap[1..], key));
    let has_a_stop = english.ends_with(['.', '!', '?']) && english.contains(' ') || english.contains(". ");
    (has_a_stop
        || fills_a_gap
        || matches("store.* yamb.*-is link.*ing link.one-way link.chat link.you link.coach-* lesson.*", key))
        && !matches(ON_THE_TOUR, key)
}

fn menu_labels(language: u8) -> Vec<(bool, String)> {
    let mut labels = Vec::new();
    Twin::new(NTSC, "").command(Command::Language(language)).app.menus(&mut |entry| {
        labels.push(match entry {
            MenuEntry::Title(label) => (true, label.into()),
            MenuEntry::Item { label, .. } | MenuEntry::Option { label, .. } => (false, label.into()),
            MenuEntry::Bar => (false, String::new()),
        })
    });
    labels
}

#[test]
fn every_sentence_fits_the_status_bar_or_its_dialog() {
    let mut misfits = Vec::new();
    for language in Language::ALL {
        for (key, msg) in messages().filter(|&(key, msg)| is_sentence(key, msg) && !matches(ELSEWHERE, key)) {
            let text = widest(key, msg, language);
            let text = if matches(AT_THE_END, key) {
                format!("{}. {text}", language.text(Msg::AppGameOver))
            } else {
                text
            };
            let fits = if matches(IN_DIALOGS, key) {
                font::wrap(&text, DIALOG_WIDTH).count() <= DIALOG_LINES
                    && text.len() <= Paragraph::new().capacity() * 3 / 4
            } else {
                font::width(&text) <= STATUS_WIDTH
            };
            misfits.extend(
                (!fits).then(|| format!("{language:?} {key}, {} pixels: {text}", font::width(&text))),
            );
        }
    }
    assert!(misfits.is_empty(), "{}", misfits.join("\n"));
}

#[test]
fn every_other_message_is_drawn_in_its_place_on_the_tour() {
    for (place, language) in (0..).zip(Language::ALL) {
        let name = format!("{language:?}");
        let mut drawn = [NTSC, PAL].map(|height| tour::walk(&name, height)).concat();
        drawn.extend(menu_labels(place).into_iter().map(|(_, label)| label));
        drawn.extend(drawn.clone().iter().filter_map(|label| label.strip_suffix("...")).map(String::from));
        let all = drawn.join(" ");
        let was_drawn = |text: &str| match text {
            _ if syntax::gaps(text) == 0 && text.len() < 30 => {
                drawn.iter().any(|it| it.split(". ").next() == Some(text) || it == text)
            }
            _ => text.split(['{', '}', '\n']).all(|piece| all.contains(piece.trim())),
        };
        let unseen = messages()
            .filter(|&(key, msg)| !is_sentence(key, msg) && !matches(ELSEWHERE, key))
            .filter(|&(_, msg)| !was_drawn(language.text(msg)));
        assert_eq!(unseen.map(|(key, _)| key).collect::<Vec<_>>(), [""; 0], "{name}");
    }
}

#[test]
fn a_terminals_prompts_have_at_most_14_letters() {
    for language in Language::ALL {
        for (key, msg) in messages().filter(|(key, _)| matches("terminal.ask-* menu.language key.enter", key))
        {
            assert!(language.text(msg).chars().count() <= 14, "{language:?} {key}");
        }
    }
}

#[test]
fn the_menus_and_the_title_bar_fit_and_can_be_read_in_latin_1() {
    /// Of topaz 8, the font of Parlour's own screen.
    const LETTER: usize = 8;
    for (place, language) in (0..).zip(Language::ALL) {
        let labels = menu_labels(place);
        assert_eq!(labels[0].1, language.text(Msg::MenuProject));
        assert!(labels.len() - Language::ALL.len() + 12 <= MOST_MENU_ENTRIES);
        let mut left = 0;
        let mut next = 0;
        for (is_title, label) in labels.iter().chain([&(false, language.text(Msg::AppWriting).into())]) {
            let letters = label.chars().count();
            if *is_title {
                left = next;
                next += LETTER * (letters + 2);
            }
            assert!(
                letters <= LONGEST_MENU_LABEL && left + LETTER * letters + 48 <= WIDTH as usize,
                "{label}"
            );
            assert!(!label.chars().any(|letter| to_latin1(letter) == b'?'), "{label}");
        }
    }
}
