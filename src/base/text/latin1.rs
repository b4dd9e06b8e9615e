//! For the system's menus, title bars and requesters, and for terminals, which all lack some of Parlour's letters.

use super::accents::without_accent;
use super::in_latin_letters;

const BEYOND: &str = "đĐłŁ←→↑↓‘’“”„–—−";
const LOOK_ALIKES: &[u8; 16] = b"dDlL<>^v''\"\"\"---";

/// The character itself, or the one that looks or sounds most like it, or `?`.
#[inline(never)]
pub fn to_latin1(character: char) -> u8 {
    let latin = in_latin_letters(character).and_then(|letters| letters.chars().next()).unwrap_or(character);
    let look_alike = || BEYOND.chars().position(|known| known == latin).map(|place| LOOK_ALIKES[place]);
    let bare = || u8::try_from(without_accent(latin)?).ok();
    u8::try_from(latin).ok().or_else(look_alike).or_else(bare).unwrap_or(b'?')
}

#[test]
fn what_latin_1_lacks_stays_readable() {
    let latin1: Vec<_> = "Pomoć ¿Žđ” −€ Erdős Ђура".chars().map(to_latin1).collect();
    assert_eq!(latin1, b"Pomoc \xbfZd\" -? Erdos Dura");
    assert_eq!(BEYOND.chars().count(), LOOK_ALIKES.len());
}
