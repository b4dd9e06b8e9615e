//! The backend's assembly: parsed, repaired, checked, and written again for the GNU assembler.

mod effects;
mod flags;
mod instruction;
mod legal;
mod operand;
mod parse;
mod print;
mod repairs;

use anyhow::{Context, Result};

use super::Options;
use instruction::Instruction;
use operand::Symbol;

/// Ends a line of inline assembly that stands for an instruction of the backend's own.
pub const GENERATED: &str = "; generated";

/// A stretch of an assembly file.
enum Part {
    /// A directive or a label of data.
    Line(String),
    Function(Function),
}

struct Function {
    name: Symbol,
    code: Vec<Instruction>,
    /// The labels that its jump tables hold.
    cases: Vec<Symbol>,
}

/// Repairs what `llc` wrote. Anything that is not understood is an error.
pub fn repair(text: &str, options: Options) -> Result<String> {
    let mut parts = parse::file(text)?;
    for part in &mut parts {
        if let Part::Function(function) = part {
            let name = function.name;
            repair_function(function, options).with_context(|| format!("in the function {name}"))?;
        }
    }
    Ok(parts.iter().map(Part::to_string).collect())
}

fn repair_function(function: &mut Function, options: Options) -> Result<()> {
    repairs::repair_meaning(function, options)?;
    repairs::repair_encoding(function, options);
    function.code.iter().try_for_each(legal::check)
}
