//! The headings that each sentence stands under.

use std::ops::Range;

use crate::text::{Document, Role};

/// Every sentence gets its own copy of its headings, so one that runs on for pages is cut to this many bytes.
const LONGEST_HEADING: usize = 400;
/// Markup has six levels. A heading that only looks like one goes below them all.
const BELOW_MARKUP: u8 = 7;

/// The headings that are open at a place in a document, which only moves forward.
#[derive(Default)]
pub struct HeadingPath {
    /// Each one's rank and its clean text, outermost first.
    open: Vec<(u8, Range<usize>)>,
    /// The first sentence that has not been passed.
    next: usize,
}

impl HeadingPath {
    /// The headings above the sentence at `at`, in the document that starts at `part_start`.
    pub fn above(&mut self, document: &Document, part_start: usize, at: usize) -> Vec<String> {
        let mut headings = self.through(document, part_start, at);
        headings.pop_if(|_| document.sentences[at].role == Role::Heading);
        headings
    }

    /// The same, and the heading that the sentence itself is part of.
    pub fn through(&mut self, document: &Document, part_start: usize, at: usize) -> Vec<String> {
        if self.next <= part_start {
            self.open.clear();
            self.next = part_start;
        }
        for index in self.next..=at {
            if document.sentences[index].role == Role::Heading {
                self.pass(document, index);
            }
        }
        self.next = at + 1;
        self.open.iter().map(|(_, text)| heading_text(document, text)).collect()
    }

    /// Opens the heading at `at`, and closes those that it ends.
    #[inline(never)]
    fn pass(&mut self, document: &Document, at: usize) {
        let sentence = &document.sentences[at];
        let follows_heading = at > 0 && document.sentences[at - 1].role == Role::Heading;
        match self.open.last_mut() {
            Some((_, text)) if follows_heading && !sentence.opens_paragraph => text.end = sentence.text.end,
            _ => {
                let rank = rank(document, at);
                self.open.truncate(self.open.partition_point(|(other, _)| *other < rank));
                self.open.push((rank, sentence.text.clone()));
            }
        }
    }
}

fn heading_text(document: &Document, text: &Range<usize>) -> String {
    let text = &document.text[text.clone()];
    text[..text.floor_char_boundary(LONGEST_HEADING)].into()
}

/// Lower for a heading that holds more. Plain text shows it by numbers such as "2.1", and by a title at the top.
fn rank(document: &Document, at: usize) -> u8 {
    let (sentence, text) = (&document.sentences[at], document.sentence(at));
    if sentence.heading_level > 0 {
        return sentence.heading_level;
    }
    if at == 0 && document.title.as_deref() == Some(text) {
        return 1;
    }
    let number = text.bytes().take_while(|byte| byte.is_ascii_digit() || *byte == b'.').count();
    BELOW_MARKUP + text[..number].trim_end_matches('.').bytes().filter(|&byte| byte == b'.').take(3).count() as u8
}
