//! `parlour review`.

use std::process::Command;

/// Whether it succeeds, and what it prints to its output and as errors.
fn review(name: &str, record: Option<&str>, language: &str) -> (bool, String, String) {
    let path = format!("{}/review-{name}", env!("CARGO_TARGET_TMPDIR"));
    record.inspect(|record| std::fs::write(&path, record.replace(';', "\r\n")).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    let output = command.args(["review", &path, "--language", language]).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.success(), out, errors)
}

const BLUNDER: &str = "game yamb players=2;seat 1 person 0 Ana;seat 2 easy 0;throw 6 6 6 6 6;write down 1";

#[test]
fn it_names_a_persons_mistakes_and_says_that_the_game_is_unfinished() {
    let (is_fine, out, _) = review("blunder", Some(BLUNDER), "english");
    let lines: Vec<_> = out.lines().collect();
    assert!(
        is_fine && lines[0] == "Review for Ana" && lines.last() == Some(&"The game is not over."),
        "{out}"
    );
    assert!(out.contains("\nMove 1: Down, row 1 cost ") && out.contains("\nBetter: "), "{out}");
    assert_eq!(out.matches("Review for").count(), 1);
    assert!(review("spanish", Some(BLUNDER), "spanish").1.starts_with("Repaso de Ana"));
}

#[test]
fn a_damaged_record_is_reviewed_as_far_as_it_goes() {
    let (is_fine, out, errors) = review("damaged", Some(&format!("{BLUNDER};thrwo 1")), "english");
    assert!(!is_fine && out.contains("Move 1") && errors.contains("line 6"), "{out}{errors}");
}

#[test]
fn what_is_no_record_is_named() {
    assert!(review("missing", None, "english").2.contains("No such file"));
    let (is_fine, out, errors) = review("empty", Some(""), "english");
    assert!(!is_fine && out.is_empty() && errors.contains("line 1"), "{out}{errors}");
}
