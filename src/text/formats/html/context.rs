//! What an element's ancestors, and it, mean for its text.

use super::clues::{CHROME, DOUBTFUL, MAIN, SILENT};
use super::{Page, Tag};

/// Scripts within more scripts than this are read as part of the one around them.
const MOST_NESTED_SCRIPTS: u8 = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub muted: bool,
    pub noisy: bool,
    pub code: bool,
    /// The level of the heading that it is in, or 0 where the markup gives none.
    pub heading: Option<u8>,
    /// It is in an `article` or the main content.
    pub in_article: bool,
    /// The nearest `pre`, or 0.
    pub preformatted: usize,
    /// The nearest table, or 0.
    pub table: usize,
    /// The nearest row of a table, or 0.
    pub row: usize,
    /// The nearest list item, or 0.
    pub item: usize,
    /// The nearest superscript or the like, or 0, and how many it is in.
    pub script: usize,
    pub script_depth: u8,
}

impl Page {
    pub(super) fn contexts(&self) -> Vec<Context> {
        let mut contexts = vec![Context::default(); self.elements.len()];
        for (index, element) in self.elements.iter().enumerate().skip(1) {
            let (outer, tag, marks) = (contexts[element.parent], element.clues.tag, element.clues.marks);
            // Marks on what holds blocks are weighed when the article is sought.
            let is_inline = !tag.is_block();
            let is_script = tag.is_script() && outer.script_depth < MOST_NESTED_SCRIPTS;
            let (script, script_depth) = match is_inline {
                true if is_script => (index, outer.script_depth + 1),
                true => (outer.script, outer.script_depth),
                false => (0, 0),
            };
            contexts[index] = Context {
                // Typesetters of formulas give screen readers the MathML, and hide from them what the eye sees.
                muted: is_inline && tag != Tag::Math && (outer.muted || marks & SILENT != 0),
                noisy: is_inline && (outer.noisy || marks & (DOUBTFUL | CHROME) != 0),
                code: outer.code || outer.preformatted != 0 && tag == Tag::Code,
                heading: match tag {
                    Tag::Title | Tag::Heading | Tag::Term => Some(element.clues.level),
                    _ => outer.heading.filter(|_| is_inline || Tag::named(element.clues.name) == Tag::Inline),
                },
                in_article: outer.in_article || tag == Tag::Article || marks & MAIN != 0,
                preformatted: if tag == Tag::Preformatted { index } else { outer.preformatted },
                table: if tag == Tag::Table { index } else { outer.table },
                row: if tag == Tag::Row { index } else { outer.row },
                item: if tag == Tag::Item { index } else { outer.item },
                script,
                script_depth,
            };
        }
        contexts
    }
}
