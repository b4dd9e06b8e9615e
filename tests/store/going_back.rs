//! The step `back`, in `replay` and in a saved game.

use crate::{boot, disk, random_record, save_as, shown, steps};
use parlour::base::random::Rng;
use parlour::games::GameKind;

fn is_chance(line: &str) -> bool {
    ["game", "deck", "stack", "throw"].iter().any(|verb| line.starts_with(verb))
}

fn saved_again(record: &str) -> String {
    save_as(&mut boot(disk(&[("PROGDIR:game", record)]), "FILE=PROGDIR:game"), "copy")
}

/// The lines before `record[length]`, with moves among them that are taken back and made again.
fn with_detours(record: &[String], length: usize, rng: &mut Rng) -> Vec<String> {
    let mut lines = Vec::new();
    for at in 0..length {
        lines.push(record[at].clone());
        if rng.below(8) == 0 {
            let again = &record[rng.index(at + 1)..=at];
            let again: Vec<_> = again.iter().skip_while(|line| is_chance(line)).cloned().collect();
            lines.extend(again.iter().filter(|line| !is_chance(line)).map(|_| "back".to_string()));
            lines.extend(again);
        }
    }
    lines
}

#[test]
fn moves_that_are_taken_back_leave_no_trace() {
    let mut rng = Rng::new(1);
    for &kind in GameKind::ALL {
        let record = random_record(kind, "", 3);
        let moves: Vec<_> = (0..record.len()).filter(|&at| !is_chance(&record[at])).collect();
        for length in [moves[0], moves[moves.len() / 3], moves[moves.len() - 1]] {
            let plain = record[..length].join("\n");
            let detours = with_detours(&record, length, &mut rng).join("\n");
            let winding = format!("{detours}\n{}\nback", record[length]);
            assert_eq!(shown(winding.as_bytes()), shown(plain.as_bytes()));
            assert_eq!(saved_again(&winding), saved_again(&plain));
        }
    }
}

#[test]
fn back_and_undo_can_follow_each_other() {
    let start = "game yamb\nthrow 1 2 3 4 5\n";
    for detour in [
        "announce kenta\nwrite announce kenta\nback\nundo",
        "write free kenta\nundo\nkeep 1\nthrow 1 1 1 1 1\nback",
        "write free kenta\nthrow 1 1 1 1 1\nback",
    ] {
        let record = format!("{start}{detour}");
        assert_eq!(shown(record.as_bytes()), shown(start.as_bytes()), "{detour}");
        assert_eq!(steps(&saved_again(&record)), ["throw 1 2 3 4 5"], "{detour}");
    }
}
