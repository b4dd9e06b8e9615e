//! What is packed on the host, the launcher's routine unpacks on a 68000, in the memory that the launcher gives it.

use anyhow::Result;
use tinyrand::{Rand, Seeded, Wyrand};
use xtask::m68k::{self, Cpu, GUESTS, Machine};
use xtask::package::packed::{self, HEADER};

/// Returns the packed length.
fn round_trip(name: &str, bytes: &[u8], elf: &[u8]) -> Result<usize> {
    let packed = &packed::pack(bytes)?[HEADER..];
    assert_eq!(differences(packed, bytes, elf)?, 0, "{name}");
    Ok(packed.len())
}

fn differences(packed: &[u8], bytes: &[u8], elf: &[u8]) -> Result<u32> {
    let offset = packed::room_for(bytes.len()) - packed.len();
    let mut machine = Machine::load(elf, Cpu::M68000)?;
    let memory = machine.store(&[&vec![0xAA; offset], packed].concat())?;
    let arguments =
        [memory, memory + offset as u32, machine.store(bytes)?, bytes.len() as u32, packed.len() as u32];
    Ok(machine.call(&arguments, 100_000_000)?.result.expect("it returns"))
}

fn unpacker() -> Result<Vec<u8>> {
    Ok(std::fs::read(m68k::build(GUESTS, "unpack")?.elf)?)
}

fn noise(length: usize, variety: u32) -> Vec<u8> {
    let mut random = Wyrand::seed(length as u64);
    (0..length).map(|_| random.next_lim_u32(variety) as u8).collect()
}

#[test]
fn the_program_and_its_parts_come_back_and_all_but_the_net_shrink() -> Result<()> {
    let elf = unpacker()?;
    let program = m68k::build("parlour-amiga", "parlour-amiga")?;
    let main = ("main".to_owned(), packed::flatten(&program.bytes)?);
    for (name, bytes) in program.parts.into_iter().map(|part| (part.name, part.bytes)).chain([main]) {
        let length = round_trip(&name, &bytes, &elf)?;
        println!("{name}: {} to {length}", bytes.len());
        assert!(length < bytes.len(), "{name}");
    }
    Ok(())
}

#[test]
fn short_and_long_runs_and_near_and_far_copies_come_back() -> Result<()> {
    let elf = unpacker()?;
    for length in (1..40).chain([255, 256, 257, 5000]) {
        round_trip("noise", &noise(length, 3), &elf)?;
    }
    assert!(round_trip("zeros", &[0; 70_000], &elf)? < 700);
    for distance in [255, 256, 257, 32_768, 65_535, 65_536] {
        let far = [noise(200, 256), vec![0; distance - 200], noise(200, 256)].concat();
        round_trip(&format!("a copy from {distance}"), &far, &elf)?;
    }
    Ok(())
}

#[test]
fn a_damaged_byte_is_refused_wherever_it_lies() -> Result<()> {
    let elf = unpacker()?;
    let bytes = noise(12_000, 40);
    let packed = packed::pack(&bytes)?.split_off(HEADER);
    for place in (0..12).chain((12..packed.len()).step_by(701)) {
        let mut damaged = packed.clone();
        damaged[place] ^= 0x10;
        assert_eq!(differences(&damaged, &bytes, &elf)?, u32::MAX, "at {place}");
    }
    Ok(())
}

#[test]
fn what_cannot_be_unpacked_in_place_is_refused() {
    assert!(packed::pack(&[]).is_err());
    assert!(packed::pack(&noise(200_000, 256)).is_err());
}
