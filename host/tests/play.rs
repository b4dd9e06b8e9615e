//! `parlour play`, through pipes.

use parlour_twin::line::Caller;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

fn parlour(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.arg("play").args(arguments.split(' ')).env("LC_ALL", "C.UTF-8");
    command
}

/// All that the terminal shows of two games.
fn play(arguments: &str) -> String {
    let mut child = parlour(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut caller = Caller::new("");
    let mut keys = child.stdin.take().unwrap();
    caller.games_wanted = 2;
    for byte in std::io::BufReader::new(child.stdout.take().unwrap()).bytes() {
        caller.hear(byte.unwrap());
        keys.write_all(&caller.typed.drain(..).collect::<Vec<_>>()).unwrap();
    }
    assert!(child.wait().unwrap().success() && caller.games_finished == 2, "{}", caller.text());
    caller.text()
}

#[test]
fn each_game_is_played_against_the_computer_or_a_second_person() {
    for game in ["briscas", "yamb", "englishman"] {
        assert!(play(&format!("{game} --seed 1")).contains(": Player 1, Amiga\n"));
        let text = play(&format!("{game} --seed 1 --players Ana,Željko"));
        assert!(text.contains("\nAna> ") && text.contains("\nŽeljko> "));
    }
}

#[test]
fn two_people_never_have_both_hands_on_the_screen() {
    let text = play("briscas --seed 1 --players Ana,Bo");
    let hands: Vec<_> = text.lines().enumerate().filter(|(_, line)| line.starts_with('[')).collect();
    assert!(hands.len() >= 80 && hands.windows(2).all(|pair| pair[1].0 - pair[0].0 > 60));
}

#[test]
fn the_end_of_the_input_ends_the_game() {
    let output = parlour("yamb --language spanish --set sheet=big").stdin(Stdio::null()).output().unwrap();
    assert!(output.status.success() && String::from_utf8(output.stdout).unwrap().contains("triling"));
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, cause) in [
        ("chess", "`chess` is not one of: briscas, yamb, englishman"),
        ("briscas --players Ana", "briscas is for 2 to 4 players"),
        ("yamb --players easy,easy", "must be a person"),
        ("briscas --set swap=maybe", "swap: `maybe` is not one of: always"),
    ] {
        let output = parlour(arguments).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8(output.stderr).unwrap().contains(cause),
            "{arguments}"
        );
    }
}

fn output_for(mut command: Command, input: &str) -> String {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn pipes_get_plain_lines_and_the_last_needs_no_end() {
    let text = output_for(parlour("briscas --seed 1"), "lx\x7fook\r\n\u{9b}2J\x1b[A\ntutor");
    assert!(text.contains("> look\n") && text.contains("tutor: Off\n"), "{text}");
    assert!(text.chars().all(|character| character == '\n' || !character.is_control()), "{text:?}");
}

#[test]
fn no_control_character_is_quoted() {
    let replay = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
        command.args(["replay", "-"]);
        command
    };
    assert_eq!(output_for(replay(), "game yamb\nshow"), "turn=1 throws=0 last=none totals=0 result=none\n");
    for text in [
        output_for(replay(), "game \u{9b}2J"),
        output_for(parlour("\u{9b}2J"), ""),
        output_for(parlour("yamb --set \x1b[2J"), ""),
        output_for(parlour("yamb --players \u{9b}2J"), ""),
    ] {
        assert!(!text.is_empty() && !text.contains(['\u{9b}', '\x1b']), "{text:?}");
    }
}

#[test]
fn a_signal_ends_it_as_it_does_any_program() {
    for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGTERM] {
        let mut child = parlour("briscas").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let _keys = child.stdin.take();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        assert!(
            Command::new("sh")
                .arg("-c")
                .arg(format!("kill -{signal} {}", child.id()))
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
    }
}

#[test]
fn a_move_is_taken_back_and_the_standing_is_told() {
    let text =
        output_for(parlour("yamb --seed 1 --players Ana,easy"), "back\nw f max\nback\nw s min\nstanding\n");
    let mut rest = &text[..];
    for wanted in
        ["nothing to take back", "Free max", "Amiga: ", "The move is taken back.", "Free min", "Ana: 0 won"]
    {
        rest = rest.split_once(wanted).unwrap_or_else(|| panic!("{wanted}: {text}")).1;
    }
    let text = output_for(parlour("yamb --seed 1 --players Ana,Bo"), "k 1\nback\nn\nback\ny\n");
    assert_eq!(
        ["if everybody here agrees", "The move is taken back."].map(|it| text.matches(it).count()),
        [2, 1]
    );
}

#[test]
fn a_name_that_is_too_long_or_seated_twice_is_remarked_on() {
    let text = output_for(parlour("yamb --players Ana,ana,Maximiliano-II,easy"), "");
    assert!(
        text.contains("ana: Somebody of that name") && text.contains("Maximiliano-: A name has room for 12"),
        "{text}"
    );
}
