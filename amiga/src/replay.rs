//! `Parlour REPLAY FILE`.

use crate::disk;
use crate::os::exec;
use crate::start::{self, Failure};
use amiga_sys::{RETURN_ERROR, RETURN_WARN, SIGBREAKF_CTRL_C, SetSignal};
use core::fmt::{self, Write};
use parlour::app::replay::Replay;
use parlour::base::text::{English, Msg};

/// The Shell's output, a line at a time. The bytes are those that the Linux program prints.
#[derive(Default)]
struct Shell(heapless::Vec<u8, 256>);

impl Write for Shell {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            self.0.push(byte).ok();
            if byte == b'\n' || self.0.is_full() {
                start::print(&self.0);
                self.0.clear();
            }
        }
        Ok(())
    }
}

#[inline(never)]
pub fn run(path: &str) -> Result<i32, Failure> {
    start::close_splash();
    let mut replay = Replay::default();
    let mut out = Shell::default();
    let mut errors = Shell::default();
    let mut code = 0;
    let mut feed = |bytes: &[u8]| {
        // Small pieces, so that Ctrl-C is heard between hints.
        for piece in bytes.chunks(16) {
            // SAFETY: it only reads and clears one of our own signals.
            if code == 0 && unsafe { SetSignal(exec(), 0, SIGBREAKF_CTRL_C) } & SIGBREAKF_CTRL_C != 0 {
                start::print(b"***Break\n");
                code = RETURN_WARN;
            }
            if code == 0 && replay.feed(piece, &mut out, &mut errors).is_err() {
                code = RETURN_ERROR;
            }
        }
        code == 0
    };
    disk::read(path, &mut feed)
        .map_err(|error| Failure::error(error.spell(Msg::StoreUnreadable, path, &English)))?;
    if code == 0 && replay.finish(&mut out, &mut errors).is_err() {
        code = RETURN_ERROR;
    }
    Ok(code as i32)
}
