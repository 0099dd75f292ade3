//! Tells a hyphen that only breaks a word at the end of a line from one that belongs to the word.

use crate::text::lexicon::{Lexicon, last_word};
use crate::text::lines::Line;
use crate::text::scan::{char_at, char_before, head};
use crate::text::{Dictionary, Interner, hash_word, pair_key};

const HYPHENS: [char; 3] = ['-', '‐', '\u{AD}'];

/// Syllables that a dictionary also has as words.
static PREFIXES: Lexicon<64> = Lexicon::new(include_str!("words/hyphens_prefixes.txt"));
static FIRST_PARTS: Lexicon<128> = Lexicon::new(include_str!("words/hyphens_first_parts.txt"));
static LAST_PARTS: Lexicon<128> = Lexicon::new(include_str!("words/hyphens_last_parts.txt"));
static ENDINGS: Lexicon<128> = Lexicon::new(include_str!("words/hyphens_endings.txt"));

/// What the rest of the document, and a dictionary, say about its broken words.
pub struct Hyphens<'a> {
    /// Its words, and its pairs of words joined by a hyphen.
    spellings: Interner,
    dictionary: Dictionary<'a>,
    /// Whether whatever wrapped it broke words anywhere, and not just after their own hyphens.
    breaks_words: bool,
}

/// The halves of a word around a hyphen that ends `line`.
#[inline(never)]
pub fn halves<'a>(line: &Line<'a>, next: &Line<'a>) -> Option<(&'a str, &'a str)> {
    let before = last_word(line.text.strip_suffix(HYPHENS)?);

    let left = &before[before.trim_end_matches(char::is_alphanumeric).len()..];
    let right = leading_letters(head(next.text, 40));
    (!before.is_empty() && !before.ends_with('-')).then_some((left, right))
}

/// A word's key whatever the case of its ASCII letters.
fn key(parts: &[&str]) -> u64 {
    let mut spelling = [0; 40];
    let letters = parts.iter().flat_map(|part| part.bytes());
    let length = spelling.iter_mut().zip(letters).map(|(slot, byte)| *slot = byte.to_ascii_lowercase()).count();
    hash_word(&spelling[..length])
}

impl<'a> Hyphens<'a> {
    #[inline(never)]
    pub fn new(lines: &[Line], dictionary: Dictionary<'a>) -> Self {
        let mut hyphens = Self { spellings: spellings(lines), dictionary, breaks_words: true };
        let (mut soft, mut own, mut unknown) = (0, 0, 0);
        for (left, right) in lines.iter().zip(&lines[1..]).filter_map(|(line, next)| halves(line, next)) {
            match hyphens.evidence(left, right) {
                Some(false) => soft += 1,
                Some(true) => own += 1,
                None => unknown += 1,
            }
        }
        hyphens.breaks_words = soft * 6 + unknown > own;
        hyphens
    }

    /// Whether the hyphen between two halves belongs to the word.
    #[inline(never)]
    pub fn is_own(&self, left: &str, right: &str) -> bool {
        self.evidence(left, right) == Some(true) || !self.breaks_words && (self.is_word(left) || self.is_word(right))
    }

    fn is_known(&self, key: u64) -> bool {
        self.spellings.get(key).is_some() || (self.dictionary)(key)
    }

    fn is_word(&self, half: &str) -> bool {
        half.len() > 2 && self.is_known(key(&[half]))
    }

    /// Whether the hyphen is the word's own, where the halves or the words around them show it.
    fn evidence(&self, left: &str, right: &str) -> Option<bool> {
        let (last, first) = (char_before(left, left.len()), char_at(right, 0));
        if !left.starts_with(char::is_alphabetic)
            || !last.is_alphabetic()
            || !first.is_alphabetic()
            || self.spellings.get(pair_key(key(&[left]), key(&[right]))).is_some()
        {
            Some(true)
        } else if self.is_known(key(&[left, right])) {
            Some(false)
        } else if last.is_uppercase() != first.is_uppercase() || left.len() == 1 {
            Some(true)
        } else if ENDINGS.has(right) {
            Some(false)
        } else {
            let is_compound = FIRST_PARTS.has(left) && right.len() > 2
                || LAST_PARTS.has(right) && (left.len() > 3 || self.is_word(left))
                || self.is_word(left) && self.is_word(right) && left.len() + right.len() > 6 && !PREFIXES.has(left);
            is_compound.then_some(true)
        }
    }
}

fn spellings(lines: &[Line]) -> Interner {
    let mut spellings = Interner::with_capacity(1024);
    let mut starts_broken = false;
    for line in lines {
        let ends_broken = line.text.ends_with(HYPHENS);
        // The halves of broken words are not words.
        let mut chunks = line.text.split(' ');
        if std::mem::replace(&mut starts_broken, ends_broken) {
            chunks.next();
        }
        if ends_broken {
            chunks.next_back();
        }
        for chunk in chunks {
            let mut before = None;
            for part in chunk.split('-') {
                let part = part.trim_start_matches(|c: char| !c.is_alphanumeric());
                let word = key(&[leading_letters(part)]);
                spellings.intern(word);
                if let Some(before) = before.replace(word) {
                    spellings.intern(pair_key(before, word));
                }
            }
        }
    }
    spellings
}

fn leading_letters(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(char::is_alphanumeric).len()]
}
