//! The file `Parlour` on the floppy. It is small enough to show a sign of life at once, and then reads and unpacks
//! the program proper.

#![no_std]
#![no_main]

mod reading;
mod splash;
mod unpacking;

use amiga_sys::*;
use core::ffi::CStr;
use parlour_launcher::Launch;
use parlour_launcher::packed::Header;
use parlour_launcher::program::{Start, as_program, exec};

const DAMAGED: &CStr = c"Parlour's Parts/main is damaged.";

/// The system's `Version` command finds this by searching the file.
#[used]
#[unsafe(link_section = ".text.keep")]
static VERSION: [u8; 32] = parlour_launcher::VERSION;

/// What lies before the program's first byte, once it is unpacked. Its relocations follow its last.
#[repr(C)]
struct Image {
    length: u32,
    relocations: u32,
}

/// Called by asm/start.s.
#[unsafe(no_mangle)]
extern "C" fn launcher_main() -> i32 {
    // SAFETY: nothing follows.
    unsafe { as_program(|workbench| Start::with_libraries(workbench, launch)) }
}

fn launch(start: Start) -> i32 {
    reading::use_library(start.dos);
    if !stays_in_the_shell(start) {
        splash::open(start);
    }
    let code = load().map(|image| {
        let launch = Launch {
            workbench: start.workbench,
            close_splash: splash::close,
            read_packed: reading::read_packed,
        };
        // SAFETY: the image is that of the program, which has this entry, and has ended when it returns.
        unsafe {
            let entry: extern "C" fn(&Launch) -> i32 = core::mem::transmute(relocate(image).add(2));
            let code = entry(&launch);
            FreeVec(exec(), image.cast());
            code
        }
    });
    splash::close();
    code.unwrap_or_else(|message| start.refuse(message))
}

/// `REPLAY` and `?` open no screen.
fn stays_in_the_shell(start: Start) -> bool {
    // SAFETY: a process has null, or arguments that end in a NUL.
    let line = unsafe {
        GetArgStr(start.dos).as_ref().map_or(c"", |first| CStr::from_ptr((&raw const *first).cast()))
    };
    let mut words = line.to_bytes().split(|&byte| byte <= b' ' || byte == b'=');
    words.any(|word| word == b"?" || word.eq_ignore_ascii_case(b"replay"))
}

fn load() -> Result<*mut Image, &'static CStr> {
    // SAFETY: the name ends in a NUL, and the file is closed.
    unsafe {
        let file = Open(reading::dos(), c"PROGDIR:Parts/main".as_ptr().cast(), MODE_OLDFILE as i32);
        if file == 0 {
            return Err(c"Parlour cannot open Parts/main.");
        }
        let image = read(file);
        Close(reading::dos(), file);
        image
    }
}

/// # Safety
/// The file is open.
unsafe fn read(file: BPTR) -> Result<*mut Image, &'static CStr> {
    let mut header = Header::default();
    // SAFETY: both reads have room, and the memory is either returned or freed.
    unsafe {
        let length = size_of::<Header>() as i32;
        if Read(reading::dos(), file, (&raw mut header).cast(), length) != length || !header.is_marked() {
            return Err(DAMAGED);
        }
        let memory = AllocVec(exec(), header.room(), MEMF_PUBLIC);
        if memory.is_null() {
            return Err(c"Parlour has too little memory.");
        }
        if !reading::read_packed(file, &header, memory.cast(), splash::show_progress) {
            FreeVec(exec(), memory);
            return Err(DAMAGED);
        }
        Ok(memory.cast())
    }
}

/// Returns the program's first byte. Each relocation is the number of words from the last, in a byte. A 0 only moves on
/// by 255.
///
/// # Safety
/// The image has just been unpacked.
unsafe fn relocate(image: *mut Image) -> *mut u8 {
    // SAFETY: the file's checksum was right, so its distances lead to addresses within the program.
    unsafe {
        let first = image.add(1).cast::<u8>();
        let distances =
            core::slice::from_raw_parts(first.add((*image).length as usize), (*image).relocations as usize);
        let mut place = first.cast::<u16>();
        for &distance in distances {
            place = place.add(if distance == 0 { 255 } else { distance.into() });
            if distance != 0 {
                let address = place.cast::<u32>();
                address.write(address.read().wrapping_add(first.expose_provenance() as u32));
            }
        }
        CacheClearU(exec());
        first
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        // SAFETY: it only shows the alert.
        unsafe { Alert(exec(), AT_DeadEnd | AN_Unknown) };
    }
}
