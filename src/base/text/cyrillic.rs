//! Serbian's Cyrillic letters in its Latin ones, which are all that the screen has.

/// From U+0400 on, the capitals and then the small letters. A `?` is not Serbian, and a digit is one of [`PAIRS`].
const LATIN: &str =
    "EËĐ?????J01Ć?I?2ABVGDEŽZI?KLMNOPRSTUFHCČŠ???????abvgdežzi?klmnoprstufhcčš???????eëđ?????j34ć?i?5";
const PAIRS: [&str; 6] = ["Lj", "Nj", "Dž", "lj", "nj", "dž"];

/// `None` for anything but a letter of Serbian Cyrillic.
#[inline(never)]
pub fn in_latin_letters(letter: char) -> Option<&'static str> {
    if !matches!(letter, 'Ѐ'..='џ') {
        return None;
    }
    let (at, latin) = LATIN.char_indices().nth(letter as usize - 'Ѐ' as usize)?;
    match latin {
        '?' => None,
        '0'..='5' => Some(PAIRS[latin as usize - '0' as usize]),
        _ => Some(&LATIN[at..at + latin.len_utf8()]),
    }
}

#[test]
fn the_whole_alphabet_has_its_latin_letters() {
    let cyrillic = "абвгдђежзијклљмнњопрстћуфхцчџш";
    let latin = "a b v g d đ e ž z i j k l lj m n nj o p r s t ć u f h c č dž š";
    let spell = |text: &str| text.chars().flat_map(in_latin_letters).collect::<Vec<_>>().join(" ");
    assert_eq!(spell(cyrillic), latin);
    assert_eq!(spell(&cyrillic.to_uppercase()).to_uppercase(), latin.to_uppercase());
    assert_eq!(spell("ЉЖ ыяZ"), "Lj Ž");
}
