//! Drawing and sound as m68k code: the same results as on the host, within a budget of cycles.
//!
//! `cargo test -p xtask --test media -- --nocapture` prints the figures.

#[path = "../guests/src/bin/media/work.rs"]
mod work;

use work::{JOBS, Memory};
use xtask::m68k::{self, Cpu, GUESTS, Machine};

#[test]
fn the_68000_draws_and_sounds_like_the_host_and_in_time() -> anyhow::Result<()> {
    let elf = std::fs::read(m68k::build(GUESTS, "media")?.elf)?;
    let mut machine = Machine::load(&elf, Cpu::M68000)?;
    let address = machine.store(&[0; size_of::<Memory>()])?;
    let mut memory = Memory { planes: [[0; _]; _], samples: [0; _] };
    let mut late = Vec::<&str>::new();
    println!("{:28}{:>10}{:>15}", "cycles", "in all", "longest slice");
    for (job, (name, budget, work)) in (0..).zip(&JOBS) {
        let run = machine.call(&[address, job], 100_000_000)?;
        work.run(&mut memory, || {});
        assert_eq!(run.result, Ok(memory.checksum()), "{name}");
        let longest = run.line_cycles.iter().copied().max().expect("a job has a slice");
        println!("{name:28}{:>10}{longest:>15}", run.line_cycles.iter().sum::<u64>());
        late.extend((longest > u64::from(budget * 1000)).then_some(*name));
    }
    println!("{}", machine.profile());
    assert!(late.is_empty(), "over budget: {late:?}");
    Ok(())
}
