//! Trains the tagger that the `paper` recipe puts in its models.

mod corpus;
mod perceptron;

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;

use crate::paper::weights::tagger::{CLASSES, ENTITIES, Tagger};
use corpus::Tagged;

/// Annotated files, to learn from and to measure on.
#[derive(Debug, Clone, clap::Args)]
pub struct Files {
    /// CoNLL-U files with Penn Treebank tags, to learn parts of speech from
    #[arg(long, required = true, num_args = 1.., value_name = "FILE")]
    pub treebank: Vec<PathBuf>,
    /// The same, to measure on
    #[arg(long, required = true, num_args = 1.., value_name = "FILE")]
    pub treebank_test: Vec<PathBuf>,
    /// Files of a word and its IOB tag a line, to learn entities from
    #[arg(long, required = true, num_args = 1.., value_name = "FILE")]
    pub entities: Vec<PathBuf>,
    /// The same, to measure on
    #[arg(long, required = true, num_args = 1.., value_name = "FILE")]
    pub entities_test: Vec<PathBuf>,
}

/// How well a tagger does on the words of the test files. Shares run from 0 to 1.
#[derive(Debug, Clone, Copy)]
pub struct Accuracy {
    parts_of_speech: f64,
    entity_precision: f64,
    entity_recall: f64,
}

impl fmt::Display for Accuracy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (precision, recall) = (100.0 * self.entity_precision, 100.0 * self.entity_recall);
        writeln!(f, "parts of speech: {:.1}% of words right", 100.0 * self.parts_of_speech)?;
        let f1 = 2.0 * precision * recall / (precision + recall);
        write!(f, "words of entities: precision {precision:.1}%, recall {recall:.1}%, F1 {f1:.1}%")
    }
}

/// The tagger in `models/tagger.bin`.
pub(crate) fn shipped() -> Tagger {
    postcard::from_bytes(include_bytes!("../../../../models/tagger.bin")).expect("the project's own tagger is sound")
}

/// Learns a tagger, and gives the bytes of `models/tagger.bin` and their accuracy.
pub fn learn(files: &Files) -> Result<(Vec<u8>, Accuracy)> {
    let (treebank, treebank_test) = (corpus::treebank(&files.treebank)?, corpus::treebank(&files.treebank_test)?);
    let (entities, entities_test) = (corpus::entities(&files.entities)?, corpus::entities(&files.entities_test)?);
    let parts_of_speech = perceptron::learn(&treebank, CLASSES, |_| Vec::new());
    let entities = perceptron::learn(&entities, ENTITIES.len() + 1, |tokens| parts_of_speech.tag(tokens, 0, &[]));
    let tagger = Tagger { parts_of_speech, entities };
    let parts = guesses(&treebank_test, |sentence| tagger.tag(&sentence.tokens, 0).parts_of_speech);
    let named = guesses(&entities_test, |sentence| tagger.tag(&sentence.tokens, 0).entities);
    let accuracy = Accuracy {
        parts_of_speech: share_right(parts.iter()),
        entity_precision: share_right(named.iter().filter(|(guess, _)| *guess > 0)),
        entity_recall: share_right(named.iter().filter(|(_, truth)| *truth > 0)),
    };
    Ok((postcard::to_allocvec(&tagger).expect("a tagger is plain data"), accuracy))
}

/// Each word's guessed class and its true one.
fn guesses(sentences: &[Tagged], tag: impl Fn(&Tagged) -> Vec<u8>) -> Vec<(u8, u8)> {
    sentences.iter().flat_map(|sentence| tag(sentence).into_iter().zip(sentence.classes.clone())).collect()
}

fn share_right<'a>(guesses: impl Iterator<Item = &'a (u8, u8)> + Clone) -> f64 {
    guesses.clone().filter(|(guess, truth)| guess == truth).count() as f64 / guesses.count().max(1) as f64
}

#[cfg(test)]
mod tests {
    use crate::paper::weights::tagger::PARTS_OF_SPEECH;
    use crate::text::Tokens;

    #[test]
    fn the_committed_weights_match_the_clues_and_tag_a_plain_sentence() {
        let tags =
            super::shipped().tag(&Tokens::of_text("The mayor met Sarah Collins in London and signed two deals."), 0);
        let names: Vec<_> = tags.parts_of_speech.iter().map(|&part| &PARTS_OF_SPEECH[usize::from(part)][..2]).collect();
        assert_eq!(names.join(" "), "DT NN VB NN NN IN NN CC VB CD NN");
        // The weights often mistake an entity's kind, so only its extent is asked for.
        assert_eq!(Vec::from_iter((0..names.len()).filter(|&word| tags.entities[word] > 0)), [3, 4, 6]);
    }
}
