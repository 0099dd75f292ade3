//! A document as a list of sentences.

use std::ops::Range;

/// What part a sentence plays, which decides when it may be offered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A whole sentence that can stand in a summary.
    Prose,
    /// Content that reads badly alone: a fragment, a list item, a lead-in, half a quotation.
    Fragment,
    /// It may be a notice, caption, credit or link, to go by its words, or it stands among the closing credits.
    Doubtful,
    /// A title or heading.
    Heading,
    /// Certainly not the author's argument: a byline, caption, table row, reference, signature, banner or navigation line.
    Boilerplate,
}

impl Role {
    /// Whether a summary may take such a sentence from a document that has any.
    pub fn is_content(self) -> bool {
        matches!(self, Self::Prose | Self::Fragment | Self::Doubtful)
    }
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
    /// For a heading whose markup gives its level, that level from 1. Otherwise 0.
    pub heading_level: u8,
    /// In a conversation, an index into [`Document::turns`].
    pub turn: Option<u32>,
    /// Milliseconds into the recording, where the input has time stamps.
    pub time: Option<u32>,
}

impl Sentence {
    /// Its time as callers get it.
    pub fn seconds(&self) -> Option<f64> {
        self.time.map(|milliseconds| f64::from(milliseconds) / 1000.0)
    }
}

/// What one person says or writes before the next one does.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Turn {
    /// Spelled the same way in all of one person's turns. Subtitles often name no one.
    pub speaker: Option<String>,
    /// Its place in time among the document's turns, from 0. A mail that quotes earlier ones stands above them.
    pub order: u32,
}

/// The sentences of one input.
#[derive(Debug, Clone, Default)]
pub struct Document {
    /// The clean text: white space collapsed, markup gone, broken words rejoined.
    pub text: String,
    pub sentences: Vec<Sentence>,
    /// What the piece is called, where its markup or its headers say so.
    pub title: Option<String>,
    /// Empty unless it is a conversation.
    pub turns: Vec<Turn>,
}

impl Document {
    /// The clean text of the sentence at `index`.
    pub fn sentence(&self, index: usize) -> &str {
        &self.text[self.sentences[index].text.clone()]
    }

    /// The turn that the sentence at `index` is part of.
    pub fn turn(&self, index: usize) -> Option<&Turn> {
        self.sentences[index].turn.map(|turn| &self.turns[turn as usize])
    }

    /// Takes the caller's title in place of any that was found. Where the text has it too, that is no longer prose.
    #[inline(never)]
    pub fn set_title(&mut self, title: &str) {
        let wanted = title.trim();
        if wanted.is_empty() {
            return;
        }
        for (at, sentence) in self.sentences.iter_mut().enumerate() {
            if sentence.role != Role::Heading && self.text[sentence.text.clone()].eq_ignore_ascii_case(wanted) {
                sentence.role = if at == 0 { Role::Heading } else { Role::Boilerplate };
            }
        }
        self.title = Some(title.into());
    }

    /// Some of the sentences, as a document of their own that has no title. Their `source` still refers to the input.
    pub fn section(&self, range: Range<usize>) -> Document {
        let mut section = Document::default();
        let mut last_turn = None;
        for (place, sentence) in self.sentences[range].iter().enumerate() {
            if let Some(turn) = sentence.turn.filter(|&turn| last_turn.replace(turn) != Some(turn)) {
                section.turns.push(self.turns[turn as usize].clone());
            }
            let start = section.text.len();
            section.text.extend([&self.text[sentence.text.clone()], " "]);
            let distance = sentence.antecedent_distance;
            section.sentences.push(Sentence {
                text: start..start + sentence.text.len(),
                turn: sentence.turn.map(|_| section.turns.len() as u32 - 1),
                antecedent_distance: if usize::from(distance) <= place { distance } else { 0 },
                ..sentence.clone()
            });
        }
        let earliest = section.turns.iter().map(|turn| turn.order).min().unwrap_or(0);
        section.turns.iter_mut().for_each(|turn| turn.order -= earliest);
        section
    }

    /// Puts the sentences of `other` after these. Their `source` still refers to their own input.
    pub fn append(&mut self, other: &Document) {
        let (shift, earlier_turns) = (self.text.len(), self.turns.len() as u32);
        self.turns.extend_from_slice(&other.turns);
        self.text.push_str(&other.text);
        self.sentences.extend(other.sentences.iter().map(|sentence| Sentence {
            text: sentence.text.start + shift..sentence.text.end + shift,
            turn: sentence.turn.map(|turn| turn + earlier_turns),
            ..sentence.clone()
        }));
    }
}
