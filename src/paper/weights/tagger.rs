//! Parts of speech and named entities, each by a perceptron that reads a sentence from left to right.

use serde::{Deserialize, Serialize};

use crate::nn::vocabulary::Vocabulary;
use crate::text::{Marks, Token, Tokens, hash_word, pair_key};

/// The Penn Treebank's tags for words. Punctuation is not a token here, so it has none.
pub const PARTS_OF_SPEECH: [&str; 36] = [
    "NN", "NNS", "NNP", "NNPS", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "CC", "CD", "DT", "EX", "FW", "IN", "JJ",
    "JJR", "JJS", "LS", "MD", "PDT", "POS", "PRP", "PRP$", "RB", "RBR", "RBS", "RP", "TO", "UH", "WDT", "WP", "WP$",
    "WRB", "SYM",
];
pub const NOUNS: std::ops::Range<u8> = 0..4;
pub const VERBS: std::ops::Range<u8> = 4..10;
/// The kinds of entity. Their classes start at 1, since 0 is a word outside any.
pub const ENTITIES: [&str; 3] = ["PER", "LOC", "ORG"];

pub const CLASSES: usize = PARTS_OF_SPEECH.len();

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Tagger {
    pub parts_of_speech: Perceptron,
    pub entities: Perceptron,
}

/// The classes of a sentence's tokens.
pub struct Tags {
    pub parts_of_speech: Vec<u8>,
    pub entities: Vec<u8>,
}

impl Tagger {
    pub fn tag(&self, tokens: &Tokens, sentence: usize) -> Tags {
        let parts_of_speech = self.parts_of_speech.tag(tokens, sentence, &[]);
        Tags { entities: self.entities.tag(tokens, sentence, &parts_of_speech), parts_of_speech }
    }

    pub(super) fn is_sound(&self) -> bool {
        self.parts_of_speech.is_sound(CLASSES) && self.entities.is_sound(ENTITIES.len() + 1)
    }
}

/// A linear classifier. Each clue has weights for only a few classes.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Perceptron {
    pub classes: u8,
    pub clues: Vocabulary,
    /// Where each clue's votes start, and where the last one's end.
    pub starts: Vec<u32>,
    /// Pairs of bytes: a class, and a signed weight.
    #[serde(with = "serde_bytes")]
    pub votes: Vec<u8>,
}

impl Perceptron {
    pub fn tag(&self, tokens: &Tokens, sentence: usize, parts_of_speech: &[u8]) -> Vec<u8> {
        let (sentence, votes) = (tokens.sentence(sentence), self.votes.as_chunks::<2>().0);
        let mut classes = Vec::with_capacity(sentence.len());
        while classes.len() < sentence.len() {
            let mut scores = [0i64; CLASSES];
            for row in
                clues(tokens, sentence, &classes, parts_of_speech).iter().filter_map(|&clue| self.clues.row(clue))
            {
                for &[class, weight] in &votes[self.starts[row] as usize..self.starts[row + 1] as usize] {
                    scores[class as usize] += i64::from(weight as i8);
                }
            }
            classes.push(best_class(&scores[..self.classes.into()]));
        }
        classes
    }

    fn is_sound(&self, classes: usize) -> bool {
        usize::from(self.classes) == classes
            && self.starts.len() == self.clues.rows() + 1
            && self.starts.is_sorted()
            && self.starts[self.clues.rows()] as usize == self.votes.len() / 2
            && self.votes.iter().step_by(2).all(|&class| usize::from(class) < classes)
    }
}

/// The first class with the highest score.
pub fn best_class(scores: &[i64]) -> u8 {
    (0..scores.len()).fold(0, |best, class| if scores[class] > scores[best] { class } else { best }) as u8
}

/// How many of the [`clues`], at their start, name the word itself.
#[cfg(feature = "train")]
pub const OWN_CLUES: usize = 5;

/// What is known of the token that follows those with the `earlier` classes. `parts_of_speech` is empty until known.
pub fn clues(tokens: &Tokens, sentence: &[Token], earlier: &[u8], parts_of_speech: &[u8]) -> [u64; 26] {
    const CASE: u16 = Marks::CAPITAL | Marks::INNER_CAPITAL | Marks::NUMBER | Marks::FIRST;
    const ENCLOSURE: u16 = Marks::QUOTED | Marks::BRACKETED;
    let at = |offset: isize| earlier.len().wrapping_add_signed(offset);
    let word = |offset| sentence.get(at(offset)).map_or(0, |token| tokens.words[token.word as usize].key);
    let marks = |offset, mask: u16| sentence.get(at(offset)).map_or(1 << 16, |token| u64::from(token.marks.0 & mask));
    let spelling = |offset| sentence.get(at(offset)).map_or(&[][..], |token| tokens.spelling(token.word as usize));
    let suffix = |offset, bytes: usize| hash_word(&spelling(offset)[spelling(offset).len().saturating_sub(bytes)..]);
    let class = |classes: &[u8], offset| classes.get(at(offset)).map_or(0xFF, |&class| u64::from(class));
    let case = marks(0, CASE);
    let mut clues = [
        (word(0), 0),
        (word(0), case),
        (word(0), class(earlier, -1)),
        (word(0), word(1)),
        (word(0), word(-1)),
        (word(-1), case),
        (word(1), case),
        (word(-1), 0),
        (word(1), 0),
        (word(-2), 0),
        (word(2), 0),
        (suffix(0, 1), case),
        (suffix(0, 2), 0),
        (suffix(0, 3), 0),
        (suffix(0, 4), 0),
        (suffix(0, 2), class(earlier, -1)),
        (hash_word(&spelling(0)[..spelling(0).len().min(3)]), 0),
        (suffix(-1, 3), 0),
        (suffix(1, 2), marks(1, CASE)),
        (marks(0, !ENCLOSURE), 0),
        (marks(-1, !ENCLOSURE), case),
        (marks(-1, CASE) << 32 | marks(1, CASE), case),
        (class(earlier, -1), marks(-1, !ENCLOSURE & !CASE) << 32 | case),
        (class(earlier, -1), class(earlier, -2)),
        (class(parts_of_speech, 0), class(earlier, -1)),
        (class(parts_of_speech, -1) << 8 | class(parts_of_speech, 1), class(parts_of_speech, 0)),
    ]
    .into_iter();
    std::array::from_fn(|kind| {
        let (first, second) = clues.next().unwrap_or_default();
        pair_key(pair_key(pair_key(kind as u64 + 1, 0), first), second)
    })
}
