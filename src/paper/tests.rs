//! No `paper` model file can make a call panic.

use fastrand::Rng;

use super::weights::importance::WordImportance;
use super::weights::network::Network;
use super::weights::network::Scaling;
use super::weights::tagger::{CLASSES, Perceptron, clues};
use super::weights::tagger::{ENTITIES, Tagger};
use super::weights::*;
use crate::model::hmm::Hmm;
use crate::model_file::{Model, Recipe};
use crate::nn::byte_table::ByteTable;
use crate::nn::dense::{Dense, LANES};
use crate::nn::matrix::Matrix;
use crate::nn::vectors::WordVectors;
use crate::nn::vocabulary::Vocabulary;
use crate::text::Tokens;
use crate::{Options, Summarizer};

const TEXT: &str = "Rain fell all night. The river rose fast. Rain closed the road.";

/// Random weights, so few that every byte of their file can be tried.
fn tiny_model() -> Model {
    let (mut rng, tokens) = (Rng::with_seed(1), Tokens::of_text(TEXT));
    let mut matrix =
        |rows: usize, columns| Matrix { data: (0..rows * columns).map(|_| rng.f32() - 0.5).collect(), columns };
    let (vectors, flags) = (ByteTable::quantize(&matrix(2, 2)), ByteTable::quantize(&matrix(104, LANES)));
    let mut layer = |inputs: usize| Dense::quantize(&matrix(inputs, LANES), &[0.0; LANES], 127);
    let words = Vocabulary::new(&[tokens.words[0].key, tokens.words[1].key]);
    let perceptron = |classes: usize| Perceptron {
        classes: classes as u8,
        clues: Vocabulary::new(&clues(&tokens, &tokens.tokens, &[], &[])[..2]),
        starts: vec![0, 1, 2],
        votes: vec![0, 0xF0, 3, 0xF0],
    };
    let resources = Resources {
        vectors: WordVectors { words: words.clone(), table: vectors },
        frequent_words: words,
        tagger: Tagger { parts_of_speech: perceptron(CLASSES), entities: perceptron(ENTITIES.len() + 1) },
        importance: WordImportance { input: layer(2), recurrent: layer(2), output: layer(2) },
        sentence_bins: [1, 2, 3, 4],
        word_bins: [5, 10, 15, 20],
    };
    let widths = resources.widths(1);
    let network = Network {
        step_scaling: Scaling(vec![(0.0, 1.0); widths.step]),
        candidate_scaling: Scaling(vec![(0.0, 1.0); widths.candidate]),
        step: layer(widths.step),
        candidate: layer(widths.candidate),
        flags,
        hidden: vec![layer(LANES)],
        output: layer(LANES),
    };
    Model { hmm: Hmm::default(), recipe: Recipe::Paper(Box::new(Paper { resources, network })) }
}

fn explain(model: &Model, text: &str) -> crate::Explanation {
    Summarizer::with_model(model, Options { sentences: Some(3), ..Options::default() }).explain(text).unwrap()
}

#[test]
fn a_file_with_any_byte_changed_is_refused_or_works() {
    let (bytes, mut loaded) = (tiny_model().to_bytes(), 0);
    for at in 0..bytes.len() {
        for value in [0, 0xFF, bytes[at].wrapping_add(1), bytes[at].wrapping_sub(2)] {
            let mut changed = bytes.clone();
            changed[at] = value;
            // As if its checksum had been made to match.
            if let Ok(model) = Model::from_trusted_bytes(&changed) {
                assert_eq!(explain(&model, TEXT).summary.sentences.len(), 3, "byte {at} as {value}");
                loaded += 1;
            }
        }
    }
    assert!((bytes.len()..4 * bytes.len()).contains(&loaded));
}

#[test]
fn parts_that_are_sound_alone_must_fit_each_other() {
    fn layer(inputs: usize, outputs: usize) -> Dense {
        Dense::quantize(&Matrix::zeros(inputs, outputs), &vec![0.0; outputs], 127)
    }
    let changes: [fn(&mut Paper); 13] = [
        |paper| paper.resources.vectors.table = ByteTable::quantize(&Matrix::zeros(1, 2)),
        |paper| paper.resources.vectors.table = ByteTable::quantize(&Matrix::zeros(2, 4)),
        |paper| paper.resources.frequent_words = Vocabulary::new(&[1, 2, 3]),
        |paper| paper.resources.tagger.entities = paper.resources.tagger.parts_of_speech.clone(),
        |paper| paper.resources.importance.input = layer(2, 16),
        |paper| paper.resources.importance.recurrent = layer(4, 8),
        |paper| paper.resources.importance.output = layer(4, 8),
        |paper| paper.network.step = layer(8, 16),
        |paper| paper.network.candidate = layer(18, 8),
        |paper| paper.network.step_scaling.0.truncate(7),
        |paper| paper.network.flags = ByteTable::quantize(&Matrix::zeros(104, 16)),
        |paper| paper.network.hidden.push(layer(8, 16)),
        |paper| paper.network.output = layer(16, 8),
    ];
    for (number, change) in changes.into_iter().enumerate() {
        let mut model = tiny_model();
        let Recipe::Paper(paper) = &mut model.recipe else { unreachable!() };
        change(paper);
        assert!(matches!(Model::from_bytes(&model.to_bytes()), Err(crate::Error::DamagedModel(_))), "change {number}");
    }
}

#[test]
fn odd_texts_get_scores_from_zero_to_one() {
    let many: String = (0..150).map(|number| format!("Gauge {number} showed more rain. ")).collect();
    for text in ["", "?!", "Rain.", "雨が降った。川が増えた。", &"rain ".repeat(700), &many] {
        let explanation = explain(&tiny_model(), text);
        assert!(explanation.sentences.iter().all(|sentence| (0.0..=1.0).contains(&sentence.score)), "{text}");
        assert!(!explanation.summary.sentences.is_empty() || !text.contains(char::is_alphabetic), "{text}");
    }
}
