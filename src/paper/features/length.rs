//! Length, in sentences and in words: the source's in bins, and the summary's as it is.

use super::{Features, Memory};
use crate::model::analyzed::AnalyzedDocument;
use crate::paper::weights::BINS;
use crate::paper::weights::network::Row;
use crate::select::State;

pub fn words(analyzed: &AnalyzedDocument) -> usize {
    analyzed.document.sentences.iter().map(|sentence| sentence.words as usize).sum()
}

pub fn describe_summary(state: &State<Memory>, numbers: &mut Vec<f32>) {
    numbers.extend_from_slice(&[state.chosen.len() as f32, state.words as f32]);
}

pub fn describe_source(features: &Features, row: &mut Row) {
    let resources = features.resources;
    for (length, starts) in
        [(features.sentence_count(), resources.sentence_bins), (features.words, resources.word_bins)]
    {
        row.add_choice(BINS, Some(starts.iter().filter(|&&start| length >= start as usize).count()));
    }
}
