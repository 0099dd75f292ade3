//! Cuts sentences into tokens.

use std::ops::Range;

use super::fold::Kind;
use super::stem::stem_key;
use super::{Marks, Token, Tokens, Word, fold};
use crate::text::characters::is_ideograph;
use crate::text::keys::{Interner, hash_start};
use crate::text::lexicon::{Key, Lexicon};
use crate::text::normalize::citations;
use crate::text::scan::{Lanes, char_at};

/// English words that carry grammar rather than content.
static FUNCTION_WORDS: Lexicon<512> = Lexicon::new(include_str!("words/function_words.txt"));
const LONGEST_FUNCTION_WORD: usize = 6;

/// The bytes kept free after the word being spelled, so that it can be written and hashed in whole blocks.
const SLACK: usize = 32;

pub struct Tokenizer {
    out: Tokens,
    words: Interner,
    stems: Interner,
    /// Where the word being spelled lies in the spellings: after all the distinct words.
    spelled: Range<usize>,
}

impl Tokenizer {
    /// A tokenizer with room for a text of so many bytes.
    pub fn new(bytes: usize) -> Self {
        let expected_words = (bytes / 8).min(512 + bytes / 32).min(1 << 14);
        let (tokens, words) = (Vec::with_capacity(bytes / 5), Vec::with_capacity(expected_words));
        let spellings = vec![0; expected_words * 8 + SLACK];
        Self {
            out: Tokens { tokens, words, starts: vec![0], stems: Vec::new(), spellings },
            words: Interner::with_capacity(expected_words),
            stems: Interner::with_capacity(expected_words),
            spelled: 0..0,
        }
    }

    pub fn finish(self) -> Tokens {
        Tokens { stems: self.stems.into_keys(), ..self.out }
    }

    /// Adds the sentences of another document.
    pub fn append(&mut self, other: &Tokens) {
        let words: Vec<u32> = (0..other.words.len()).map(|word| self.copy_word(other, word)).collect();
        let shift = self.out.tokens.len() as u32;
        self.out.starts.extend(other.starts[1..].iter().map(|start| start + shift));
        self.out.tokens.extend(other.tokens.iter().map(|token| Token { word: words[token.word as usize], ..*token }));
    }

    /// Adds one sentence of another document.
    pub fn copy_sentence(&mut self, other: &Tokens, sentence: usize) {
        for token in other.sentence(sentence) {
            let word = self.copy_word(other, token.word as usize);
            self.out.tokens.push(Token { word, ..*token });
        }
        self.out.starts.push(self.out.tokens.len() as u32);
    }

    /// The number here of another document's word.
    #[inline(never)]
    fn copy_word(&mut self, other: &Tokens, word: usize) -> u32 {
        self.words.get(other.words[word].key).unwrap_or_else(|| {
            other.spelling(word).iter().for_each(|&byte| self.spell(&[byte], 1));
            self.intern()
        })
    }

    pub fn read_sentence(&mut self, text: &str, sentence: Range<usize>) {
        let first = self.out.tokens.len();
        let (mut at, mut marks, mut enclosure) = (sentence.start, 0, 0);
        while at <= sentence.end {
            let lanes = Lanes::load(&text.as_bytes()[at..]);
            let run = (lanes.alphanumeric().trailing_ones() as usize).min(sentence.end - at);
            marks |= self.capital_marks(lanes.between(b'A', b'Z') & ((1 << run) - 1));
            self.spell(&lanes.lower_case(), run);
            at += run;
            let in_word = !self.spelled.is_empty();
            let (mark, width) = match text.as_bytes()[..sentence.end].get(at) {
                Some(b' ') | None => (b' ', 1),
                Some(byte) if byte.is_ascii_alphanumeric() => continue,
                Some(&byte) if byte.is_ascii() && byte != b'[' => (byte, 1),
                Some(_) => match self.read_unusual(&text[sentence.clone()], at - sentence.start, &mut marks) {
                    (Some(mark), width) => (mark, width),
                    (None, width) => {
                        at += width;
                        continue;
                    }
                },
            };
            at += width;
            if !self.spelled.is_empty() {
                let number = u16::from(self.out.spellings[self.spelled.start].is_ascii_digit()) * Marks::NUMBER;
                let token =
                    Token { word: self.intern(), marks: Marks(std::mem::take(&mut marks) | enclosure | number) };
                self.out.tokens.push(token);
            }
            if mark != b' ' {
                enclosure = enclose(enclosure, mark, in_word);
                if let Some(token) = self.out.tokens[first..].last_mut() {
                    token.marks.0 |= trailing(mark);
                }
            }
        }
        if let Some(last) = self.out.tokens[first..].last_mut() {
            last.marks.0 |= Marks::LAST;
            self.out.tokens[first].marks.0 |= Marks::FIRST;
        }
        self.out.starts.push(self.out.tokens.len() as u32);
    }

    /// Reads a citation mark or a character outside ASCII. Gives the mark with which it ends the word, if it does, and
    /// the bytes read.
    #[inline(never)]
    fn read_unusual(&mut self, sentence: &str, at: usize, marks: &mut u16) -> (Option<u8>, usize) {
        let c = char_at(sentence, at);
        if is_ideograph(c) && self.spelled.is_empty() {
            let bytes = &sentence.as_bytes()[at..at + 3];
            self.spell(&[bytes[0], bytes[1], bytes[2]], 3);
            return (Some(b' '), 3);
        }
        if let Some(length) = (c < '\u{3000}').then(|| citations::mark_len(sentence, at)).flatten() {
            return (Some(b' '), length);
        }
        let mark = match if c == '[' { Kind::Mark(b'[') } else { fold::kind(c) } {
            Kind::Mark(mark) => return (Some(mark), c.len_utf8()),
            Kind::Invisible => return (None, c.len_utf8()),
            Kind::Ideograph if !self.spelled.is_empty() => return (Some(b' '), 0),
            Kind::Ideograph => Some(b' '),
            Kind::Letter => {
                *marks |= self.capital_marks(c.is_uppercase().into());
                None
            }
        };
        fold::fold_letter(c, &mut |folded| {
            let mut bytes = [0; 4];
            let length = folded.encode_utf8(&mut bytes).len();
            self.spell(&bytes, length);
        });
        (mark, c.len_utf8())
    }

    /// The marks for the letters about to be spelled, given a bit for each capital among them.
    #[inline]
    fn capital_marks(&self, capitals: u32) -> u16 {
        let first = capitals & u32::from(self.spelled.is_empty());
        first as u16 * Marks::CAPITAL + u16::from(capitals != first) * Marks::INNER_CAPITAL
    }

    /// Adds the first `length` of `bytes` to the word being spelled.
    #[inline]
    fn spell<const N: usize>(&mut self, bytes: &[u8; N], length: usize) {
        if self.out.spellings.len() < self.spelled.end + SLACK {
            self.out.spellings.resize(2 * self.spelled.end + SLACK, 0);
        }
        self.out.spellings[self.spelled.end..][..N].copy_from_slice(bytes);
        self.spelled.end += length;
    }

    /// Ends the word being spelled, and gives its number.
    #[inline(always)]
    fn intern(&mut self) -> u32 {
        let Range { start, end } = self.spelled;
        let key = hash_start(&self.out.spellings[start..], end - start);
        let word = self.words.intern_inline(key);
        if word as usize == self.out.words.len() {
            self.add_word(key);
        }
        self.spelled.end = self.spelled.start;
        word
    }

    /// Keeps the word being spelled as a new distinct word.
    #[inline(never)]
    fn add_word(&mut self, key: u64) {
        let Range { start, end } = self.spelled;
        let onward = &self.out.spellings[start..];
        let stem = self.stems.intern(stem_key(onward, end - start));
        let is_function_word = FUNCTION_WORDS.has_key(Key::of_short::<LONGEST_FUNCTION_WORD>(onward, end - start));
        let is_content = (end - start > LONGEST_FUNCTION_WORD) | !is_function_word;
        self.out.words.push(Word { key, stem, is_content, spelling: start as u32..end as u32 });
        self.spelled.start = end;
    }
}

/// What `mark` says of the token before it.
fn trailing(mark: u8) -> u16 {
    match mark {
        b',' => Marks::BEFORE_COMMA,
        b':' | b';' => Marks::BEFORE_COLON,
        b'-' => Marks::BEFORE_HYPHEN,
        b'.' => Marks::BEFORE_STOP,
        b'?' | b'!' => Marks::BEFORE_QUESTION,
        b'%' | b'$' | b'=' | b'<' | b'>' | b'/' | b'+' | b'@' | b'#' => Marks::BEFORE_SIGN,
        _ => 0,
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
