//! Repairs to the LLVM IR, which steer the backend away from what it does wrong.

mod arithmetic;
mod slots;
mod syntax;

use anyhow::Result;

use super::{Options, Repair};
use syntax::Module;

type Pass = fn(&mut Module);

/// Repairs a module in which every value has a name.
pub fn repair(text: &str, options: Options) -> Result<String> {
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
    Ok(module.to_string())
}

/// The GNU assembler reads the end of a name like `vtable.w` as a size.
fn rename_size_like_labels(module: &mut Module) {
    module.rename(|name| {
        let size_like = name.starts_with('@')
            && matches!(name.as_bytes(), [.., b'.', last] if b"bwlsBWLS".contains(last));
        size_like.then(|| format!("{name}_"))
    });
}
