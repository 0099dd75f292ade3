//! A document as a list of sentences.

use std::ops::Range;

/// What part a sentence plays, which decides when it may be offered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A whole sentence that can stand in a summary.
    Prose,
    /// Content that reads badly alone: a fragment, a list item, a lead-in, half a quotation.
    Fragment,
    /// A title or heading.
    Heading,
    /// Not the author's argument: a byline, caption, table row, reference, signature, notice or navigation line.
    Boilerplate,
}

/// One unit that a summary could take.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sentence {
    /// Its clean text, within [`Document::text`].
    pub text: Range<usize>,
    /// Its bytes in the input as given.
    pub source: Range<usize>,
    pub role: Role,
    /// Its length by [`count_words`](super::count_words).
    pub words: u32,
    pub opens_paragraph: bool,
    /// How many sentences back lies the one that it needs, or 0. A pronoun or connective at its start needs the one
    /// before, and a clause of a law its lead-in.
    pub antecedent_distance: u8,
}

/// The sentences of one input.
#[derive(Debug, Clone, Default)]
pub struct Document {
    /// The clean text: white space collapsed, markup gone, broken words rejoined.
    pub text: String,
    pub sentences: Vec<Sentence>,
}

impl Document {
    /// The clean text of the sentence at `index`.
    pub fn sentence(&self, index: usize) -> &str {
        &self.text[self.sentences[index].text.clone()]
    }

    /// Puts the sentences of `other` after these. Their `source` still refers to their own input.
    pub fn append(&mut self, other: &Document) {
        let shift = self.text.len();
        self.text.push_str(&other.text);
        self.sentences.extend(other.sentences.iter().map(|sentence| Sentence {
            text: sentence.text.start + shift..sentence.text.end + shift,
            ..sentence.clone()
        }));
    }
}
