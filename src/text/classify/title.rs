//! The title of a document whose markup names none.

use crate::text::{Document, Role};

/// A stamp such as "Draft", or a section's name such as "Abstract", is no title.
const FEWEST_WORDS: u32 = 2;
/// A title lies within this many lines of the top.
const TOP_LINES: usize = 4;

/// Of the headings above the first sentence, the first that markup made one, or else the longest. Shorter ones there are
/// mostly stamps, kickers and section names.
pub fn leading_title(document: &Document) -> Option<String> {
    let top = document.sentences.iter().take(TOP_LINES).take_while(|sentence| !sentence.role.is_content());
    let headings = top.filter(|sentence| sentence.role == Role::Heading);
    let marked = headings.clone().find(|sentence| sentence.heading_level > 0);
    let guessed = headings.filter(|sentence| sentence.words >= FEWEST_WORDS);
    let title = marked.or(guessed.reduce(|longest, other| if other.words > longest.words { other } else { longest }))?;
    Some(document.text[title.text.clone()].into())
}
