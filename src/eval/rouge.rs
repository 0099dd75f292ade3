//! ROUGE F1 (Lin, 2004), as Google's rouge-score computes it with stemming on.

use std::collections::HashMap;

use super::porter;
use crate::text::{Tokens, hash_word, pair_key};

/// rouge-score sees only ASCII letters and digits. Past this share of other letters its figures mean little, and words
/// are found as the summarizer finds them.
const MOST_FOREIGN_SHARE: f64 = 0.1;

/// F1 scores, from 0 to 100.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rouge {
    /// Of words.
    pub rouge1: f64,
    /// Of word pairs.
    pub rouge2: f64,
    /// Of the longest common subsequences, sentence by sentence.
    pub rouge_lsum: f64,
}

/// A summary that a person wrote, ready to have others scored against it.
#[derive(Debug, Clone)]
pub struct Reference {
    sentences: Vec<Vec<u64>>,
    words: fn(&str) -> Vec<u64>,
}

impl Reference {
    /// A sentence of `summary` ends at a line break, or at a stop before a space and a capital.
    pub fn new(summary: &str) -> Self {
        let letters = summary.chars().filter(|c| c.is_alphabetic());
        let foreign = letters.clone().filter(|c| !c.is_ascii()).count() as f64;
        let words = if foreign > letters.count() as f64 * MOST_FOREIGN_SHARE { any_words } else { english_words };
        Self { sentences: summary.lines().flat_map(sentences).map(words).collect(), words }
    }

    /// Scores a summary that has one sentence a line. Only ROUGE-Lsum looks at the lines.
    pub fn score(&self, summary: &str) -> Rouge {
        let sentences: Vec<_> = summary.lines().map(self.words).collect();
        let (theirs, ours) = (self.sentences.concat(), sentences.concat());
        let pairs = |words: &[u64]| words.windows(2).map(|pair| pair_key(pair[0], pair[1])).collect::<Vec<_>>();
        let (their_pairs, our_pairs) = (pairs(&theirs), pairs(&ours));
        let in_order: Vec<_> = self.sentences.iter().flat_map(|theirs| in_subsequences(theirs, &sentences)).collect();
        Rouge {
            rouge1: f1(overlap(&theirs, &ours), theirs.len() + ours.len()),
            rouge2: f1(overlap(&their_pairs, &our_pairs), their_pairs.len() + our_pairs.len()),
            rouge_lsum: f1(overlap(&in_order, &ours), theirs.len() + ours.len()),
        }
    }
}

fn sentences(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_end =
            |&at: &usize| line[at..].starts_with(' ') && line[at..].trim_start().starts_with(char::is_uppercase);
        let end = line.match_indices(['.', '?', '!']).map(|stop| stop.0 + 1).find(is_end).unwrap_or(line.len());
        let sentence;
        (sentence, line) = line.split_at(end);
        (end > 0).then_some(sentence)
    })
}

fn english_words(text: &str) -> Vec<u64> {
    let lower = text.to_lowercase();
    let words = lower.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| hash_word(porter::stem(word).as_bytes())).collect()
}

/// Whole words of any script, unstemmed. In scripts without spaces, each character is a word.
fn any_words(text: &str) -> Vec<u64> {
    let tokens = Tokens::of_text(text);
    tokens.tokens.iter().map(|token| tokens.words[token.word as usize].key).collect()
}

fn f1(hits: usize, both_lengths: usize) -> f64 {
    200.0 * hits as f64 / both_lengths.max(1) as f64
}

/// How many items the two have in common, each counted as often as the one with fewer has it.
fn overlap(a: &[u64], b: &[u64]) -> usize {
    let mut unmatched = HashMap::<u64, isize>::with_capacity(a.len());
    a.iter().for_each(|&item| *unmatched.entry(item).or_default() += 1);
    let matches = |item: &&u64| {
        unmatched.get_mut(item).is_some_and(|count| {
            *count -= 1;
            *count >= 0
        })
    };
    b.iter().filter(matches).count()
}

/// The words of `sentence` that lie in its longest common subsequence with any of `others`.
fn in_subsequences(sentence: &[u64], others: &[Vec<u64>]) -> Vec<u64> {
    let mut used = vec![false; sentence.len()];
    for other in others {
        let width = other.len() + 1;
        let mut lengths = vec![0u32; (sentence.len() + 1) * width];
        for (i, word) in sentence.iter().enumerate() {
            for (j, other) in other.iter().enumerate() {
                let at = i * width + j;
                lengths[at + width + 1] =
                    if word == other { lengths[at] + 1 } else { lengths[at + 1].max(lengths[at + width]) };
            }
        }
        let (mut i, mut j) = (sentence.len(), other.len());
        while i > 0 && j > 0 {
            if sentence[i - 1] == other[j - 1] {
                (used[i - 1], i, j) = (true, i - 1, j - 1);
            } else if lengths[i * width + j - 1] > lengths[(i - 1) * width + j] {
                j -= 1;
            } else {
                i -= 1;
            }
        }
    }
    sentence.iter().zip(used).filter_map(|(&word, used)| used.then_some(word)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(reference: &str, summary: &str) -> [f64; 3] {
        let rouge = Reference::new(reference).score(summary);
        [rouge.rouge1, rouge.rouge2, rouge.rouge_lsum].map(|score| (score * 100.0).round() / 100.0)
    }

    #[test]
    fn gives_the_figures_of_rouge_score() {
        let reference = "The café's owners were closing the doors at 9.30. Rain flooded the streets, and the cellar.";
        let summary = "The streets flooded in the rain.\nThe owner closed the café door, the door to the cellar, at 9.";
        assert_eq!(rounded(reference, summary), [75.68, 34.29, 59.46]);
    }

    #[test]
    fn nothing_scores_zero() {
        assert_eq!(rounded("", ""), [0.0; 3]);
        assert_eq!(rounded("Rain fell.", "…"), [0.0; 3]);
    }

    #[test]
    fn other_scripts_are_scored_by_their_own_words() {
        assert_eq!(rounded("Мост закрыт на ремонт.", "мост закрыт до весны"), [50.0, 33.33, 50.0]);
        assert_eq!(rounded("大桥关闭。", "大桥开放"), [50.0, 33.33, 50.0]);
    }
}
