//! Programs that try to use a part's constants and functions while another part has its place. `INLINE` stands for
//! an attribute. `left` and `right` share a region, and `beside` has one of its own.

use core::hint::black_box;

pub static PROGRAMS: &[(&str, fn(u32) -> u32)] = &[
    ("returned", |seed| after_right(seed, left::returned(seed))),
    ("written_to_an_argument", |seed| {
        let mut kept = Kept { number: 0, bytes: &[] };
        left::write(seed, &mut kept);
        after_right(seed, kept.bytes) ^ kept.number
    }),
    ("copied_in_a_structure", |seed| after_right(seed, left::copied(seed)[3].bytes)),
    ("stored_in_a_static", |seed| {
        left::store(seed);
        after_right(seed, unsafe { STORED })
    }),
    ("stored_by_a_resident_function", |seed| {
        let mut kept = Kept { number: 0, bytes: &[] };
        left::have_stored(seed, &mut &mut kept);
        after_right(seed, kept.bytes)
    }),
    ("found_in_a_table", |seed| after_right(seed, left::from_table(seed))),
    ("passed_to_a_rival", left::pass_to_rival),
    ("passed_by_way_of_another_region", left::pass_beside),
    ("passed_through_dyn", |seed| left::pass_through_dyn(seed, black_box(&right::Reader))),
    ("passed_through_a_pointer", left::pass_through_pointer),
    ("vtable", |seed| {
        let reader = left::reader(seed);
        right::work(seed) ^ reader.read(seed, &[1, 2, 3])
    }),
    ("function_pointer", |seed| {
        let function = left::function(seed);
        right::work(seed) ^ function(seed)
    }),
    ("pointer_to_a_copy", left::point_to_copy),
    ("panic", left::pick),
    ("only_lent", left::lend),
    ("measured_in_another_region", left::have_measured),
];

/// Two parts name it, and each could have a copy.
static NAMED_TWICE: [u8; 16] = [7; 16];

static mut STORED: &[u8] = &[];

#[derive(Clone, Copy)]
pub struct Kept {
    number: u32,
    bytes: &'static [u8],
}

pub trait Read {
    fn read(&self, seed: u32, bytes: &[u8]) -> u32;
}

/// Enough work to make its caller worth a part.
macro_rules! busy {
    ($seed:expr) => {{
        let mut value: u32 = $seed;
        busy!(value: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20);
        value
    }};
    ($value:ident: $($step:literal)*) => { $($value = ($value ^ $step).wrapping_add($value >> $step);)* };
}

const fn table<const N: usize>(first: u8) -> [u8; N] {
    let mut table = [first; N];
    let mut at = 1;
    while at < N {
        table[at] = table[at - 1].wrapping_mul(5).wrapping_add(1);
        at += 1;
    }
    table
}

#[inline(never)]
fn sum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(1, |sum: u32, &byte| sum.rotate_left(3) ^ u32::from(byte))
}

fn after_right(seed: u32, bytes: &[u8]) -> u32 {
    right::work(seed) ^ sum(bytes)
}

#[inline(never)]
fn keep(bytes: &'static [u8], kept: &mut &mut Kept) {
    kept.bytes = bytes;
}

#[inline(never)]
fn lend_to_root(kept: &Kept) -> u32 {
    right::work(kept.number) ^ right::work(kept.bytes.len() as u32)
}

#[inline(never)]
fn relay(seed: u32, kept: &Kept) -> u32 {
    right::read(seed, kept)
}

/// Keeps these functions resident.
#[unsafe(no_mangle)]
fn anchor(kept: &mut &mut Kept, bytes: &'static [u8], seed: u32) -> u32 {
    keep(bytes, kept);
    lend_to_root(kept) ^ relay(seed, kept)
}

mod left {
    use super::*;

    static RETURNED: [u8; 40] = table(1);
    static WRITTEN: [u8; 40] = table(2);
    static COPIED: [u8; 40] = table(3);
    static IN_STATIC: [u8; 40] = table(4);
    static BY_RESIDENT: [u8; 40] = table(5);
    static IN_TABLE: [u8; 40] = table(6);
    static TO_RIVAL: [u8; 40] = table(7);
    static BY_WAY: [u8; 40] = table(8);
    static THROUGH_DYN: [u8; 40] = table(9);
    static BY_POINTER: [u8; 40] = table(12);
    static LENT: [u8; 2000] = table(10);

    fn some_of(bytes: &'static [u8], seed: u32) -> &'static [u8] {
        &bytes[busy!(seed) as usize & 7..]
    }

    INLINE pub fn returned(seed: u32) -> &'static [u8] {
        some_of(&RETURNED, seed)
    }

    INLINE pub fn write(seed: u32, kept: &mut Kept) {
        *kept = Kept { number: seed, bytes: some_of(&WRITTEN, seed) };
    }

    #[inline(never)]
    fn fill(all: &mut [Kept], seed: u32) {
        all.fill(Kept { number: seed, bytes: some_of(&COPIED, seed) });
    }

    INLINE pub fn copied(seed: u32) -> [Kept; 6] {
        let mut all = [Kept { number: 0, bytes: &[] }; 12];
        fill(&mut all[..9 + (seed as usize & 1)], seed);
        *all[seed as usize & 3..].first_chunk().unwrap()
    }

    INLINE pub fn store(seed: u32) {
        unsafe { STORED = some_of(&IN_STATIC, seed) };
    }

    INLINE pub fn have_stored(seed: u32, kept: &mut &mut Kept) {
        keep(some_of(&BY_RESIDENT, seed), kept);
    }

    INLINE pub fn from_table(seed: u32) -> &'static [u8] {
        static TABLE: [Kept; 3] =
            [Kept { number: 1, bytes: &[] }, Kept { number: 2, bytes: &IN_TABLE }, Kept { number: 3, bytes: &[] }];
        TABLE[busy!(seed) as usize % 3].bytes
    }

    INLINE pub fn pass_to_rival(seed: u32) -> u32 {
        relay(seed, &Kept { number: seed, bytes: some_of(&TO_RIVAL, seed) })
    }

    INLINE pub fn pass_beside(seed: u32) -> u32 {
        beside::pass_on(seed, &Kept { number: seed, bytes: some_of(&BY_WAY, seed) })
    }

    INLINE pub fn pass_through_dyn(seed: u32, reader: &dyn Read) -> u32 {
        reader.read(seed, some_of(&THROUGH_DYN, seed))
    }

    #[inline(never)]
    fn apply(function: fn(u32, &Kept) -> u32, kept: &Kept) -> u32 {
        function(kept.number, kept)
    }

    INLINE pub fn pass_through_pointer(seed: u32) -> u32 {
        let kept = Kept { number: seed, bytes: some_of(&BY_POINTER, seed) };
        apply(if seed & 1 == 0 { right::read } else { |_, _| 3 }, &kept)
    }

    struct Reader;

    impl Read for Reader {
        INLINE fn read(&self, seed: u32, bytes: &[u8]) -> u32 {
            busy!(seed ^ sum(bytes))
        }
    }

    INLINE pub fn reader(seed: u32) -> &'static dyn Read {
        if busy!(seed) & 1 == 0 { &Reader } else { &right::Reader }
    }

    INLINE pub fn function(seed: u32) -> fn(u32) -> u32 {
        if busy!(seed) & 1 == 0 { |seed| busy!(seed) } else { |seed| busy!(!seed) }
    }

    #[inline(never)]
    fn apply_harmless(function: fn(&[u8]) -> u32, bytes: &[u8]) -> u32 {
        function(bytes)
    }

    /// It gets its own copies of the rival's functions, and may point to them.
    INLINE pub fn point_to_copy(seed: u32) -> u32 {
        #[inline(never)]
        fn call(function: fn(u32) -> u32, seed: u32) -> u32 {
            function(seed)
        }
        call(if seed & 1 == 0 { right::up } else { right::down }, busy!(seed))
    }

    INLINE pub fn pick(seed: u32) -> u32 {
        black_box([1, 2, 3])[busy!(seed) as usize % 5]
    }

    INLINE pub fn have_measured(seed: u32) -> u32 {
        beside::place_of(seed, &NAMED_TWICE[busy!(seed) as usize & 15])
    }

    /// The rival runs meanwhile, but never sees the table.
    INLINE pub fn lend(seed: u32) -> u32 {
        let kept = Kept { number: seed, bytes: &LENT[busy!(seed) as usize & 7..] };
        lend_to_root(&kept) ^ apply_harmless(if seed & 1 == 0 { sum } else { |bytes| bytes[9].into() }, kept.bytes)
    }
}

mod right {
    use super::*;

    /// Large enough to cover all of `left`.
    static FILLER: [u8; 9000] = table(11);

    INLINE pub fn work(seed: u32) -> u32 {
        FILLER[busy!(seed) as usize % FILLER.len()].into()
    }

    INLINE pub fn read(seed: u32, kept: &Kept) -> u32 {
        busy!(seed ^ kept.number) ^ sum(kept.bytes)
    }

    INLINE pub fn up(seed: u32) -> u32 {
        busy!(seed | 1)
    }

    INLINE pub fn down(seed: u32) -> u32 {
        busy!(seed >> 1)
    }

    pub struct Reader;

    impl Read for Reader {
        INLINE fn read(&self, seed: u32, bytes: &[u8]) -> u32 {
            busy!(seed) ^ sum(bytes)
        }
    }
}

mod beside {
    use super::*;

    INLINE pub fn pass_on(seed: u32, kept: &Kept) -> u32 {
        tiny(seed) ^ right::read(busy!(seed), kept)
    }

    INLINE pub fn place_of(seed: u32, byte: &u8) -> u32 {
        busy!(seed) ^ (core::ptr::from_ref(byte).addr() - NAMED_TWICE.as_ptr().addr()) as u32
    }

    INLINE pub fn tiny(seed: u32) -> u32 {
        seed ^ 5
    }
}
