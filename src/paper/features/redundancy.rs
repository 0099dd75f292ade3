//! Redundancy: the candidate's likeness to the summary's last three sentences, and the nouns and verbs they share.

use super::{Features, Memory};
use crate::paper::weights::network::{ABSENT, Row};
use crate::paper::weights::tagger::{NOUNS, VERBS};
use crate::select::State;
use crate::text::{Token, Tokens};

const COMPARED_SENTENCES: usize = 3;

/// For each word of the source, whether the summary has it as a noun, and as a verb.
#[derive(Debug, Clone)]
pub struct NounsAndVerbs(Vec<[bool; 2]>);

fn kind(part_of_speech: u8) -> Option<usize> {
    [NOUNS, VERBS].iter().position(|kind| kind.contains(&part_of_speech))
}

impl NounsAndVerbs {
    pub fn new(tokens: &Tokens) -> Self {
        Self(vec![[false; 2]; tokens.words.len()])
    }

    pub fn add(&mut self, sentence: &[Token], parts_of_speech: &[u8]) {
        for (token, &part) in sentence.iter().zip(parts_of_speech) {
            if let Some(kind) = kind(part) {
                self.0[token.word as usize][kind] = true;
            }
        }
    }

    fn shared(&self, sentence: &[Token], parts_of_speech: &[u8]) -> [f32; 2] {
        let mut counts = [0.0; 2];
        for (token, &part) in sentence.iter().zip(parts_of_speech) {
            if let Some(kind) = kind(part).filter(|&kind| self.0[token.word as usize][kind]) {
                counts[kind] += 1.0;
            }
        }
        counts
    }
}

pub fn describe(features: &Features, state: &State<Memory>, candidate: Option<usize>, row: &mut Row) {
    let Some(sentence) = candidate else {
        return row.numbers.extend_from_slice(&[ABSENT; COMPARED_SENTENCES + 2]);
    };
    let (analysis, mut recent) = (features.analysis(sentence), state.chosen.iter().rev());
    for _ in 0..COMPARED_SENTENCES {
        row.numbers.push(recent.next().map_or(0.0, |&chosen| analysis.bag.cosine(&features.analysis(chosen).bag)));
    }
    let tokens = features.analyzed.tokens.sentence(sentence);
    row.numbers.extend_from_slice(&state.memory.nouns_and_verbs.shared(tokens, &analysis.parts_of_speech));
}
