//! The clean text in one spelling, on which boundaries and roles are judged. However a document's quotes, accents and
//! ligatures were typed, and whatever invisible characters and citation marks it carries, its sketch is the same.

use std::ops::Range;

use super::measure::{count_words, is_unspaced};
use super::scan::{self, char_at};
use super::trail::Trail;
use super::{Block, Blocks, citations};

/// Stands for the marks that end a sentence whatever follows, such as `。` and `।`.
pub const FULL_STOP: u8 = 1;
/// Stands for every shape of bullet.
pub const BULLET: u8 = 2;

pub struct Sketch {
    pub text: String,
    pub blocks: Vec<Block>,
    trail: Trail,
    has_unspaced_script: bool,
}

impl Sketch {
    #[inline(never)]
    pub fn new(clean: &Blocks) -> Self {
        let mut sketch = Self {
            text: String::with_capacity(clean.text.len()),
            blocks: Vec::with_capacity(clean.blocks.len()),
            trail: Trail::default(),
            has_unspaced_script: false,
        };
        for block in &clean.blocks {
            let start = sketch.text.len();
            sketch.add(&clean.text[..block.text.end], block.text.start);
            sketch.drop_space(start);
            if sketch.text.len() > start {
                sketch.blocks.push(Block { text: start..sketch.text.len(), kind: block.kind });
                sketch.text.push(' ');
            }
        }
        sketch
    }

    /// Adds the block that runs from `block_start` to the end of `clean`.
    fn add(&mut self, clean: &str, block_start: usize) {
        let start = self.text.len();
        let (mut copied, mut at) = (block_start, block_start);
        while let Some(found) = scan::find(clean.as_bytes(), at, |lanes| lanes.unusual() | lanes.any_of(b"[")) {
            let c = char_at(clean, found);
            at = found + c.len_utf8();
            // At the start of a block, a number in brackets labels a reference.
            let citation = citations::mark_len(clean, found).filter(|_| found > copied || self.text.len() > start);
            let mut letter = [0; 4];
            let simple = match (citation, simplify(c), unaccented(c)) {
                (Some(_), ..) => "",
                (_, Some(simple), _) => simple,
                (.., Some(base)) => base.encode_utf8(&mut letter),
                _ => {
                    self.has_unspaced_script |= is_unspaced(c);
                    continue;
                }
            };
            self.copy(clean, copied..found);
            at = citation.map_or(at, |length| found + length);
            if !simple.is_empty() {
                self.trail.replaced(self.text.len(), found..at);
                self.text.push_str(simple);
            } else if char_at(clean, at) == ' ' || citation.is_some() && !char_at(clean, at).is_alphanumeric() {
                self.drop_space(start);
                at = clean.len().min(at + usize::from(self.text.len() == start && char_at(clean, at) == ' '));
            }
            copied = at;
        }
        self.copy(clean, copied..clean.len());
    }

    fn copy(&mut self, clean: &str, range: Range<usize>) {
        if !range.is_empty() {
            self.trail.copied(self.text.len(), range.start);
            self.text.push_str(&clean[range]);
        }
    }

    fn drop_space(&mut self, block_start: usize) {
        if self.text.len() > block_start && self.text.ends_with(' ') {
            self.text.pop();
        }
    }

    /// Where a stretch of the sketch lies in the `clean` text that it was made from.
    pub fn source(&self, range: Range<usize>, clean: &str) -> Range<usize> {
        let Range { start, end } = self.trail.source(range);
        start..clean.len() - clean[end..].trim_start_matches(is_accent).len()
    }

    pub fn count_words(&self, range: Range<usize>) -> usize {
        match self.has_unspaced_script && !self.text[range.clone()].is_ascii() {
            true => count_words(&self.text[range]),
            false => 1 + scan::count(&self.text.as_bytes()[range], |lanes| lanes.any_of(b" ")),
        }
    }
}

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

pub fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36F}' | '\u{3099}' | '\u{309A}') && !c.is_alphabetic()
}

/// What a mark is in the sketch, if not itself.
#[inline(never)]
pub fn simplify(c: char) -> Option<&'static str> {
    Some(match c {
        '‘' | '’' | '‚' | '‹' | '›' | 'ʼ' => "'",
        '“' | '”' | '„' | '«' | '»' => "\"",
        '（' | '「' | '『' | '《' | '【' => "(",
        '）' | '」' | '』' | '》' | '】' => ")",
        '‐' | '‑' | '–' | '−' => "-",
        '—' | '―' => "--",
        '…' => "...",
        '，' | '、' | '،' => ",",
        '；' | '؛' => ";",
        '：' => ":",
        '؟' => "?",
        '．' => ".",
        '。' | '｡' | '！' | '？' | '।' | '॥' | '۔' | '։' | '።' | '။' | '។' => "\u{1}",
        // The last two are what word processors' symbol fonts leave behind.
        '•' | '◦' | '‣' | '⁃' | '▪' | '▫' | '■' | '●' | '○' | '◆' | '►' | '▸' | '➢' | '➤' | '\u{F0B7}' | '\u{F0A7}' => {
            "\u{2}"
        }
        'ﬀ'..='ﬆ' => ["ff", "fi", "fl", "ffi", "ffl", "st", "st"][c as usize - 'ﬀ' as usize],
        _ if c < ' ' || is_invisible(c) || is_accent(c) => "",
        _ => return None,
    })
}

/// The letter under the accents of a Latin, Greek or Cyrillic one.
#[inline(never)]
fn unaccented(c: char) -> Option<char> {
    let mut base = None;
    if matches!(c, 'À'..='ӿ' | 'Ḁ'..='ῼ') {
        unicode_normalization::char::decompose_canonical(c, |part| base = base.or(Some(part)));
    }
    base.filter(|&base| base != c)
}

/// How a stretch of text ends, behind any closing quotes and brackets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Stop,
    /// A colon or dash, which promises more.
    LeadIn,
    /// A comma or semicolon, perhaps with an "and" or "or" after it.
    Pause,
    Open,
}

/// How `text` ends, whether it is sketched or not.
#[inline(never)]
pub fn ending(text: &str) -> Ending {
    let joined = text.strip_suffix(" and").or_else(|| text.strip_suffix(" or"));
    if joined.is_some_and(|clause| clause.ends_with([';', ','])) {
        return Ending::Pause;
    }
    for c in text.chars().rev().take(8) {
        match if c.is_ascii() { c } else { simplify(c).map_or(c, |simple| char_at(simple, 0)) } {
            '"' | '\'' | ')' | ']' | '*' | '_' | ' ' => {}
            '.' | '?' | '!' | '\u{1}' => return Ending::Stop,
            ':' | '-' => return Ending::LeadIn,
            ',' | ';' => return Ending::Pause,
            _ => break,
        }
    }
    Ending::Open
}
