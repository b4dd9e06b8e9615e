//! What other programs and the user do around Parlour's window: open screens and windows, and move it about.

use crate::answer::{Answer, say};
use crate::eyes;
use amiga_sys::*;
use core::ptr::{null, null_mut};
use parlour::base::text::Text;
use parlour_amiga::os::{DONE, Global, Memory, address, graphics, intuition, tag};

static SCREEN: Global<*mut Screen> = Global::new(null_mut());
static WINDOW: Global<*mut Window> = Global::new(null_mut());
const NAME: &core::ffi::CStr = c"Lounge";

/// Opens the public screen `Lounge` in place of any earlier one. It becomes the default, as a Workbench is.
pub fn open_public_screen(mode: u32, depth: u32) -> Answer {
    let pens = [u16::MAX];
    let tags = [
        tag(SA_DisplayID, mode),
        tag(SA_Depth, depth),
        tag(SA_PubName, address(NAME.as_ptr())),
        tag(SA_Title, address(NAME.as_ptr())),
        tag(SA_Pens, address(&pens)),
        tag(SA_SharePens, 1),
        DONE,
    ];
    // SAFETY: only the puppet's main task uses the static, and the list ends.
    unsafe {
        if !SCREEN.get().is_null() {
            SetDefaultPubScreen(intuition(), null());
            if CloseScreen(intuition(), *SCREEN.get()) == 0 {
                return Err("the last screen is still in use");
            }
        }
        *SCREEN.get() = OpenScreenTagList(intuition(), null(), tags.as_ptr());
        PubScreenStatus(intuition(), SCREEN.get().as_mut().ok_or("the screen does not open")?, 0);
        SetDefaultPubScreen(intuition(), NAME.as_ptr().cast());
    }
    Ok(Text::new())
}

/// How many of the front screen's pens are free for programs to set.
pub fn free_pens() -> Text {
    // SAFETY: the screen stays open while a test uses it, and shares its pens.
    say(format_args!("{}", unsafe { (*(*(*eyes::screen()).ViewPort.ColorMap).PalExtra).pe_NFree }))
}

/// The mode of the front screen, its width and its height.
pub fn screen_mode() -> Text {
    // SAFETY: the screen stays open while a test uses it.
    unsafe {
        let screen = &*eyes::screen();
        let mode = GetVPModeID(graphics(), &raw const screen.ViewPort) as u32;
        say(format_args!("{mode:#x} {} {}", { screen.Width }, { screen.Height }))
    }
}

#[repr(C)]
struct Field {
    gadget: Gadget,
    string: StringInfo,
    text: [u8; 16],
}

/// Opens a window with a plain string gadget over the front screen, or closes it again.
pub fn toggle_visitor() -> Answer {
    // SAFETY: only the puppet's main task uses the static. The cleared memory is a valid gadget, and is never freed.
    unsafe {
        if !WINDOW.get().is_null() {
            CloseWindow(intuition(), core::mem::take(WINDOW.get()));
            return Ok(Text::new());
        }
        let field =
            &mut *Memory::any(size_of::<Field>()).ok_or("no memory")?.leak().as_mut_ptr().cast::<Field>();
        field.text[..9].copy_from_slice(b"Some text");
        field.string.Buffer = field.text.as_mut_ptr();
        field.string.MaxChars = 15;
        field.gadget.LeftEdge = 20;
        field.gadget.TopEdge = 30;
        field.gadget.Width = 160;
        field.gadget.Height = 8;
        field.gadget.GadgetType = GTYP_STRGADGET as u16;
        field.gadget.SpecialInfo = (&raw mut field.string).cast();
        let tags = [
            tag(WA_CustomScreen, address(eyes::screen())),
            tag(WA_Left, 200),
            tag(WA_Top, 100),
            tag(WA_Width, 200),
            tag(WA_Height, 60),
            tag(WA_Title, address(c"Visitor".as_ptr())),
            tag(WA_Gadgets, address(&raw const field.gadget)),
            tag(WA_Flags, WFLG_DRAGBAR | WFLG_CLOSEGADGET | WFLG_DEPTHGADGET),
            DONE,
        ];
        *WINDOW.get() = OpenWindowTagList(intuition(), null(), tags.as_ptr());
        WINDOW.get().as_ref().map(|_| Text::new()).ok_or("the window does not open")
    }
}

/// As a drag by its title bar does.
pub fn move_window(left: i32, top: i32) -> Result<(), &'static str> {
    // SAFETY: the window stays open while a test uses it.
    unsafe {
        let window = eyes::window()?;
        ChangeWindowBox(intuition(), window, left, top, (*window).Width.into(), (*window).Height.into());
    }
    Ok(())
}

/// As its zoom gadget does.
pub fn zip_window() -> Result<(), &'static str> {
    // SAFETY: the window stays open while a test uses it.
    unsafe { ZipWindow(intuition(), eyes::window()?) };
    Ok(())
}
