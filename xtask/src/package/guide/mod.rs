//! Turns a Markdown manual into an AmigaGuide.
//!
//! Each `##` heading starts a node, named as GitHub names its anchor. What comes before the first goes on the
//! contents page. Pictures, HTML and rules are left out.

mod blocks;
mod table;
mod text;

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, ensure};

use super::latin1;
use blocks::Page;
use text::{Style, Text};

/// Columns, which leave room for a window's borders on a screen of 80.
const WIDTH: usize = 76;
const CONTENTS: &str = "main";

/// `name` is the file's, and `version` is what follows it in the `$VER` string, as in `1.0 (01.01.2026)`.
pub fn from_markdown(markdown: &str, name: &str, version: &str) -> Result<Vec<u8>> {
    let mut pages = blocks::pages(markdown.trim_start_matches('\u{feff}'))?;
    let contents: Vec<Text> = pages[1..].iter().map(entry_in_contents).collect();
    pages[0].lines.extend(contents);

    // Where each anchor leads. Of two small headings with the same words, the first counts.
    let mut targets = BTreeMap::new();
    for page in &pages {
        let target = format!("\"{}\"", page.node);
        ensure!(targets.insert(page.node.clone(), target).is_none(), "two pages are called `{}`", page.node);
    }
    for page in &pages {
        for (anchor, line) in &page.anchors {
            targets.entry(anchor.clone()).or_insert(format!("\"{}\" {line}", page.node));
        }
    }

    let mut guide = format!("@database {name}\n@$VER: {name} {version}\n@width {}\n", WIDTH + 2);
    for page in &pages {
        writeln!(guide, "\n@node {} \"{}\"", page.node, page.title.replace('"', "'"))?;
        for line in &page.lines {
            writeln!(guide, "{}", line.markup(&targets)?)?;
        }
        guide += "@endnode\n";
    }
    latin1(&guide)
}

/// Puts another Markdown page in the place of the manual's `##` section that has its title.
pub fn with_page(manual: &str, page: &str) -> Result<String> {
    let mut is_code = false;
    let lower = |line: &str| {
        is_code ^= line.starts_with("```");
        format!("{}{line}\n", if line.starts_with('#') && !is_code { "#" } else { "" })
    };
    let page: String = page.lines().map(lower).collect();
    let heading = page.lines().next().unwrap_or_default();
    let (before, section) = manual
        .split_once(&format!("\n{heading}\n"))
        .with_context(|| format!("the manual has no `{heading}`"))?;
    Ok(format!("{before}\n{page}{}", section.find("\n## ").map_or("", |next| &section[next..])))
}

fn entry_in_contents(page: &Page) -> Text {
    let style = Style { link: Some(page.node.clone()), ..Style::default() };
    Text::plain("  ").then(Text::styled(&format!(" {:32} ", page.title), &style))
}
