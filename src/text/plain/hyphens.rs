//! Tells a hyphen that only breaks a word at the end of a line from one that belongs to the word.

use super::lines::Line;
use crate::text::lexicon::{Lexicon, last_word};
use crate::text::scan::{char_at, char_before, head};
use crate::text::{Interner, hash_word, pair_key};

static FIRST_PARTS: Lexicon<128> = Lexicon::new(
    "self non well ill half cross high low long short full two three four five six seven eight nine ten twenty thirty
     forty fifty sixty seventy eighty ninety first second third year large small so real open world left right anti
     semi quasi post best near single double state",
);
static LAST_PARTS: Lexicon<128> = Lexicon::new(
    "based year years old known term up related like free specific dependent independent induced level scale wide driven
     oriented making owned led style type point day week month hour minute class quality risk time binding mediated
     associated controlled defined",
);
static ENDINGS: Lexicon<128> = Lexicon::new(
    "ing ed er ers est es ly ty ry al an on or ors in is it as at us tion tions sion sions ment ments ness less able ible
     ity ous ive ful ure ist ism ize ise ance ence ant ent ate age ages ic ical teen ties ter ern",
);

/// What the rest of the document says about its broken words.
pub struct Hyphens {
    /// Its words, and its pairs of words joined by a hyphen.
    spellings: Interner,
    /// Whether whatever wrapped it ever broke a word, and not just after the word's own hyphens.
    breaks_words: bool,
}

/// The halves of a word around a hyphen that ends `line`.
pub fn halves<'a>(line: &Line<'a>, next: &Line<'a>) -> Option<(&'a str, &'a str)> {
    let before = last_word(line.text.strip_suffix(['-', '‐', '\u{AD}'])?);
    let after = head(next.text, 40);
    let left = &before[before.trim_end_matches(char::is_alphanumeric).len()..];
    let right = &after[..after.len() - after.trim_start_matches(char::is_alphanumeric).len()];
    (!before.is_empty() && !before.ends_with('-')).then_some((left, right))
}

/// A word's key whatever the case of its ASCII letters.
fn key(parts: &[&str]) -> u64 {
    let mut spelling = [0; 40];
    let letters = parts.iter().flat_map(|part| part.bytes());
    let length = spelling.iter_mut().zip(letters).map(|(slot, byte)| *slot = byte.to_ascii_lowercase()).count();
    hash_word(&spelling[..length])
}

impl Hyphens {
    pub fn new(lines: &[Line]) -> Self {
        let mut spellings = Interner::with_capacity(1024);
        let mut is_broken = false;
        for line in lines {
            let mut chunks = line.text.split(' ');
            let ends_broken = line.text.ends_with(['-', '‐', '\u{AD}']);
            // The halves of broken words are not words.
            chunks.by_ref().take(usize::from(is_broken)).for_each(drop);
            chunks.by_ref().rev().take(usize::from(ends_broken)).for_each(drop);
            is_broken = ends_broken;
            for chunk in chunks {
                let mut before = None;
                for part in chunk.split('-') {
                    let word = key(&[part
                        .trim_matches(|c: char| !c.is_alphanumeric())
                        .split(['\'', '’'])
                        .next()
                        .unwrap_or("")]);
                    spellings.intern(word);
                    if let Some(before) = before.replace(word) {
                        spellings.intern(pair_key(before, word));
                    }
                }
            }
        }
        let mut hyphens = Self { spellings, breaks_words: true };
        let (mut total, mut soft, mut own) = (0, 0, 0);
        for (left, right) in lines.iter().zip(&lines[1..]).filter_map(|(line, next)| halves(line, next)) {
            let evidence = hyphens.evidence(left, right);
            total += 1;
            soft += usize::from(evidence == Some(false));
            own += usize::from(evidence == Some(true));
        }
        hyphens.breaks_words = soft * 8 > own || own == 0 && total < 8;
        hyphens
    }

    fn has(&self, key: u64) -> bool {
        self.spellings.get(key).is_some()
    }

    /// Whether the hyphen is the word's own, where its halves or the document's other words show it.
    fn evidence(&self, left: &str, right: &str) -> Option<bool> {
        let (last, first) = (char_before(left, left.len()), char_at(right, 0));
        if self.has(pair_key(key(&[left]), key(&[right]))) {
            Some(true)
        } else if self.has(key(&[left, right])) && last.is_alphabetic() && first.is_alphabetic() {
            Some(false)
        } else if !last.is_alphabetic()
            || !first.is_alphabetic()
            || last.is_uppercase() != first.is_uppercase()
            || left.len() == 1
        {
            Some(true)
        } else if ENDINGS.has(right) {
            Some(false)
        } else {
            (FIRST_PARTS.has(left) && right.len() > 2 || LAST_PARTS.has(right) && left.len() > 3).then_some(true)
        }
    }

    /// Whether the hyphen between two halves belongs to the word.
    pub fn is_own(&self, left: &str, right: &str) -> bool {
        let is_word = |half: &str| half.len() > 3 && self.has(key(&[half]));
        self.evidence(left, right).unwrap_or_else(|| !self.breaks_words || is_word(left) && is_word(right))
    }
}
