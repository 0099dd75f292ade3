//! Words as the model sees them: runs of letters and digits, folded to one spelling. Punctuation is not a token but a
//! mark on the tokens beside it. Whatever depends only on a word's spelling is worked out once a distinct word.

use std::ops::Range;

use super::fold::{self, Kind};
use super::function_words::is_function_word;
use super::stem::stem_len;
use super::{Document, citations};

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
    pub const COUNT: usize = 13;

    pub fn has(self, mark: u16) -> bool {
        self.0 & mark != 0
    }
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
    /// [`hash_word`] of its folded spelling, by which vocabularies know it.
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
        Self::of_sentences((0..document.sentences.len()).map(|index| document.sentence(index)), document.text.len())
    }

    /// The tokens of `text` taken as one sentence.
    pub fn of_text(text: &str) -> Self {
        Self::of_sentences([text].into_iter(), text.len())
    }

    fn of_sentences<'a>(sentences: impl Iterator<Item = &'a str>, bytes: usize) -> Self {
        let mut reader = Reader::new(bytes);
        sentences.for_each(|sentence| reader.read_sentence(sentence));
        reader.finish()
    }

    /// The tokens of several documents in a row.
    pub fn join<'a>(parts: impl Iterator<Item = &'a Tokens>) -> Self {
        let mut reader = Reader::new(0);
        for part in parts {
            let renumber = |word| {
                let start = reader.out.spellings.len();
                reader.out.spellings.extend_from_slice(part.spelling(word));
                reader.intern(start)
            };
            let words: Vec<u32> = (0..part.words.len()).map(renumber).collect();
            let shift = reader.out.tokens.len() as u32;
            reader.out.starts.extend(part.starts[1..].iter().map(|start| start + shift));
            reader
                .out
                .tokens
                .extend(part.tokens.iter().map(|token| Token { word: words[token.word as usize], ..*token }));
        }
        reader.finish()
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

struct Reader {
    out: Tokens,
    words: Interner,
    stems: Interner,
}

impl Reader {
    fn new(bytes: usize) -> Self {
        let expected_words = (bytes / 10).min(4096);
        let (tokens, words) = (Vec::with_capacity(bytes / 5), Vec::with_capacity(expected_words));
        Self {
            out: Tokens { tokens, words, starts: vec![0], ..Default::default() },
            words: Interner::with_capacity(expected_words),
            stems: Interner::with_capacity(expected_words),
        }
    }

    fn finish(self) -> Tokens {
        Tokens { stems: self.stems.keys, ..self.out }
    }

    fn read_sentence(&mut self, text: &str) {
        let first = self.out.tokens.len();
        let bytes = text.as_bytes();
        let (mut at, mut marks, mut enclosure) = (0, 0, 0);
        let mut word_start = self.out.spellings.len();
        while at <= bytes.len() {
            let mut mark = bytes.get(at).copied().unwrap_or(b' ');
            let in_word = self.out.spellings.len() > word_start;
            let capital = if in_word { Marks::INNER_CAPITAL } else { Marks::CAPITAL };
            if mark.is_ascii_alphanumeric() {
                marks |= if mark.is_ascii_uppercase() { capital } else { 0 };
                self.out.spellings.push(mark | 0x20);
                at += 1;
                continue;
            }
            let mut width = 1;
            if let Some(length) = matches!(mark, b'[' | 0xC2 | 0xE2).then(|| citations::mark_len(text, at)).flatten() {
                (mark, width) = (b' ', length);
            } else if let Some(c) = text.get(at..).and_then(|rest| rest.chars().next()).filter(|c| !c.is_ascii()) {
                width = c.len_utf8();
                mark = match fold::kind(c) {
                    Kind::Mark(mark) => mark,
                    Kind::Ideograph if in_word => {
                        width = 0;
                        b' '
                    }
                    Kind::Ideograph => {
                        fold::push_folded(c, &mut self.out.spellings);
                        b' '
                    }
                    kind => {
                        if kind == Kind::Letter {
                            marks |= if c.is_uppercase() { capital } else { 0 };
                            fold::push_folded(c, &mut self.out.spellings);
                        }
                        at += width;
                        continue;
                    }
                };
            }
            at += width;
            if self.out.spellings.len() > word_start {
                self.end_word(word_start, std::mem::take(&mut marks) | enclosure);
                word_start = self.out.spellings.len();
            }
            let trailing = match mark {
                b' ' => continue,
                b',' => Marks::BEFORE_COMMA,
                b':' | b';' => Marks::BEFORE_COLON,
                b'-' => Marks::BEFORE_HYPHEN,
                b'.' => Marks::BEFORE_STOP,
                b'?' | b'!' => Marks::BEFORE_QUESTION,
                b'%' | b'$' | b'=' | b'<' | b'>' | b'/' | b'+' | b'@' | b'#' => Marks::BEFORE_SIGN,
                _ => {
                    enclosure = enclose(enclosure, mark, in_word);
                    0
                }
            };
            if let Some(token) = self.out.tokens[first..].last_mut() {
                token.marks.0 |= trailing;
            }
        }
        if let Some(last) = self.out.tokens[first..].last_mut() {
            last.marks.0 |= Marks::LAST;
            self.out.tokens[first].marks.0 |= Marks::FIRST;
        }
        self.out.starts.push(self.out.tokens.len() as u32);
    }

    fn end_word(&mut self, start: usize, marks: u16) {
        let marks = Marks(marks | if self.out.spellings[start].is_ascii_digit() { Marks::NUMBER } else { 0 });
        let word = self.intern(start);
        self.out.tokens.push(Token { word, marks });
    }

    /// The number of the word that is spelled from `start` on.
    fn intern(&mut self, start: usize) -> u32 {
        let spelling = &self.out.spellings[start..];
        let key = hash_word(spelling);
        let word = self.words.intern(key);
        if word as usize == self.out.words.len() {
            let stem = self.stems.intern(hash_word(&spelling[..stem_len(spelling)]));
            let is_content = !is_function_word(spelling);
            self.out.words.push(Word {
                key,
                stem,
                is_content,
                spelling: start as u32..self.out.spellings.len() as u32,
            });
        } else {
            self.out.spellings.truncate(start);
        }
        word
    }
}

/// The quotation and bracket marks in force after `mark`.
fn enclose(enclosure: u16, mark: u8, after_word: bool) -> u16 {
    match mark {
        b'(' | b'[' => enclosure | Marks::BRACKETED,
        b')' | b']' => enclosure & !Marks::BRACKETED,
        b'"' => enclosure ^ Marks::QUOTED,
        // After a word it is most often an apostrophe.
        b'\'' if !after_word => enclosure ^ Marks::QUOTED,
        _ => enclosure,
    }
}

const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

fn mix(value: u64) -> u64 {
    let product = value.wrapping_mul(MIXER);
    product ^ (product >> 32)
}

/// The key of a folded spelling. Model files store parts of these keys, so the function is part of their format.
pub fn hash_word(spelling: &[u8]) -> u64 {
    let block = |bytes: &[u8]| bytes.iter().rev().fold(0, |block, &byte| block << 8 | u64::from(byte));
    mix(spelling.chunks(8).fold(0, |hash, bytes| mix(hash ^ block(bytes))))
}

/// The key of two keys in order.
pub fn pair_key(first: u64, second: u64) -> u64 {
    mix(first.rotate_left(23) ^ second)
}

/// Numbers well-mixed keys in order of first appearance.
#[derive(Debug, Clone)]
pub struct Interner {
    /// Each holds a key's number plus one, or zero.
    slots: Vec<u32>,
    keys: Vec<u64>,
}

impl Interner {
    pub fn with_capacity(keys: usize) -> Self {
        Self { slots: vec![0; (keys.max(8) * 2).next_power_of_two()], keys: Vec::with_capacity(keys) }
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = (key >> 32) as usize & mask;
        while self.slots[slot] != 0 && self.keys[self.slots[slot] as usize - 1] != key {
            slot = (slot + 1) & mask;
        }
        slot
    }

    pub fn get(&self, key: u64) -> Option<u32> {
        self.slots[self.slot(key)].checked_sub(1)
    }

    #[inline]
    pub fn intern(&mut self, key: u64) -> u32 {
        let slot = self.slot(key);
        if self.slots[slot] != 0 {
            return self.slots[slot] - 1;
        }
        self.keys.push(key);
        self.slots[slot] = self.keys.len() as u32;
        if self.keys.len() * 2 > self.slots.len() {
            self.grow();
        }
        self.keys.len() as u32 - 1
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![0; self.slots.len() * 2];
        for number in 0..self.keys.len() {
            let slot = self.slot(self.keys[number]);
            self.slots[slot] = number as u32 + 1;
        }
    }

    pub fn keys(&self) -> &[u64] {
        &self.keys
    }
}
