//! Nothing calls a function that AmigaOS 3.0 lacks, unless it has asked for the version first.

use std::path::Path;
use std::sync::LazyLock;

use xtask::os_calls::{Catalogue, check, find, find_in};

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::of_amiga_sys().unwrap());

fn verdict(file: &str, source: &str) -> Result<(), String> {
    let calls = find_in(Path::new(file), source, &CATALOGUE);
    calls.and_then(|calls| check(&calls)).map_err(|error| format!("{error:#}"))
}

fn verdict_on_body(body: &str) -> Result<(), String> {
    verdict("draw.rs", &format!("fn draw() {{\n{body}\n}}"))
}

#[test]
fn the_programs_run_on_version_39() {
    let calls = find().unwrap();
    check(&calls).unwrap();
    for (name, version, place) in [
        ("OpenScreenTagList", Some(36), "amiga/src/"),
        ("StackSwap", Some(37), "amiga/asm/"),
        ("OpenAmigaGuideAsyncA", Some(34), "amiga/src/"),
        ("ReplyMsg", None, "device/src/"),
        ("OpenWorkbenchObjectA", Some(44), "amiga/src/bin/"),
    ] {
        let call = calls.iter().find(|call| call.function.name == name && call.place.starts_with(place));
        assert_eq!(call.expect(name).function.version, version, "{name}");
    }
}

#[test]
fn a_later_function_is_refused_without_its_guard() {
    for body in [
        "WriteChunkyPixels(base)",
        "amiga_sys::WriteChunkyPixels(base)",
        "let write = WriteChunkyPixels;",
        "use amiga_sys::WriteChunkyPixels as write;",
        "assert!(WriteChunkyPixels(base))",
        "macro_rules! write { () => { WriteChunkyPixels(base) } }",
        "if (*base).lib_Version >= 39 { WriteChunkyPixels(base) }",
        "if (*base).lib_Version >= 40 {} else { WriteChunkyPixels(base) }",
        "if (*base).lib_Version >= 40 {} WriteChunkyPixels(base)",
        "if !((*base).lib_Version >= 40) { WriteChunkyPixels(base) }",
        "if quick || (*base).lib_Version >= 40 { WriteChunkyPixels(base) }",
        "WriteChunkyPixels(base) && (*base).lib_Version >= 40",
    ] {
        let complaint =
            "draw.rs:2: WriteChunkyPixels needs graphics.library V40; call it only if `lib_Version >= 40`";
        assert_eq!(verdict_on_body(body), Err(complaint.into()), "{body}");
    }
}

#[test]
fn a_guarded_call_passes_and_so_does_what_is_no_call() {
    for body in [
        "if (*base).lib_Version >= 40 { WriteChunkyPixels(base) }",
        "quick && base.is_some_and(|base| base.lib_Version >= 44) && WriteChunkyPixels(base)",
        "AllocBitMap(base)",
        "say(\"WriteChunkyPixels(base)\") // WriteChunkyPixels(base)",
        "Command::WriteChunkyPixels(base)",
    ] {
        assert_eq!(verdict_on_body(body), Ok(()), "{body}");
    }
}

#[test]
fn a_call_from_assembly_is_known_by_its_offset() {
    let call = |base: &str, offset: i16| verdict("start.s", &format!("move.l {base},%a6\njsr {offset}(%a6)"));
    assert_eq!(call("4.w", -732), Ok(()));
    assert!(call("4.w", -828).unwrap_err().starts_with("start.s:2: NewMinList needs exec.library V45"));
    assert_eq!(call("%d0", -732), Err("cannot follow start.s: line 2 calls an unknown function".into()));
}
