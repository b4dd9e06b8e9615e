//! Lays Markdown's blocks out as pages of lines.

use std::mem::take;

use anyhow::{Context, Result};
use pulldown_cmark::{Alignment, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::text::{Style, Text, respell};
use super::{CONTENTS, WIDTH, table};

#[derive(Default)]
pub struct Page {
    pub node: String,
    pub title: String,
    pub lines: Vec<Text>,
    /// Each heading's anchor and line.
    pub anchors: Vec<(String, usize)>,
}

/// The contents page, and then a page for each `##` heading.
pub fn pages(markdown: &str) -> Result<Vec<Page>> {
    let mut layout = Layout::default();
    layout.page.node = CONTENTS.into();
    for (event, place) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
        let line = || format!("line {}", markdown[..place.start].matches('\n').count() + 1);
        layout.event(event).with_context(line)?;
    }
    layout.done.push(layout.page);
    Ok(layout.done)
}

#[derive(Default)]
struct Layout {
    done: Vec<Page>,
    page: Page,
    /// Of the paragraph, heading or cell being read.
    text: Text,
    style: Style,
    /// The styles around the present one.
    outer_styles: Vec<Style>,
    /// Shown after the link being read, which AmigaGuide cannot follow.
    address: Option<String>,
    in_picture: bool,
    /// What each open block puts before its next line: a bullet at first, and then spaces.
    margins: Vec<String>,
    /// Each open list's next number, if it has numbers.
    lists: Vec<Option<u64>>,
    alignments: Vec<Alignment>,
    rows: Vec<Vec<Text>>,
}

impl Layout {
    fn event(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag)?,
            Event::Text(words) | Event::Code(words) => self.add(&words)?,
            Event::SoftBreak => self.add(" ")?,
            Event::HardBreak => self.add("\n")?,
            Event::InlineHtml(html) if html.starts_with("<br") => self.add("\n")?,
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag) {
        self.outer_styles.push(self.style.clone());
        match tag {
            Tag::Strong | Tag::Heading { .. } => self.style.bold = true,
            Tag::Emphasis => self.style.italic = true,
            Tag::Link { dest_url, .. } => {
                self.style.link = dest_url.strip_prefix('#').map(anchor);
                self.address = dest_url.contains("://").then(|| dest_url.to_string());
            }
            Tag::Image { .. } => self.in_picture = true,
            Tag::BlockQuote(_) | Tag::CodeBlock(_) => {
                self.flush();
                self.margins.push("    ".into());
            }
            Tag::List(first) => {
                self.flush();
                self.lists.push(first);
            }
            Tag::Item => self.margins.push(match self.lists.last_mut() {
                Some(Some(number)) => format!("{:2}. ", std::mem::replace(number, *number + 1)),
                _ => "  · ".into(),
            }),
            Tag::Table(alignments) => self.alignments = alignments,
            Tag::TableHead | Tag::TableRow => {
                self.style.bold = self.rows.is_empty();
                self.rows.push(Vec::new());
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) -> Result<()> {
        self.style = self.outer_styles.pop().unwrap_or_default();
        match tag {
            TagEnd::Heading(level) => self.heading(level),
            TagEnd::Paragraph => self.end_block(),
            TagEnd::Link => {
                if let Some(address) = self.address.take().filter(|url| !self.text.unstyled().ends_with(url))
                {
                    self.add(&format!(" ({address})"))?;
                }
            }
            TagEnd::Image => self.in_picture = false,
            TagEnd::BlockQuote(_) | TagEnd::CodeBlock | TagEnd::Item => {
                self.flush();
                self.margins.pop();
            }
            TagEnd::List(_) => {
                self.lists.pop();
                if self.lists.is_empty() {
                    self.end_block();
                }
            }
            TagEnd::TableCell => {
                self.rows.last_mut().context("a cell has no row")?.push(take(&mut self.text))
            }
            TagEnd::Table => {
                table::lines(&take(&mut self.rows), &self.alignments, self.room())
                    .into_iter()
                    .for_each(|line| self.line(line));
                self.end_block();
            }
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, words: &str) -> Result<()> {
        if !self.in_picture {
            self.text = take(&mut self.text).then(Text::styled(&respell(words)?, &self.style));
        }
        Ok(())
    }

    fn heading(&mut self, level: HeadingLevel) {
        let title = self.text.unstyled();
        if level == HeadingLevel::H2 {
            self.done.push(take(&mut self.page));
            self.page.node = anchor(&title);
        }
        self.page.anchors.push((anchor(&title), self.page.lines.len()));
        self.flush();
        if level <= HeadingLevel::H2 {
            self.line(Text::plain(&"¯".repeat(title.chars().count().min(WIDTH))));
            self.page.title = title;
        } else {
            self.end_block();
        }
    }

    fn room(&self) -> usize {
        WIDTH.saturating_sub(self.margins.concat().chars().count())
    }

    fn flush(&mut self) {
        if self.text.width() > 0 {
            take(&mut self.text).wrap(self.room()).into_iter().for_each(|line| self.line(line));
        }
    }

    fn line(&mut self, text: Text) {
        self.page.lines.push(Text::plain(&self.margins.concat()).then(text));
        self.margins.iter_mut().for_each(|margin| *margin = " ".repeat(margin.chars().count()));
    }

    fn end_block(&mut self) {
        self.flush();
        if self.page.lines.last().is_some_and(|line| !line.unstyled().trim().is_empty()) {
            self.page.lines.push(Text::default());
        }
    }
}

/// As GitHub makes it from a heading, but in ASCII.
fn anchor(heading: &str) -> String {
    let kept = |character: &char| character.is_ascii_alphanumeric() || "-_".contains(*character);
    respell(heading).unwrap_or(heading.into()).to_lowercase().replace(' ', "-").chars().filter(kept).collect()
}
