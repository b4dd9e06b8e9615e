//! Keys and the mouse, through input.device.

use crate::clock::sleep;
use crate::{eyes, stopwatch};
use amiga_sys::*;
use parlour_amiga::os::{Base, Memory, Request, exec, open_library};

pub struct Hands {
    request: Request<IOStdReq>,
    keymap: Base,
}

impl Hands {
    pub fn new() -> Option<Self> {
        let mut request = Request::new()?;
        request.open(c"input.device", 0, 0).ok()?;
        Some(Self { request, keymap: open_library(c"keymap.library", 0)?.leak() })
    }

    pub fn key(&mut self, code: u16, qualifier: u16) {
        self.stroke(code, qualifier, [0; 4]);
    }

    /// Types a Latin-1 character, with a dead key first if the keymap needs one.
    pub fn character(&mut self, character: u8) -> Result<(), &'static str> {
        let mut pairs = [[0u8; 2]; 3];
        let mut before = [0; 4];
        // SAFETY: the buffer holds three pairs.
        let count = unsafe {
            MapANSI(self.keymap, &raw const character, 1, pairs.as_mut_ptr().cast(), 3, core::ptr::null())
        };
        for &[code, qualifier] in
            pairs.get(..count as usize).filter(|_| count > 0).ok_or("the keymap lacks that character")?
        {
            self.stroke(code.into(), qualifier.into(), before);
            before = [code, qualifier, before[0], before[1]];
        }
        Ok(())
    }

    /// Inside the window. `y` counts up from its foot, where the canvas ends.
    pub fn hover(&mut self, x: i16, y: i16) -> Result<(), &'static str> {
        let [left, top, _, height] = eyes::inside()?;
        self.point_at(left + x, top + height - y);
        Ok(())
    }

    pub fn click(&mut self, x: i16, y: i16) -> Result<(), &'static str> {
        self.hover(x, y)?;
        if stopwatch::is_running() {
            // A person points, and reads what that brings, before pressing the button.
            sleep(30);
        }
        self.button(IECODE_LBUTTON, IEQUALIFIER_LEFTBUTTON);
        self.button(IECODE_LBUTTON | IECODE_UP_PREFIX, 0);
        Ok(())
    }

    /// Drags through the menus to an item, as a person would.
    pub fn menu(&mut self, menu: u32, item: u32) -> Result<(), &'static str> {
        // SAFETY: the strip stays on the window while a test uses it.
        let (menu, item) = unsafe {
            let strip = (*eyes::window()?).MenuStrip.as_ref();
            let mut menus = core::iter::successors(strip, |menu| menu.NextMenu.as_ref());
            let menu = menus.nth(menu as usize).ok_or("no such menu")?;
            let mut items = core::iter::successors(menu.FirstItem.as_ref(), |item| item.NextItem.as_ref());
            (menu, items.nth(item as usize).ok_or("no such item")?)
        };
        // SAFETY: the front screen stays open while a test uses it.
        let bar = i16::from(unsafe { (*eyes::screen()).BarHeight });
        let title_x = menu.LeftEdge + 16;
        let item_x = menu.LeftEdge + item.LeftEdge + 24;
        let item_y = bar + item.TopEdge + item.Height / 2 + 2;
        self.point_at(title_x, 4);
        self.button(IECODE_RBUTTON, IEQUALIFIER_RBUTTON);
        for (x, y) in [(title_x + 1, 5), (item_x, item_y), (item_x + 1, item_y)] {
            sleep(10);
            self.point_at(x, y);
        }
        sleep(10);
        eyes::dump("RES:menu")?;
        self.button(IECODE_RBUTTON | IECODE_UP_PREFIX, 0);
        Ok(())
    }

    /// Gives the key 1 an `&` without Shift and its digit with it, as a French keymap does. That lasts until a reset.
    pub fn use_french_digits(&self) -> Result<(), &'static str> {
        #[repr(C)]
        struct Own {
            keymap: KeyMap,
            low_keys: [u32; 64],
        }
        let own = Memory::any(size_of::<Own>()).ok_or("no memory")?.leak().as_mut_ptr().cast::<Own>();
        // SAFETY: the memory is that large and is never freed, and a keymap has 64 low keys.
        unsafe {
            let usual = *AskKeyMapDefault(self.keymap);
            let low_keys = &raw mut (*own).low_keys;
            own.write(Own {
                keymap: KeyMap { km_LoKeyMap: low_keys.cast(), ..usual },
                low_keys: *usual.km_LoKeyMap.cast(),
            });
            (*low_keys)[1] = u32::from_be_bytes(*b"1&1&");
            SetKeyMapDefault(self.keymap, &raw mut (*own).keymap);
        }
        Ok(())
    }

    pub fn press_ctrl_c(&self) -> Result<(), &'static str> {
        // SAFETY: the task has a window open, so it lives.
        unsafe { Signal(exec(), eyes::task()?, SIGBREAKF_CTRL_C) };
        Ok(())
    }

    fn stroke(&mut self, code: u16, qualifier: u16, before: [u8; 4]) {
        for code in [code, code | IECODE_UP_PREFIX as u16] {
            self.send(IECLASS_RAWKEY, 0, code.into(), qualifier.into(), u32::from_be_bytes(before));
        }
    }

    pub fn point_at(&mut self, x: i16, y: i16) {
        let place = IEPointerPixel {
            iepp_Screen: eyes::screen(),
            iepp_Position: IEPointerPixel__bindgen_ty_1 { X: x, Y: y },
        };
        self.send(
            IECLASS_NEWPOINTERPOS,
            IESUBCLASS_PIXEL,
            IECODE_NOBUTTON,
            0,
            parlour_amiga::os::address(&raw const place),
        );
    }

    fn button(&mut self, code: u32, qualifier: u32) {
        self.send(IECLASS_RAWMOUSE, 0, code, qualifier | IEQUALIFIER_RELATIVEMOUSE, 0);
    }

    fn send(&mut self, class: u32, subclass: u32, code: u32, qualifier: u32, position: u32) {
        // SAFETY: an event is plain data, and outlasts the request.
        unsafe {
            let mut event: InputEvent = core::mem::zeroed();
            event.ie_Class = class as u8;
            event.ie_SubClass = subclass as u8;
            event.ie_Code = code as u16;
            event.ie_Qualifier = qualifier as u16;
            event.ie_position.ie_addr = core::ptr::with_exposed_provenance_mut(position as usize);
            (*self.request.get()).io_Data = (&raw mut event).cast();
            (*self.request.get()).io_Length = size_of::<InputEvent>() as u32;
            if code & IECODE_UP_PREFIX == 0 {
                stopwatch::note_input();
            } else if stopwatch::is_running() {
                // A finger stays down about this long, so its release does not compete with the response.
                sleep(6);
            }
            self.request.send(IND_WRITEEVENT, 0);
        }
        self.request.wait();
    }
}
