//! Repairs to the LLVM IR, which steer the backend away from what it does wrong.

mod arithmetic;
mod signature;
mod slots;
mod syntax;

use std::collections::HashMap;

use anyhow::Result;

use super::{Options, Repair};
pub use signature::Signature;
use syntax::Module;

pub const PANIC: &str = "__panic";
pub const PANIC_FILE: &str = "__panic_file_";

type Pass = fn(&mut Module);

/// Repairs a module in which every value has a name.
pub fn repair(text: &str, options: Options) -> Result<(String, HashMap<String, Signature>)> {
    let mut module = Module::parse(text)?;
    let repairs: [(Repair, Pass); _] = [
        (Repair::AllocateBigSlotsLate, slots::allocate_big_slots_late),
        (Repair::HideIndexedSlots, slots::hide_indexed_slots),
        (Repair::HideIndexedSlots, arithmetic::shift_wide_by_constants),
        (Repair::WidenCheckedMultiplies, arithmetic::widen_checked_multiplies),
        (Repair::SpellOutRuntimeCalls, arithmetic::spell_out_runtime_calls),
        (Repair::RenameSizeLikeLabels, rename_size_like_labels),
    ];
    for (_, apply) in repairs.into_iter().filter(|&(repair, _)| options.applies(repair)) {
        apply(&mut module);
    }
    Ok((module.to_string(), signature::of_functions(&module)))
}

/// The GNU assembler reads the end of a name like `vtable.w` as a size.
fn rename_size_like_labels(module: &mut Module) {
    module.rename(|name| {
        let size_like = name.starts_with('@')
            && matches!(name.as_bytes(), [.., b'.', last] if b"bwlsBWLS".contains(last));
        size_like.then(|| format!("{name}_"))
    });
}
