//! Repairs to the machine IR: instructions that `llc` writes but cannot read back.

use anyhow::{Context, Result};

use super::asm::GENERATED;
use super::{Options, Repair};

/// A line `$target = OPCODE operand, ...`.
struct Definition<'a> {
    target: &'a str,
    opcode: &'a str,
    operands: Vec<&'a str>,
}

impl<'a> Definition<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (target, rest) = line.strip_prefix("    ")?.split_once(" = ")?;
        let mut words = rest.splitn(2, |c: char| c.is_ascii_uppercase());
        let (opcode, operands) = rest[words.next()?.len()..].split_once(' ')?;
        Some(Self { target: register(target)?, opcode, operands: operands.split(", ").collect() })
    }
}

/// The whole register behind an operand like `killed $wd0`.
fn register(operand: &str) -> Option<&str> {
    let (_, name) = operand.split_once('$')?;
    Some(name.trim_start_matches(['b', 'w']))
}

/// Turns those instructions into inline assembly, which the next stage treats like any other code.
pub fn repair(mir: &str, options: Options) -> Result<String> {
    let mut repaired = String::with_capacity(mir.len());
    for line in mir.lines() {
        let assembly = match Definition::parse(line) {
            Some(definition) => {
                let text = as_assembly(&definition, options).with_context(|| format!("in `{line}`"))?;
                text.map(|text| (text, definition.target))
            }
            None => None,
        };
        match assembly {
            Some((text, target)) => {
                repaired += &format!("    INLINEASM &\"{text} {GENERATED}\", 1, 12, implicit-def ${target}");
            }
            None => repaired += line,
        }
        repaired.push('\n');
    }
    Ok(repaired)
}

fn as_assembly(definition: &Definition, options: Options) -> Result<Option<String>> {
    let Definition { target, opcode, operands } = definition;
    let misplaced = target.starts_with('a') && options.applies(Repair::BorrowDataRegister);
    Ok(match *opcode {
        "AND32di" if misplaced => Some(format!("and.l #{}, %{target}", operands.get(1).context("no mask")?)),
        "EXT32" if misplaced => Some(format!("ext.l %{target}")),
        "PHI" if options.applies(Repair::ReplaceLeftoverPhis) => {
            Some(format!("move.l %{}, %{target}", register(operands[0]).context("no source register")?))
        }
        _ => None,
    })
}
