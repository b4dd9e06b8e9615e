//! The tables as m68k code: the host's pictures, within a budget of cycles.
//! Copying to the screen is the blitter's work, and is not counted.
//!
//! `cargo test -p xtask --test tables -- --nocapture` prints the figures.

#[path = "../guests/src/bin/tables/work.rs"]
mod work;

use work::{Planes, TABLES};
use xtask::m68k::{self, Cpu, GUESTS, Machine};

/// About half of the 100 ms in which an input must show, and the second in which a whole screen must.
const FIRST_CHANGE: u64 = 275_000;
const WHOLE_PICTURE: u64 = 4_000_000;

#[test]
fn the_68000_answers_at_every_table_like_the_host_and_in_time() -> anyhow::Result<()> {
    let elf = std::fs::read(m68k::build(GUESTS, "tables")?.elf)?;
    let mut machine = Machine::load(&elf, Cpu::M68000)?;
    let address = machine.store(&[0; size_of::<Planes>()])?;
    let mut planes: Box<Planes> = Box::new([[[0; _]; _]; _]);
    let mut late = Vec::<&str>::new();
    println!("{:28}{:>15}{:>15}", "cycles", "first change", "whole picture");
    for (number, table) in (0..).zip(&TABLES) {
        let run = machine.call(&[address, number], 100_000_000)?;
        assert_eq!(run.result, Ok(table.play(&mut planes, || {})));
        assert_eq!(run.line_cycles.len(), 3 * table.inputs.len(), "every input changes the screen");
        for ((name, _), &[_, first, rest]) in table.inputs.iter().zip(run.line_cycles.as_chunks().0) {
            println!("{name:28}{first:>15}{:>15}", first + rest);
            late.extend((first > FIRST_CHANGE || first + rest > WHOLE_PICTURE).then_some(*name));
        }
    }
    println!("{}", machine.profile());
    assert!(late.is_empty(), "over budget: {late:?}");
    Ok(())
}
