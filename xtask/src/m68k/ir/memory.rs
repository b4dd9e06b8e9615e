//! Copies, fills and unaligned accesses, by way of routines that take their arguments in registers.

use super::syntax::{Argument, Module, Statement};
use crate::m68k::asm::GENERATED;

/// Up to this many bytes, the backend's own moves between even addresses are as short as a call.
const MOST_INLINE: u32 = 12;
/// The longest of the unrolled copies in runtime/memory.s.
const MOST_UNROLLED_EVEN: u32 = 67;
const MOST_UNROLLED_BYTES: u32 = 20;

/// With an even address, a slot of bytes can be copied a long word at a time.
pub fn align_slots(module: &mut Module) {
    for statement in module.statements().filter(|statement| statement.opcode() == "alloca") {
        if let Some(slot) = statement.text.strip_suffix(", align 1").filter(|slot| !slot.contains("[1 x i8]"))
        {
            statement.text = format!("{slot}, align 2");
        }
    }
}

pub fn call_routines(module: &mut Module) {
    module.expand(|statement, name| {
        block_operation(statement, name).or_else(|| unaligned_access(statement, name))
    });
}

fn block_operation(statement: &Statement, name: &str) -> Option<String> {
    let callee = statement.callee()?;
    let [to, from, length, ref rest @ ..] = statement.arguments()[..] else { return None };
    (rest.iter().all(|volatile| volatile.value == "false")).then_some(())?;
    let bytes: Option<u32> = length.value.parse().ok();
    (length.ty == "i32" || bytes.is_some()).then_some(())?;
    let is_even = |pointer: Argument| pointer.ty != "ptr" || pointer.alignment() >= 2;
    let is_even = is_even(to) && is_even(from);
    let is_short = bytes.is_some_and(|bytes| bytes <= if is_even { MOST_INLINE } else { 3 });
    let (to, from, length) = (to.value, from.value, length.value);

    let with_length =
        |routine: &str| format!("call fastcc void @{routine}(ptr {to}, ptr {from}, i32 {length})");
    let unrolled = |kind: &str| format!("call fastcc void @__copy_{kind}_{length}(ptr {to}, ptr {from})");
    Some(match callee.strip_prefix("@llvm.").and_then(|rest| rest.split('.').next()).unwrap_or(callee) {
        "@memcmp" | "@bcmp" => {
            format!("{name} = call fastcc i32 @__compare(ptr {to}, ptr {from}, i32 {length})")
        }
        _ if is_short => return None,
        "memcpy" => match bytes {
            Some(..=MOST_UNROLLED_EVEN) if is_even => unrolled("even"),
            Some(..=MOST_UNROLLED_BYTES) => unrolled("bytes"),
            _ => with_length(if is_even { "__copy_even" } else { "__copy" }),
        },
        "memmove" => with_length("__move"),
        "memset" => format!("call fastcc void @__fill(ptr {to}, i32 {length}, i8 {from})"),
        _ => return None,
    })
}

/// The backend would take such a value apart with shifts and masks.
fn unaligned_access(statement: &Statement, name: &str) -> Option<String> {
    let [access, pointer, "align 1"] = statement.fields()[..] else { return None };
    let second = format!("{name}.next = getelementptr i8, {pointer}, i32 4");
    Some(match access.splitn(3, ' ').collect::<Vec<_>>()[..] {
        ["load", "i16"] => format!(
            r#"{name} = call i16 asm "move.b ($1),$0\0Alsl.w #8,$0\0Amove.b (1,$1),$0 {GENERATED}", "=&d,a,~{{ccr}},~{{memory}}"({pointer})"#
        ),
        ["load", "i32"] => format!("{name} = call fastcc i32 @__load_long({pointer})"),
        ["load", "i64"] => format!(
            "{second}
             {name}.high = call fastcc i32 @__load_long({pointer})
             {name}.low = call fastcc i32 @__load_long(ptr {name}.next)
             {name}.wide_high = zext i32 {name}.high to i64
             {name}.wide_low = zext i32 {name}.low to i64
             {name}.shifted = shl i64 {name}.wide_high, 32
             {name} = or i64 {name}.shifted, {name}.wide_low"
        ),
        ["store", "i32", value] => format!("call fastcc void @__store_long({pointer}, i32 {value})"),
        ["store", "i64", value] => format!(
            "{second}
             {name}.shifted = lshr i64 {value}, 32
             {name}.high = trunc i64 {name}.shifted to i32
             {name}.low = trunc i64 {value} to i32
             call fastcc void @__store_long({pointer}, i32 {name}.high)
             call fastcc void @__store_long(ptr {name}.next, i32 {name}.low)"
        ),
        _ => return None,
    })
}
