//! The form of a long text, such as How to Play.
//!
//! A line that starts with `*` is a heading. If it ends with a topic, as `*The aim @aim` does, it begins a page, and
//! the topic names that page's picture. Language files of Parlour 1.0 have no topics.

/// The words of a heading and its topic, if the line is one.
pub fn heading(line: &str) -> Option<(&str, Option<&str>)> {
    let heading = line.strip_prefix('*')?;
    let word = heading.bytes().rposition(|byte| !byte.is_ascii_lowercase()).unwrap_or(0);
    Some(match heading.as_bytes().get(word) {
        Some(b'@') => (heading[..word].trim_ascii_end(), Some(&heading[word + 1..])),
        _ => (heading, None),
    })
}

/// Without its line end.
pub fn first_line(text: &str) -> &str {
    &text[..text.bytes().position(|byte| byte == b'\n').unwrap_or(text.len())]
}

/// The topic with which a text begins.
pub fn topic(text: &str) -> Option<&str> {
    heading(first_line(text))?.1
}

/// Cuts a text before each heading that has a topic.
///
/// ```
/// use parlour::base::text::headings::sections;
/// let all: Vec<_> = sections("*A @a\none\n*B\ntwo\n*C @c\nthree").collect();
/// assert_eq!(all, ["*A @a\none\n*B\ntwo\n", "*C @c\nthree"]);
/// ```
pub fn sections(mut text: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || (!text.is_empty()).then(|| take_section(&mut text)))
}

#[inline(never)]
fn take_section<'a>(text: &mut &'a str) -> &'a str {
    let mut end = 0;
    while end < text.len() && (end == 0 || !text[end..].starts_with('*') || topic(&text[end..]).is_none()) {
        end += first_line(&text[end..]).len() + 1;
    }
    let (section, rest) = text.split_at(end.min(text.len()));
    *text = rest;
    section
}
