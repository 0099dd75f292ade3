//! Which sentences may come next. Rules only remove candidates; the scorer ranks the rest.

use crate::Options;
use crate::features::Source;
use crate::text::utf16_len;

pub struct Rules<'a> {
    source: &'a Source,
    taken: Vec<bool>,
    count: usize,
    words: usize,
    chars: usize,
    options: Options,
    word_target: usize,
}

impl<'a> Rules<'a> {
    /// The rules that users get.
    pub fn new(source: &'a Source, options: &Options) -> Self {
        let taken = vec![false; source.document.sentences.len()];
        Self { source, taken, count: 0, words: 0, chars: 0, options: options.clone(), word_target: 0 }
    }

    /// The paper's rules: no sentence twice, and nothing else.
    pub fn bare(source: &'a Source) -> Self {
        Self::new(source, &Options::default())
    }

    /// Ignores End, and stops once the summary has at least this many words.
    pub fn until_words(self, word_target: usize) -> Self {
        Self { word_target, ..self }
    }

    pub(super) fn wants_more(&self) -> bool {
        self.options.sentences != Some(self.count) && (self.word_target == 0 || self.words < self.word_target)
    }

    pub(super) fn may_end(&self) -> bool {
        self.count > 0 && self.options.sentences.is_none() && self.word_target == 0
    }

    pub(super) fn is_open(&self, sentence: usize) -> bool {
        let document = &self.source.document;
        !self.taken[sentence]
            && self
                .options
                .max_words
                .is_none_or(|most| self.words + document.sentences[sentence].words as usize <= most)
            && self.options.max_chars.is_none_or(|most| self.chars + utf16_len(document.sentence(sentence)) <= most)
    }

    pub(super) fn take(&mut self, sentence: usize) {
        self.taken[sentence] = true;
        self.count += 1;
        self.words += self.source.document.sentences[sentence].words as usize;
        self.chars += utf16_len(self.source.document.sentence(sentence)) + 1;
    }
}
