//! Registers, constants and addressing modes.

use std::collections::BTreeSet;
use std::sync::Mutex;

/// A name. Each is stored once and for good, so that instructions can be `Copy`.
pub type Symbol = &'static str;

pub fn intern(name: &str) -> Symbol {
    static SYMBOLS: Mutex<BTreeSet<Symbol>> = Mutex::new(BTreeSet::new());
    let mut symbols = SYMBOLS.lock().expect("nothing panics while it holds the lock");
    symbols.get(name).copied().unwrap_or_else(|| {
        let symbol: Symbol = String::from(name).leak();
        symbols.insert(symbol);
        symbol
    })
}

/// `d0` to `d7` are 0 to 7, and `a0` to `a7` are 8 to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Register(pub u8);

pub const D0: Register = Register(0);
pub const A0: Register = Register(8);
pub const A1: Register = Register(9);
pub const A6: Register = Register(14);
pub const SP: Register = Register(15);

impl Register {
    pub fn is_data(self) -> bool {
        self.0 < 8
    }

    pub fn is_address(self) -> bool {
        !self.is_data()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Size {
    Byte,
    Word,
    Long,
}

/// A number, or an address that the linker works out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    pub symbol: Option<Symbol>,
    pub offset: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Address {
    Based { base: Register, offset: i32 },
    Indexed { base: Register, offset: i32, index: Register, width: Size },
    PostIncrement(Register),
    PreDecrement(Register),
    Absolute(Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    None,
    Register(Register),
    Immediate(Value),
    Memory(Address),
    /// The registers of a `movem`, a bit each.
    List(u16),
    /// `ccr` as a target, `sr` as a source.
    Flags,
}

impl Operand {
    pub fn number(offset: i32) -> Self {
        Self::Immediate(Value { symbol: None, offset })
    }

    pub fn at(base: Register, offset: i32) -> Self {
        Self::Memory(Address::Based { base, offset })
    }

    pub fn named(symbol: Symbol) -> Self {
        Self::Memory(Address::Absolute(Value { symbol: Some(symbol), offset: 0 }))
    }

    pub fn as_number(self) -> Option<i32> {
        match self {
            Self::Immediate(Value { symbol: None, offset }) => Some(offset),
            _ => None,
        }
    }

    pub fn as_register(self) -> Option<Register> {
        match self {
            Self::Register(register) => Some(register),
            _ => None,
        }
    }

    pub fn is_data_register(self) -> bool {
        self.as_register().is_some_and(Register::is_data)
    }

    pub fn is_address_register(self) -> bool {
        self.as_register().is_some_and(Register::is_address)
    }

    pub fn is_immediate(self) -> bool {
        matches!(self, Self::Immediate(_))
    }

    pub fn is_memory(self) -> bool {
        matches!(self, Self::Memory(_))
    }
}

impl From<Register> for Operand {
    fn from(register: Register) -> Self {
        Self::Register(register)
    }
}

impl From<Address> for Operand {
    fn from(address: Address) -> Self {
        Self::Memory(address)
    }
}
