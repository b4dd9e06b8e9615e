//! The instructions that the backend and the repairs use.

use super::operand::{Operand, Size, Symbol};

/// In the order of their encoding, in which each stands beside its opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Condition {
    Higher,
    LowerOrSame,
    CarryClear,
    CarrySet,
    NotEqual,
    Equal,
    OverflowClear,
    OverflowSet,
    Plus,
    Minus,
    GreaterOrEqual,
    Less,
    Greater,
    LessOrEqual,
}

pub const CONDITIONS: [(Condition, &str); 14] = {
    use Condition::*;
    [
        (Higher, "hi"),
        (LowerOrSame, "ls"),
        (CarryClear, "cc"),
        (CarrySet, "cs"),
        (NotEqual, "ne"),
        (Equal, "eq"),
        (OverflowClear, "vc"),
        (OverflowSet, "vs"),
        (Plus, "pl"),
        (Minus, "mi"),
        (GreaterOrEqual, "ge"),
        (Less, "lt"),
        (Greater, "gt"),
        (LessOrEqual, "le"),
    ]
};

/// An operation. The forms with `a`, `i` and `q` follow from the operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Label(Symbol),
    /// The text of an `asm!`, which may do anything.
    Inline(Symbol),
    Move,
    /// A long move to a data register that leaves the flags alone. The 68000 has none.
    QuietMove,
    Movem,
    Lea,
    Pea,
    Exg,
    Link,
    Unlk,
    Add,
    Sub,
    Cmp,
    Addx,
    Subx,
    Neg,
    Negx,
    And,
    Or,
    Eor,
    Not,
    Clr,
    Tst,
    Ext,
    Swap,
    Lsl,
    Lsr,
    Asr,
    Rol,
    Ror,
    Btst,
    Mulu,
    Muls,
    Divu,
    Divs,
    Set(Condition),
    Branch(Condition, Symbol),
    Goto(Symbol),
    Jmp,
    Jsr,
    Rts,
    Nop,
    Illegal,
}

/// Each operation's mnemonic, and its size if it is written without one.
pub const MNEMONICS: &[(Op, &str, Option<Size>)] = {
    use Size::{Byte, Long, Word};
    &[
        (Op::Move, "move", None),
        (Op::Movem, "movem", None),
        (Op::Lea, "lea", Some(Long)),
        (Op::Pea, "pea", Some(Long)),
        (Op::Exg, "exg", Some(Long)),
        (Op::Link, "link", None),
        (Op::Unlk, "unlk", Some(Long)),
        (Op::Add, "add", None),
        (Op::Sub, "sub", None),
        (Op::Cmp, "cmp", None),
        (Op::Addx, "addx", None),
        (Op::Subx, "subx", None),
        (Op::Neg, "neg", None),
        (Op::Negx, "negx", None),
        (Op::And, "and", None),
        (Op::Or, "or", None),
        (Op::Eor, "eor", None),
        (Op::Not, "not", None),
        (Op::Clr, "clr", None),
        (Op::Tst, "tst", None),
        (Op::Ext, "ext", None),
        (Op::Swap, "swap", Some(Long)),
        (Op::Lsl, "lsl", None),
        (Op::Lsr, "lsr", None),
        (Op::Asr, "asr", None),
        (Op::Rol, "rol", None),
        (Op::Ror, "ror", None),
        (Op::Btst, "btst", Some(Byte)),
        (Op::Mulu, "mulu", Some(Word)),
        (Op::Muls, "muls", Some(Word)),
        (Op::Divu, "divu", Some(Word)),
        (Op::Divs, "divs", Some(Word)),
        (Op::Jmp, "jmp", Some(Long)),
        (Op::Jsr, "jsr", Some(Long)),
        (Op::Rts, "rts", Some(Long)),
        (Op::Nop, "nop", Some(Long)),
        (Op::Illegal, "illegal", Some(Long)),
    ]
};

/// An instruction. A lone operand is its `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Instruction {
    pub op: Op,
    pub size: Size,
    pub source: Operand,
    pub target: Operand,
}

impl Op {
    pub fn with(self, size: Size, source: impl Into<Operand>, target: impl Into<Operand>) -> Instruction {
        Instruction { op: self, size, source: source.into(), target: target.into() }
    }

    pub fn on(self, size: Size, target: impl Into<Operand>) -> Instruction {
        self.with(size, Operand::None, target)
    }

    pub fn alone(self) -> Instruction {
        self.on(Size::Long, Operand::None)
    }
}
