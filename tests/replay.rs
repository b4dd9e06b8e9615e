//! The record format, whatever the game.

use parlour::app::replay::Replay;
use parlour::games::briscas::{Circle, Deck, Step};

/// The answers and the error. Feeding byte by byte splits every line end.
fn replay(record: impl AsRef<[u8]>) -> (String, String) {
    let mut replay = Replay::default();
    let mut out = String::new();
    let mut errors = String::new();
    let fed = record.as_ref().chunks(1).try_for_each(|byte| replay.feed(byte, &mut out, &mut errors));
    let outcome = fed.and_then(|()| replay.finish(&mut out, &mut errors));
    assert_eq!(outcome.is_ok(), errors.is_empty());
    (out, errors)
}

fn dealt(rest: &str) -> String {
    format!("game briscas\n{}\n{rest}", Step::Deck(Deck::in_order(Circle::Two)))
}

#[test]
fn each_query_prints_one_line() {
    let (out, _) = replay(dealt("moves\nplay 2o\nplay 2b\nshow\nhint normal\n"));
    let show = "turn=1 points=0,0 life=4e stock=32 reason=unkilled result=none";
    assert_eq!(out, format!("play 2o, play 2e, play 4o\n{show}\nplay 4o\n"));
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = dealt("play 2o\nshow\nplay 1o\n");
    let expected = replay(&clean);
    assert_eq!(expected.1, "line 5: The player to move does not hold the ace of coins.\n");
    for messy in [
        clean.to_uppercase(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace(' ', " \t ").replace('\n', "  \n\t"),
        clean.replace('\n', "# año\n"),
        format!("\u{feff}{clean}"),
        clean.trim_end().into(),
    ] {
        assert_eq!(replay(&messy), expected, "{messy:?}");
    }
    assert_eq!(replay([b"#a\xF1o\r", clean.as_bytes()].concat()).0, expected.0, "a Latin-1 comment");
}

#[test]
fn an_error_names_its_line_and_cause() {
    for (record, error) in [
        ("\n\r\n\rplay 1o".into(), "line 4: a `game` line must come first"),
        ("game".into(), "line 1: expected the name of a game, but the line ends"),
        ("game chess".into(), "line 1: expected the name of a game, but found `chess`"),
        ("game briscas fast".into(), "line 1: expected an option such as `seed=1`, but found `fast`"),
        ("game briscas dice=5".into(), "line 1: unknown option `dice`"),
        ("game briscas lead=3".into(), "line 1: the option `lead` cannot be `3`"),
        ("game briscas seed=4294967296".into(), "line 1: the option `seed` cannot be `4294967296`"),
        ("game briscas lead=1 LEAD=1".into(), "line 1: the option `lead` is given twice"),
        ("game briscas\nshow".into(), "line 2: the cards are not dealt yet"),
        ("game briscas\ndeck 1o 2o".into(), "line 2: A deck has 40 cards, and this one has 2."),
        (dealt("").replace(" 1b", " 1o"), "line 2: The deck holds the ace of coins twice."),
        (dealt("play 8o"), "line 3: expected a card such as `1o` or `12b`, but found `8o`"),
        (dealt("play 2o now"), "line 3: `now` is one word too many"),
        (dealt("show all"), "line 3: `all` is one word too many"),
        (dealt("hint"), "line 3: expected easy, normal or expert, but the line ends"),
        (dealt("play 2o\nback\nback"), "line 5: no move has been made that `back` could take back"),
        (dealt("play 2o\nback 2"), "line 4: `2` is one word too many"),
        (dealt("pass"), "line 3: unknown word `pass`"),
        (dealt("play \x1b[2J"), "line 3: the line is not plain text in UTF-8"),
        (dealt("game briscas\nplay 2o"), "line 4: the cards are not dealt yet"),
    ] {
        assert_eq!(replay(&record), (String::new(), format!("{error}\n")), "{record}");
    }
}

#[test]
fn a_line_may_have_1024_bytes_before_its_comment() {
    assert_eq!(replay(format!("\u{feff}{}# and a comment\r\n", " ".repeat(1024))).1, "");
    assert_eq!(replay(" ".repeat(1025)).1, "line 1: the line is longer than 1,024 bytes\n");
    let word = "x".repeat(1019);
    assert!(replay(format!("game {word}")).1.ends_with(&format!("`{word}`\n")));
}
