//! What an instruction does to the flags.

use super::instruction::{Instruction, Op};
use super::operand::Operand;

impl Instruction {
    pub fn reads_flags(&self) -> bool {
        matches!(self.op, Op::Branch(..) | Op::Set(_)) || self.reads_extend() || self.source == Operand::Flags
    }

    pub fn reads_extend(&self) -> bool {
        matches!(self.op, Op::Addx | Op::Subx | Op::Negx)
    }

    pub fn keeps_flags(&self) -> bool {
        use Op::*;
        match self.op {
            Label(_) | QuietMove | Movem | Lea | Pea | Exg | Link | Unlk | Nop => true,
            Set(_) | Branch(..) | Goto(_) => true,
            Move | Add | Sub => self.target.is_address_register() || self.source == Operand::Flags,
            _ => false,
        }
    }
}
