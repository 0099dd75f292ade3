//! A query as terms, which are its distinct stems, and the term that each word of a document comes closest to.

use super::cues::{self, Cues};
use crate::select::bits;
use crate::text::{Interner, Marks, Tokens, hash_word, pair_key};

/// A set of terms, as bits.
pub type TermSet = u64;
pub const MOST_TERMS: usize = TermSet::BITS as usize;

/// The longest phrase among the cues, in tokens.
const LONGEST_CUE: usize = 3;
/// Letters past this many bytes of a word are not compared.
const LONGEST_WORD: usize = 48;
/// The share of their letter trigrams that two words have in common, in percent, at which they are alike and akin.
const ALIKE_PERCENT: usize = 58;
const AKIN_PERCENT: usize = 36;

/// How close a word is to a term. Letters find the forms of a word in languages that the stemmer does not know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    Akin,
    Alike,
    SameStem,
    SameWord,
}

/// The term that a word comes closest to.
#[derive(Debug, Clone, Copy)]
pub struct Closest {
    pub term: u8,
    pub likeness: Likeness,
    /// The term before it, if the word is the two written as one, such as `idleTimeout`. Otherwise the term again.
    pub first_term: u8,
}

pub struct Terms {
    tokens: Tokens,
    /// Numbers the terms by their stems' keys.
    pub stems: Interner,
    /// The terms that are neither grammar nor question words.
    pub content: TermSet,
    /// Those written with a capital or a digit.
    pub names: TermSet,
    /// For each term, those that come just after it.
    pub successors: [TermSet; MOST_TERMS],
    pub cues: Cues,
}

impl Terms {
    #[inline(never)]
    pub fn new(query: &str, document: &Tokens) -> Self {
        let tokens = Tokens::of_text(query);
        let (mut stems, mut successors) = (Interner::with_capacity(MOST_TERMS), [0; MOST_TERMS]);
        let (mut content, mut names, mut cues, mut previous) = (0, 0, 0, None);
        // A query as long as a page has room only for the words that can match.
        let mut usable = Interner::with_capacity(0);
        let is_long = tokens.stems.len() > MOST_TERMS;
        document.stems.iter().filter(|_| is_long).for_each(|&stem| _ = usable.intern(stem));
        let mut question_words_end = 0;
        for (at, &token) in tokens.tokens.iter().enumerate() {
            let (cue, length) = cue_at(&tokens, at);
            // A later question word opens a clause, as in "What did she say when he left?".
            cues |= if cues & cues::ASKS == 0 { cue } else { cue & !cues::ASKS };
            if cue & cues::ASKS != 0 {
                question_words_end = question_words_end.max(at + length);
            }
            let is_content = tokens.is_content(token) && at >= question_words_end;
            let stem = tokens.stems[tokens.stem(token) as usize];
            let has_room = stems.keys().len() < MOST_TERMS && (!is_long || is_content && usable.get(stem).is_some());
            let term = if has_room { Some(stems.intern(stem)) } else { stems.get(stem) };
            if let Some(term) = term {
                let is_name = token.marks.0 & (Marks::NUMBER | Marks::INNER_CAPITAL) != 0
                    || at > 0 && token.marks.0 & Marks::CAPITAL != 0;
                content |= TermSet::from(is_content) << term;
                names |= TermSet::from(is_content && is_name) << term;
                previous.inspect(|&previous| successors[previous as usize] |= 1 << term);
            }
            previous = term;
        }
        // "The Who" and "will" can only be meant as they stand.
        if content == 0 && tokens.tokens.len() <= 2 {
            content = (1 << stems.keys().len()) - 1;
        }
        Self { tokens, stems, content, names, successors, cues }
    }

    /// For each distinct word of `document`, its closest term.
    #[inline(never)]
    pub fn closest(&self, document: &Tokens) -> Vec<Closest> {
        let (mut words, mut trigrams) = (Interner::with_capacity(MOST_TERMS), Interner::with_capacity(256));
        // Which terms have each trigram, and how many each term has.
        let (mut holders, mut sizes) = (Vec::<TermSet>::new(), [0; MOST_TERMS]);
        for (number, word) in self.tokens.words.iter().enumerate() {
            let Some(term) = self.stems.get(self.tokens.stems[word.stem as usize]) else { continue };
            words.intern(word.key);
            if self.content >> term & 1 == 1 && sizes[term as usize] == 0 {
                sizes[term as usize] = for_each_trigram(self.tokens.spelling(number), &mut |key| {
                    let trigram = trigrams.intern(key) as usize;
                    holders.resize(trigrams.keys().len(), 0);
                    holders[trigram] |= 1 << term;
                });
            }
        }
        let (compounds, halves) = self.compounds();
        let plain = |term: u8, likeness| Closest { term, likeness, first_term: term };
        let closest = |number: usize| {
            let word = &document.words[number];
            if let Some(term) = self.stems.get(document.stems[word.stem as usize]) {
                let is_same = words.get(word.key).is_some();
                return plain(term as u8, if is_same { Likeness::SameWord } else { Likeness::SameStem });
            }
            if let Some(compound) = compounds.get(word.key) {
                let [first_term, term] = halves[compound as usize];
                return Closest { term, likeness: Likeness::SameWord, first_term };
            }
            let (mut shared, mut touched) = ([0u8; MOST_TERMS], 0);
            let size = for_each_trigram(document.spelling(number), &mut |key| {
                let terms = trigrams.get(key).map_or(0, |trigram| holders[trigram as usize]);
                bits(terms).for_each(|term| shared[term] += 1);
                touched |= terms;
            });
            let percent = |term: usize| (200 * usize::from(shared[term]) / (size + sizes[term]), term as u8);
            match bits(touched).filter(|&term| shared[term] > 1 && word.is_content).map(percent).max() {
                Some((ALIKE_PERCENT.., term)) => plain(term, Likeness::Alike),
                Some((AKIN_PERCENT.., term)) => plain(term, Likeness::Akin),
                _ => plain(0, Likeness::None),
            }
        };
        (0..document.words.len()).map(closest).collect()
    }

    /// The keys of each two content words in a row when they are written as one, and their terms.
    fn compounds(&self) -> (Interner, Vec<[u8; 2]>) {
        let (tokens, mut keys, mut halves) = (&self.tokens, Interner::with_capacity(8), Vec::new());
        for pair in tokens.tokens.windows(2) {
            let term = |at: usize| {
                let term = self.stems.get(tokens.stems[tokens.stem(pair[at]) as usize])?;
                (self.content >> term & 1 == 1).then_some(term as u8)
            };
            if let (Some(first), Some(second)) = (term(0), term(1)) {
                keys.intern(hash_word(&[0, 1].map(|at| tokens.spelling(pair[at].word as usize)).concat()));
                halves.resize(keys.keys().len(), [first, second]);
            }
        }
        (keys, halves)
    }
}

/// The longest cue that starts at a token, and its length.
fn cue_at(tokens: &Tokens, at: usize) -> (Cues, usize) {
    let (mut found, mut key) = ((0, 0), 0);
    for (length, token) in (1..=LONGEST_CUE).zip(&tokens.tokens[at..]) {
        let word = tokens.words[token.word as usize].key;
        key = if length == 1 { word } else { pair_key(key, word) };
        found = Some((cues::cue(key), length)).filter(|found| found.0 != 0).unwrap_or(found);
    }
    found
}

/// Visits the key of each three letters in a row, and of the first two, and counts them. Numbers have none, since 1914
/// is not nearly 1918.
fn for_each_trigram(word: &[u8], visit: &mut dyn FnMut(u64)) -> usize {
    let (mut starts, mut letters) = ([0; 3], 0usize);
    let length = if word.first().is_some_and(u8::is_ascii_digit) { 0 } else { word.len().min(LONGEST_WORD) };
    // In UTF-8, a byte from 0x80 to 0xBF continues a letter.
    for end in (1..=length).filter(|&end| !matches!(word.get(end), Some(0x80..0xC0))) {
        if letters > 0 {
            visit(hash_word(&word[starts[0]..end]));
        }
        (starts, letters) = ([starts[1], starts[2], end], letters + 1);
    }
    letters.saturating_sub(1)
}
