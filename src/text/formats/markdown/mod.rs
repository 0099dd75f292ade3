//! Markdown, read as the page that it renders to, so that the HTML within it is understood as well.

mod dialects;
mod front_matter;
mod limits;
mod templates;

pub use dialects::to_common_mark;

use crate::Error;
use crate::text::Blocks;
use crate::text::formats::html::{Attribute, Clues, Extent, Page};
use crate::text::scan::char_before;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};
use std::borrow::Cow;
use std::ops::Range;

/// The library's front matter is left off, since it would also swallow prose between two rules in mid-document.
const EXTENSIONS: Options = Options::ENABLE_FOOTNOTES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_GFM)
    .union(Options::ENABLE_WIKILINKS);

/// The parser does not take a lone carriage return for a line's end everywhere. A newline in its place keeps offsets.
pub fn with_newlines(input: &str) -> Cow<'_, str> {
    if input.contains('\n') || !input.contains('\r') { input.into() } else { input.replace('\r', "\n").into() }
}

#[inline(never)]
pub fn read(input: &str) -> Result<Blocks, Error> {
    let (fields, markdown) = front_matter::split(input.trim_start_matches('\u{FEFF}'));
    let offset = input.len() - markdown.len();
    let mut extensions = EXTENSIONS;
    extensions.set(Options::ENABLE_TABLES, limits::check(markdown)?.tables_fit);
    let mut reader = Reader { input, ..Default::default() };
    for (event, range) in Parser::new_ext(markdown, extensions).into_offset_iter() {
        reader.take(event, offset + range.start..offset + range.end)?;
    }
    let mut blocks = reader.page.into_blocks(Extent::Whole);
    blocks.title = front_matter::title(fields).or(blocks.title);
    Ok(blocks)
}

#[derive(Default)]
struct Reader<'a> {
    input: &'a str,
    page: Page,
    /// The page's depth outside each open Markdown element, or `None` for a block of HTML, whose tags may stay open.
    depths: Vec<Option<usize>>,
    /// The open block of HTML with quotation marks and indents blanked, and where it starts.
    html: String,
    html_start: usize,
    /// Text before this offset is markup that the parser does not know.
    skip_to: usize,
}

impl Reader<'_> {
    fn take(&mut self, event: Event, source: Range<usize>) -> Result<(), Error> {
        match event {
            Event::Start(Tag::HtmlBlock) => {
                self.depths.push(None);
                self.html.clear();
                self.html_start = source.start;
            }
            Event::Start(tag) => {
                self.depths.push(Some(self.page.depth()));
                self.open(&tag, source)?;
            }
            Event::End(_) => match self.depths.pop().flatten() {
                Some(depth) => self.page.close_to(depth),
                None => {
                    self.page.block_break();
                    self.page.html(&self.html, self.html_start)?;
                    self.page.block_break();
                }
            },
            Event::Html(_) => {
                let blanks = source.start.saturating_sub(self.html_start + self.html.len());
                self.html.extend(std::iter::repeat_n(' ', blanks));
                self.html += self.input.get(source).unwrap_or_default();
            }
            Event::InlineHtml(tag) => self.page.html(&tag, source.start)?,
            Event::Text(text) => self.text(&text, source),
            Event::Code(code) if source.end > self.skip_to => self.code(&code, source),
            Event::SoftBreak => self.page.space(),
            Event::HardBreak => self.page.line_break(),
            Event::Rule => self.page.block_break(),
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, tag: &Tag, source: Range<usize>) -> Result<(), Error> {
        let name = match tag {
            Tag::Paragraph => "p",
            Tag::Heading { level, .. } => ["h1", "h2", "h3", "h4", "h5", "h6"][*level as usize - 1],
            Tag::BlockQuote(_) => "blockquote",
            Tag::List(_) => "ul",
            Tag::Item => "li",
            Tag::Table(_) => "table",
            Tag::TableHead | Tag::TableRow => "tr",
            Tag::TableCell => "th",
            Tag::FootnoteDefinition(_) => "aside",
            Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. } => "span",
            Tag::Link { .. } => "a",
            Tag::Strikethrough if self.input.as_bytes().get(source.start + 1) == Some(&b'~') => "del",
            // Pandoc lowers what stands between single tildes.
            Tag::Strikethrough if char_before(self.input, source.start).is_alphanumeric() => "sub",
            Tag::Image { .. } => "svg",
            Tag::CodeBlock(_) => {
                self.page.block_break();
                "script"
            }
            _ => "span",
        };
        let mut clues = Clues::new(name.as_bytes());
        clues.add(Attribute::Href, b"");
        self.page.open(clues)
    }

    /// Inline code comes without its backticks and with its lines joined, so each word is sought in its source.
    fn code(&mut self, code: &str, mut source: Range<usize>) {
        for (number, word) in code.split(' ').enumerate() {
            if number > 0 {
                self.page.space();
            }
            let Some(at) = self.input.get(source.clone()).and_then(|rest| rest.find(word)) else { return };
            source.start += at + word.len();
            self.page.text(word, source.start - word.len()..source.start);
        }
    }

    fn text(&mut self, text: &str, source: Range<usize>) {
        // The parser leaves a footnote's mark as text where the note itself was not copied.
        if let ("[", Some([b'[', b'^', label @ ..])) = (text, self.input.as_bytes().get(source.start..)) {
            let length = label.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
            if label.get(length) == Some(&b']') {
                self.skip_to = self.skip_to.max(source.start + length + "[^]".len());
            }
        }
        if source.end > self.skip_to {
            self.page.text(text, source);
        }
    }
}
