//! The names of the repairs, one for each known fault of LLVM 22's m68k backend.

/// A repair. docs/backend.md describes the fault behind each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    KeepFlagsAcrossCopies,
    HideIndexedSlots,
    WidenCheckedMultiplies,
    ReadFlagsUnprivileged,
    MaskFromCarry,
    SkipMovemCollapser,
    BorrowDataRegister,
    ReplaceLeftoverPhis,
    SpellOutRuntimeCalls,
    SupplyRuntime,
    LoadAddressConstantsWhole,
    RenameSizeLikeLabels,
    AllocateBigSlotsLate,
    KeepArgumentWhileRealigning,
}

/// How to compile. Only tests ask for anything but the default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// A repair to leave out, to show that it is needed.
    pub without: Option<Repair>,
}

impl Options {
    pub fn applies(self, repair: Repair) -> bool {
        self.without != Some(repair)
    }
}
