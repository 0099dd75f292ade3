//! Tells a hyphen that only breaks a word at the end of a line from one that belongs to the word.

use crate::text::keys::hash_start;
use crate::text::lexicon::{Lexicon, UNFINISHING, last_word};
use crate::text::lines::Line;
use crate::text::rewrite::Rewrite;
use crate::text::scan::{self, Lanes, Shape, char_at, char_before, head};
use crate::text::{Dictionary, Interner, hash_word, pair_key};

const HYPHENS: [char; 3] = ['-', '‐', '\u{AD}'];
/// The regular endings of English words, and what may stand in their place.
const INFLECTIONS: [(&str, &str); 9] =
    [("", ""), ("s", ""), ("ed", ""), ("d", ""), ("ing", ""), ("ing", "e"), ("ly", ""), ("ies", "y"), ("es", "")];

/// Syllables that a dictionary also has as words.
static PREFIXES: Lexicon<64> = Lexicon::new(include_str!("words/hyphens_prefixes.txt"));
/// Prefixes that take a hyphen in a word too new or rare for a dictionary.
static LIVING_PREFIXES: Lexicon<32> = Lexicon::new(include_str!("words/hyphens_living_prefixes.txt"));
static FIRST_PARTS: Lexicon<128> = Lexicon::new(include_str!("words/hyphens_first_parts.txt"));
static LAST_PARTS: Lexicon<128> = Lexicon::new(include_str!("words/hyphens_last_parts.txt"));
static ENDINGS: Lexicon<128> = Lexicon::new(include_str!("words/hyphens_endings.txt"));
/// Words before which a hyphen hangs, as in "pre- and post-war".
static CONJUNCTIONS: Lexicon<64> = Lexicon::new(include_str!("words/hyphens_conjunctions.txt"));

/// A word in two halves, with a hyphen and white space between them.
#[derive(Clone, Copy)]
pub struct Halves<'a> {
    left: &'a str,
    right: &'a str,
    /// What else is written with no space before the left half, and after the right one.
    before: &'a str,
    after: &'a str,
}

/// What the hyphen between two halves is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hyphen {
    /// It only breaks the word.
    Break,
    /// It belongs to the word.
    Own,
    /// It ends a word, and a space follows.
    Hanging,
}

/// The halves of a word around a hyphen that ends `line`.
pub fn halves<'a>(line: &Line<'a>, next: &Line<'a>) -> Option<Halves<'a>> {
    Halves::new(line.text, next.text)
}

impl<'a> Halves<'a> {
    #[inline(never)]
    fn new(text: &'a str, next: &'a str) -> Option<Self> {
        let chunk = last_word(text.strip_suffix(HYPHENS)?);
        let (before, left) = chunk.split_at(chunk.trim_end_matches(char::is_alphanumeric).len());
        let next = head(next, 40).split(char::is_whitespace).next().unwrap_or("");
        let (right, after) = next.split_at(leading_letters(next).len());
        (!chunk.is_empty() && !chunk.ends_with('-')).then_some(Self { left, right, before, after })
    }

    fn may_hang(self) -> bool {
        self.right.is_empty() || self.after.is_empty() && CONJUNCTIONS.has(self.right)
    }
}

/// What the rest of the document, and a dictionary, say about its broken words.
pub struct Hyphens<'a> {
    /// Its words, and its pairs of words joined by a hyphen.
    spellings: Interner,
    dictionary: Dictionary<'a>,
    /// Whether whatever wrapped it broke words anywhere, and not just after their own hyphens.
    breaks_words: bool,
}

/// Rejoins words such as "contami- nation", which are left when the lines of a hyphenated text are run together.
pub fn rejoin_within_lines<'a>(input: &'a str, dictionary: Dictionary) -> Rewrite<'a> {
    let (mut rewrite, mut hyphens, mut at) = (Rewrite::new(input), None, 0);
    while let Some(found) = scan::find(input.as_bytes(), at, |lanes| lanes.any_of(b"-") & lanes.any_of(b" \t\xC2") >> 1)
    {
        at = input.len() - input[found + 1..].trim_start_matches([' ', '\t', '\u{A0}']).len();
        let Some(halves) = Halves::new(&input[..found + 1], &input[at..]) else { continue };
        let are_letters = |half: &str| {
            half.len() > 1 && half.chars().all(char::is_alphabetic) && half.chars().skip(1).all(char::is_lowercase)
        };
        if at > found + 1
            && are_letters(halves.left)
            && are_letters(halves.right)
            && halves.right.starts_small()
            && !halves.may_hang()
        {
            let hyphens = hyphens.get_or_insert_with(|| Hyphens::new(input, &[], dictionary));
            if hyphens.is_surely_broken(halves) {
                rewrite.replace(found..at, "");
            }
        }
    }
    rewrite
}

/// A word's key whatever the case of its ASCII letters.
#[inline(never)]
fn key(parts: &[&str]) -> u64 {
    let mut spelling = [0; 40];
    let letters = parts.iter().flat_map(|part| part.bytes());
    let length = spelling.iter_mut().zip(letters).map(|(slot, byte)| *slot = byte.to_ascii_lowercase()).count();
    hash_word(&spelling[..length])
}

impl<'a> Hyphens<'a> {
    #[inline(never)]
    pub fn new(input: &str, lines: &[Line], dictionary: Dictionary<'a>) -> Self {
        let mut hyphens = Self { spellings: spellings(input), dictionary, breaks_words: true };
        let (mut soft, mut own, mut unknown) = (0, 0, 0);
        for halves in lines.windows(2).filter_map(|pair| halves(&pair[0], &pair[1])) {
            match hyphens.evidence(halves) {
                Some(false) => soft += 1,
                Some(true) => own += 1,
                None => unknown += 1,
            }
        }
        hyphens.breaks_words = soft * 6 + unknown > own;
        hyphens
    }

    #[inline(never)]
    pub fn judge(&self, halves: Halves) -> Hyphen {
        let Halves { left, right, .. } = halves;
        match self.evidence(halves) {
            _ if halves.may_hang() && (right.is_empty() || !self.is_known(left, right)) => Hyphen::Hanging,
            Some(true) => Hyphen::Own,
            _ if !self.breaks_words && (self.is_word(left) || self.is_word(right)) => Hyphen::Own,
            _ => Hyphen::Break,
        }
    }

    /// Whether two halves in mid-line are one word. There, people also type a hyphen and a space for a dash.
    #[inline(never)]
    fn is_surely_broken(&self, halves: Halves) -> bool {
        let Halves { left, right, .. } = halves;
        let is_fragment = left.len() > 2
            && !self.is_word(left)
            && !LIVING_PREFIXES.has(left)
            && !UNFINISHING.has(right)
            && left.len() + right.len() <= 18;
        match self.evidence(halves) {
            _ if self.is_known(left, right) => !(UNFINISHING.has(right) && self.is_word(left)),
            Some(is_own) => !is_own && !UNFINISHING.has(right) && !UNFINISHING.has(left),
            // Hardly any English word ends in these letters.
            None => is_fragment && (!self.is_known("", right) || left.ends_with(['i', 'u']) && right.len() > 3),
        }
    }

    /// Whether the two parts make a word of the document or the dictionary, or a regular form of one.
    #[inline(never)]
    fn is_known(&self, left: &str, right: &str) -> bool {
        INFLECTIONS.iter().any(|(ending, instead)| {
            let stem = right.strip_suffix(ending).filter(|stem| ending.is_empty() || left.len() + stem.len() > 3);
            let key = stem.map(|stem| key(&[left, stem, instead]));
            key.is_some_and(|key| self.spellings.get(key).is_some() || (self.dictionary)(key))
        })
    }

    fn is_word(&self, half: &str) -> bool {
        half.len() > 2 && self.is_known("", half)
    }

    /// Whether the hyphen is the word's own, where the halves or the words around them show it.
    #[inline(never)]
    fn evidence(&self, halves: Halves) -> Option<bool> {
        let Halves { left, right, before, after } = halves;
        let (last, first) = (char_before(left, left.len()), char_at(right, 0));
        let goes_on_with = |mark: char| after.starts_with(mark) && char_at(after, 1).is_alphanumeric();
        if !left.starts_with(char::is_alphabetic)
            || !last.is_alphabetic()
            || !first.is_alphabetic()
            || self.spellings.get(pair_key(key(&[left]), key(&[right]))).is_some()
        {
            return Some(true);
        } else if self.is_known(left, right) {
            return Some(false);
        }
        // Typesetters break an address, or a word that has hyphens already, only at those.
        let is_chain = before.ends_with('-') || goes_on_with('-') || before.len() > 8 && before.contains('/');
        let (is_left_word, is_right_word) = (self.is_word(left), self.is_word(right));
        if first.is_uppercase() || last.is_uppercase() || left.len() == 1 {
            // In a text that is all capitals, they show nothing.
            (last.is_uppercase() != first.is_uppercase() || left.len() <= 3 || is_chain).then_some(true)
        } else if is_chain && (is_left_word || is_right_word || !ENDINGS.has(right)) {
            Some(true)
        } else if ENDINGS.has(right) {
            Some(false)
        } else {
            let is_compound = FIRST_PARTS.has(left) && right.len() > 2
                || LAST_PARTS.has(right) && (left.len() > 3 || is_left_word)
                || LIVING_PREFIXES.has(left) && is_right_word && right.len() > 6
                || is_left_word && is_right_word && left.len() + right.len() > 6 && !PREFIXES.has(left)
                // Few words are so long that both halves of a broken one would be.
                || is_left_word && left.len() >= 5 && right.len() >= 8 && !PREFIXES.has(left)
                || is_right_word && right.len() >= 5 && left.len() >= 8
                || left.len() + right.len() >= 20 && left.is_ascii() && (is_left_word || is_right_word);
            is_compound.then_some(true)
        }
    }
}

#[inline(never)]
fn spellings(input: &str) -> Interner {
    let mut spellings = Interner::with_capacity(1024);
    let (mut rest, mut follows_break) = (input.unindented(), false);
    while !rest.is_empty() {
        let lanes = Lanes::load(rest.as_bytes());
        let letters = lanes.alphanumeric().trailing_ones() as usize;
        // Nearly every chunk is one short word of ASCII before one space.
        if !follows_break && letters < 16 && matches!(rest.as_bytes()[letters..], [b' ', b'!'..=b'~', ..]) {
            spellings.intern(hash_start(&lanes.lower_case(), letters));
            rest = &rest[letters + 1..];
            continue;
        }
        let (chunk, after) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        rest = after.unindented();
        // The halves of broken words are not words.
        let ends_broken = chunk.len() > 1 && chunk.ends_with(HYPHENS);
        if std::mem::replace(&mut follows_break, ends_broken) || ends_broken {
            continue;
        }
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
    spellings
}

fn leading_letters(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(char::is_alphanumeric).len()]
}
