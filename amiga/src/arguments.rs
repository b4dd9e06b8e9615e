//! The Shell's arguments, or Workbench's icons and their tooltypes.

use crate::os::{self, Latin1, Owned, dos, from_c, from_latin1};
use crate::start::{self, Failure};
use amiga_sys::*;
use core::fmt::Write;
use core::ptr::{null, null_mut};
use parlour::app::{Arguments, TEMPLATE};
use parlour::base::notation::split;
use parlour::base::text::{English, Paragraph};
use parlour::store::{self, Path};

/// Each key of the template, and whether it is a switch.
fn keys() -> impl Iterator<Item = (&'static str, bool)> {
    let mut rest = &TEMPLATE[..TEMPLATE.len() - 1];
    core::iter::from_fn(move || {
        let item;
        (item, rest) = split(rest, b',').unwrap_or((rest, ""));
        let (key, kind) = split(item, b'/').unwrap_or((item, ""));
        (!key.is_empty()).then_some((key, kind == "S"))
    })
}

#[inline(never)]
pub fn read() -> Result<Arguments, Failure> {
    let mut arguments = Arguments::default();
    match start::workbench() {
        Some(message) => read_icons(message, &mut arguments)?,
        None => read_line(&mut arguments)?,
    }
    arguments.system_language = system_language().unwrap_or_default();
    Ok(arguments)
}

fn set(arguments: &mut Arguments, key: &str, value: &str) -> Result<(), Failure> {
    arguments.set(key, value).map_err(|cause| complaint(&cause.spell(&English)))
}

fn complaint(cause: &str) -> Failure {
    let mut message = Paragraph::new();
    write!(message, "Parlour: {cause}").ok();
    Failure::error(message)
}

fn read_line(arguments: &mut Arguments) -> Result<(), Failure> {
    // A key and its comma take at least four letters of the template.
    let mut values = [null::<u8>(); TEMPLATE.len() / 4];
    // SAFETY: there is a place for every key, and the values are read before they are freed.
    unsafe {
        let read = ReadArgs(dos(), TEMPLATE.as_ptr(), values.as_mut_ptr().cast(), null_mut());
        let Some(_read) = Owned::new(read, |read| FreeArgs(dos(), read)) else {
            let mut cause = [0; 80];
            Fault(dos(), IoErr(dos()), null(), cause.as_mut_ptr(), cause.len() as i32);
            return Err(complaint(&store::suffixed(
                &from_latin1(&cause),
                " (Parlour ? shows the arguments)",
            )));
        };
        for ((key, is_switch), value) in keys().zip(values).filter(|(_, value)| !value.is_null()) {
            set(arguments, key, &from_c(if is_switch { null() } else { value }))?;
        }
    }
    Ok(())
}

/// The program's icon, and then that of a saved game which was opened with it.
fn read_icons(message: &WBStartup, arguments: &mut Arguments) -> Result<(), Failure> {
    // SAFETY: the list has that many entries.
    let icons =
        unsafe { core::slice::from_raw_parts(message.sm_ArgList, message.sm_NumArgs.clamp(1, 2) as usize) };
    // Later Kickstarts keep this library on disk, where it may not be.
    let library = os::open_library(c"icon.library", 36);
    for (place, icon) in icons.iter().enumerate() {
        // SAFETY: a name ends in a NUL.
        let name = unsafe { from_c(icon.wa_Name) };
        // A default tool may be named by its whole path, although the lock is that of its drawer.
        let path = path_of(icon.wa_Lock, store::file_name(&name));
        if let Some(library) = &library {
            read_tooltypes(library.get(), &path, arguments)?;
        }
        if place > 0 {
            set(arguments, "FILE", &path)?;
        }
    }
    Ok(())
}

fn read_tooltypes(library: os::Base, path: &str, arguments: &mut Arguments) -> Result<(), Failure> {
    // SAFETY: the icon's list ends in a null pointer, and is read before the icon is freed.
    unsafe {
        let icon = GetDiskObject(library, Latin1::new(path).as_ptr());
        let Some(mut next) = icon.as_ref().map(|icon| icon.do_ToolTypes) else { return Ok(()) };
        let mut outcome = Ok(());
        while outcome.is_ok() && !next.is_null() && !(*next).is_null() {
            outcome = read_tooltype(&from_c(*next), arguments);
            next = next.add(1);
        }
        FreeDiskObject(library, icon);
        outcome
    }
}

/// One that Parlour does not know may be a comment, or meant for Workbench.
fn read_tooltype(tooltype: &str, arguments: &mut Arguments) -> Result<(), Failure> {
    let (name, value) = split(tooltype, b'=').unwrap_or((tooltype, ""));
    let value = value.trim_ascii();
    let value = value.strip_prefix('"').and_then(|value| value.strip_suffix('"')).unwrap_or(value);
    match keys().find(|(key, _)| key.eq_ignore_ascii_case(name.trim_ascii())) {
        Some((key, true)) if !["no", "false", "off"].iter().any(|no| no.eq_ignore_ascii_case(value)) => {
            set(arguments, key, "")
        }
        Some((key, false)) if key != "REPLAY" && !value.is_empty() => set(arguments, key, value),
        _ => Ok(()),
    }
}

fn path_of(drawer: BPTR, name: &str) -> Path {
    let mut path = [0; 256];
    // SAFETY: the buffer has that length.
    unsafe { NameFromLock(dos(), drawer, path.as_mut_ptr(), path.len() as i32) };
    store::join(&from_latin1(&path), name)
}

/// The full path of a file in the program's drawer.
pub fn beside_program(name: &str) -> Path {
    // SAFETY: it only reads the process's own lock.
    path_of(unsafe { GetProgramDir(dos()) }, name)
}

/// Where the running program lies, for the icons of its saved games.
pub fn program_path() -> Path {
    let mut name = [0; 256];
    // SAFETY: the buffer has that length, and Workbench's first argument is the program.
    unsafe {
        let name = start::workbench().map_or_else(
            || {
                GetProgramName(dos(), name.as_mut_ptr(), name.len() as i32);
                from_latin1(&name)
            },
            |message| from_c((*message.sm_ArgList).wa_Name),
        );
        beside_program(store::file_name(&name))
    }
}

/// The first of the user's preferred languages, if the system has a locale.
fn system_language() -> Option<store::Typed> {
    let library = os::open_library(c"locale.library", 38)?;
    // SAFETY: the name is copied before the locale is closed.
    unsafe {
        let locale = OpenLocale(library.get(), null());
        let name = from_c(locale.as_ref()?.loc_PrefLanguages[0]);
        CloseLocale(library.get(), locale);
        name.as_str().try_into().ok()
    }
}
