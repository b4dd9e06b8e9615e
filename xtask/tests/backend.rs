//! The m68k code gives the host's results, and what the repairs do not understand stops the build.

#[path = "backend/records.rs"]
mod records;

use std::collections::HashMap;

use xtask::bench::{self, code_speed};
use xtask::m68k::sample::Sample;
use xtask::m68k::{Options, asm, fuzz};
use xtask::setup;

#[test]
fn random_programs_give_the_same_results() {
    fuzz::compare(0..60, |_| {}).unwrap();
}

#[test]
fn a_mask_from_the_carry_may_be_in_an_address_register() {
    fuzz::compare(5_003_389..5_003_390, |_| {}).unwrap();
}

#[test]
fn the_runtime_is_right_at_its_edges() {
    let sample = Sample::new("runtime", include_str!("backend/runtime.rs"), "s").unwrap();
    sample.check(Options::default()).unwrap();
}

#[test]
fn a_last_call_after_another_finds_the_stack_as_it_was() {
    let source = "pub static PROGRAMS: &[(&str, fn(u32) -> u32)] = &[(\"run\", |seed| twice(seed) ^ seed)];
                  #[inline(never)] fn once(value: u32) -> u32 { core::hint::black_box(value + 1) }
                  #[inline(never)] fn twice(value: u32) -> u32 { once(once(value)) }";
    Sample::new("last-call", source, "s").unwrap().check(Options::default()).unwrap();
}

#[test]
fn the_hot_loops_are_as_fast_as_gccs() {
    bench::report(&code_speed::measure().unwrap()).unwrap();
}

fn refusal(code: &str) -> String {
    let file = format!("\t.type\tf,@function\nf:\n{code}\n\trts\n.Lfunc_end0:\n");
    format!("{:#}", asm::repair(&file, &HashMap::new(), Options::default()).unwrap_err())
}

#[test]
fn an_unknown_instruction_is_an_error() {
    assert_eq!(
        refusal("\tbfextu\t%d0, %d1"),
        "in the function f: the repairs do not know the instruction `bfextu\t%d0, %d1`"
    );
}

#[test]
fn an_instruction_of_a_later_processor_is_an_error() {
    assert_eq!(
        refusal("\tmuls.l\t%d0, %d1"),
        "in the function f: a 68000 has no instruction `muls.l %d0,%d1`"
    );
}

#[test]
fn flags_from_an_unexpected_place_are_an_error() {
    let after_a_load = refusal("\tcmp.l\t%d0, %d1\n\tmove.l\t(%a0), %d0\n\tseq\t%d1");
    assert!(after_a_load.contains("`seq %d1` reads the flags of `move.l (%a0),%d0`"), "{after_a_load}");
    assert!(refusal("\tseq\t%d1").contains("reads flags that nothing has set"));
}

#[test]
fn another_version_of_a_tool_is_an_error() {
    let error = setup::check_version("llc-22", "LLVM version 23.1.0\n", "LLVM version 22.1.").unwrap_err();
    assert!(error.to_string().contains("but it says: LLVM version 23.1.0"), "{error}");
}
