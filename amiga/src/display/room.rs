//! Whether chip memory has room for a bitmap.

use crate::os::exec;
use amiga_sys::{AllocMem, ExecBase, Forbid, FreeMem, MEMF_CHIP, MemHeader, Permit};

/// The system takes a little memory for a bitmap before it takes the planes.
const SPARE_ROWS: u32 = 16;
/// AROS marks memory so whose free blocks are not in a plain list.
const MEMF_MANAGED: u32 = 1 << 15;

/// Asked before each screen and bitmap, since the AROS ROM raises an alert if it finds room for only some planes.
pub fn has_room_for_planes(width: u32, height: u32) -> bool {
    let bytes = width / 8 * (height + SPARE_ROWS);
    // Trying takes that ROM up to half a second, but it makes the system drop what nobody uses.
    count_free_blocks(bytes) >= 3 || can_allocate_three(bytes)
}

/// How many of this size chip memory could give. `AvailMem` knows only of the largest.
fn count_free_blocks(bytes: u32) -> u32 {
    let mut count = 0;
    // SAFETY: no other task changes exec's lists meanwhile, and they are only read.
    unsafe {
        Forbid(exec());
        let mut header = (*exec().cast::<ExecBase>()).MemList.lh_Head.cast::<MemHeader>();
        while !(*header).mh_Node.ln_Succ.is_null() {
            let is_plain_chip = u32::from((*header).mh_Attributes) & (MEMF_CHIP | MEMF_MANAGED) == MEMF_CHIP;
            let mut chunk = (*header).mh_First;
            while is_plain_chip && !chunk.is_null() {
                count += (*chunk).mc_Bytes / bytes;
                chunk = (*chunk).mc_Next;
            }
            header = (*header).mh_Node.ln_Succ.cast();
        }
        Permit(exec());
    }
    count
}

fn can_allocate_three(bytes: u32) -> bool {
    // SAFETY: each block is given back at once, with its own size.
    unsafe {
        let blocks = [(); 3].map(|()| AllocMem(exec(), bytes, MEMF_CHIP));
        for block in blocks.into_iter().filter(|block| !block.is_null()) {
            FreeMem(exec(), block, bytes);
        }
        blocks.iter().all(|block| !block.is_null())
    }
}
