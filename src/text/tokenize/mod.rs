//! Words as the model sees them: runs of letters and digits, folded to one spelling. Punctuation is not a token but a
//! mark on the tokens beside it. Whatever depends only on a word's spelling is worked out once a distinct word.

mod fold;
mod spans;
mod stem;
mod tokenizer;

use std::ops::Range;

use crate::text::Document;
pub use spans::token_spans;
use tokenizer::Tokenizer;

/// Case and punctuation around a token, as bits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Marks(pub u16);

impl Marks {
    pub const CAPITAL: u16 = 1;
    /// A capital after the first letter, as in an acronym.
    pub const INNER_CAPITAL: u16 = 1 << 1;
    pub const NUMBER: u16 = 1 << 2;
    pub const QUOTED: u16 = 1 << 3;
    pub const BRACKETED: u16 = 1 << 4;
    pub const BEFORE_COMMA: u16 = 1 << 5;
    /// Before a colon or semicolon.
    pub const BEFORE_COLON: u16 = 1 << 6;
    pub const BEFORE_HYPHEN: u16 = 1 << 7;
    pub const BEFORE_STOP: u16 = 1 << 8;
    /// Before a question or exclamation mark.
    pub const BEFORE_QUESTION: u16 = 1 << 9;
    /// Before a sign such as `%`, `$` or `=`.
    pub const BEFORE_SIGN: u16 = 1 << 10;
    pub const FIRST: u16 = 1 << 11;
    pub const LAST: u16 = 1 << 12;
}

/// One occurrence of a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token {
    /// An index into [`Tokens::words`].
    pub word: u32,
    pub marks: Marks,
}

/// A distinct word of a document.
#[derive(Debug, Clone)]
pub struct Word {
    /// [`hash_word`](crate::text::hash_word) of its folded spelling, by which vocabularies know it.
    pub key: u64,
    /// An index into [`Tokens::stems`].
    pub stem: u32,
    /// It is not one of the English words that carry only grammar.
    pub is_content: bool,
    spelling: Range<u32>,
}

/// The tokens of a document. Words and stems are numbered in order of first appearance.
#[derive(Debug, Clone, Default)]
pub struct Tokens {
    pub tokens: Vec<Token>,
    pub words: Vec<Word>,
    /// The key of each distinct stem.
    pub stems: Vec<u64>,
    /// Where each sentence starts in `tokens`, and where the last ends.
    pub starts: Vec<u32>,
    spellings: Vec<u8>,
}

impl Tokens {
    pub fn new(document: &Document) -> Self {
        let mut tokenizer = Tokenizer::new(document.text.len());
        document.sentences.iter().for_each(|sentence| tokenizer.read_sentence(&document.text, sentence.text.clone()));
        tokenizer.finish()
    }

    /// The tokens of `text` taken as one sentence.
    pub fn of_text(text: &str) -> Self {
        let mut tokenizer = Tokenizer::new(text.len());
        tokenizer.read_sentence(text, 0..text.len());
        tokenizer.finish()
    }

    /// The tokens of several documents in a row.
    pub fn join<'a>(parts: impl Iterator<Item = &'a Tokens>) -> Self {
        let mut tokenizer = Tokenizer::new(0);
        parts.for_each(|part| tokenizer.append(part));
        tokenizer.finish()
    }

    /// The tokens of some of the sentences, as a document of their own.
    pub fn section(&self, sentences: Range<usize>) -> Self {
        let mut tokenizer = Tokenizer::new(5 * (self.starts[sentences.end] - self.starts[sentences.start]) as usize);
        sentences.for_each(|sentence| tokenizer.copy_sentence(self, sentence));
        tokenizer.finish()
    }

    pub fn sentence_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Where the sentence at `index` lies in `tokens`.
    pub fn span(&self, index: usize) -> Range<usize> {
        self.starts[index] as usize..self.starts[index + 1] as usize
    }

    pub fn sentence(&self, index: usize) -> &[Token] {
        &self.tokens[self.span(index)]
    }

    pub fn stem(&self, token: Token) -> u32 {
        self.words[token.word as usize].stem
    }

    pub fn is_content(&self, token: Token) -> bool {
        self.words[token.word as usize].is_content
    }

    /// The folded spelling of the distinct word at `word`, in UTF-8.
    pub fn spelling(&self, word: usize) -> &[u8] {
        let range = &self.words[word].spelling;
        &self.spellings[range.start as usize..range.end as usize]
    }
}
