//! Which of a query's terms each sentence has, and how they stand in it.

use super::cues::{self, Cues};
use super::terms::{Closest, Likeness, TermSet, Terms};
use crate::text::{Marks, Tokens};

/// Terms within this many tokens of the one before are in one cluster.
const CLUSTER_GAP: usize = 3;

/// What one sentence has of a query.
#[derive(Debug, Clone, Default)]
pub struct Hits {
    /// The terms that it has at each [`Likeness`] or closer.
    pub same_word: TermSet,
    pub same_stem: TermSet,
    pub alike: TermSet,
    pub akin: TermSet,
    /// Those that its headings or its lead-in have.
    pub inherited: TermSet,
    /// Those that it has more than once.
    pub repeated: TermSet,
    /// Those that follow the same term here as in the query.
    pub paired: TermSet,
    /// Those that follow the same two terms.
    pub tripled: TermSet,
    /// The content terms of its cluster that has the most.
    pub cluster: TermSet,
    /// The place of its first content term, in tokens.
    pub first: u32,
    /// Its content words that are not in the query, and so may be the answer; and the names among them.
    pub new_words: u32,
    pub new_names: u32,
    /// The cues among the words that are not in the query. Digits count as a number, and four of them as a date.
    pub cues: Cues,
    /// All the marks of its tokens.
    pub marks: u16,
}

/// The hits of each sentence, with nothing inherited yet.
#[inline(never)]
pub fn find(terms: &Terms, tokens: &Tokens) -> Vec<Hits> {
    let closest = terms.closest(tokens);
    let word_cues = |word: usize| match tokens.spelling(word) {
        [b'1' | b'2', _, _, b'0'..=b'9'] | [b'1' | b'2', _, _, b'0', b's'] => cues::DATE,
        [b'0'..=b'9', ..] => cues::NUMBER,
        _ => cues::cue(tokens.words[word].key),
    };
    let word_cues: Vec<Cues> = (0..tokens.words.len()).map(word_cues).collect();
    let of_sentence = |sentence: usize| {
        let mut hits = Hits::default();
        // The terms that would make a pair with the token before, and whether that token ended one.
        let (mut expected, mut was_paired) = (0, false);
        let (mut cluster, mut cluster_end): (TermSet, usize) = (0, 0);
        for (at, &token) in tokens.sentence(sentence).iter().enumerate() {
            let Closest { term, likeness, first_term } = closest[token.word as usize];
            let at_least = |least: Likeness| if likeness >= least { 1 << term | 1 << first_term } else { 0 };
            let found: TermSet = at_least(Likeness::Alike);
            hits.marks |= token.marks.0;
            hits.akin |= at_least(Likeness::Akin);
            if found == 0 {
                hits.cues |= word_cues[token.word as usize];
                hits.new_words += u32::from(tokens.is_content(token));
                hits.new_names += u32::from(at > 0 && tokens.is_content(token) && token.marks.0 & Marks::CAPITAL != 0);
                (expected, was_paired) = (0, false);
                continue;
            }
            if found & terms.content != 0 {
                hits.first = if cluster == 0 { at as u32 } else { hits.first };
                (cluster, cluster_end) = (if at > cluster_end { found } else { cluster | found }, at + CLUSTER_GAP);
                hits.cluster = if cluster.count_ones() > hits.cluster.count_ones() { cluster } else { hits.cluster };
            }
            hits.repeated |= hits.alike & found;
            hits.alike |= found;
            hits.same_stem |= at_least(Likeness::SameStem);
            hits.same_word |= at_least(Likeness::SameWord);
            hits.paired |= found & expected | TermSet::from(term != first_term) << term;
            hits.tripled |= if was_paired { found & expected } else { 0 };
            (was_paired, expected) = (found & expected != 0, terms.successors[usize::from(term)]);
        }
        hits
    };
    (0..tokens.sentence_count()).map(of_sentence).collect()
}
