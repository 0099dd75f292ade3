//! Models that users trained with a released version must keep opening, and keep working.
//!
//! Each folder holds a model of each recipe in that version of the file format, written by the trainer of its day from
//! the repair tickets of `tests/trainer/tickets.rs`. `expected.jsonl` has unseen tickets with their true summaries, and
//! the summary and the scores that each model gave them then. These files are never regenerated.

use nextsum::{Model, Options, Summarizer};
use serde_json::Value;

const MODELS: [(&str, &[u8]); 2] =
    [("default", include_bytes!("format-1/default.model")), ("paper", include_bytes!("format-1/paper.model"))];

#[test]
fn models_of_format_1_give_the_summaries_and_scores_that_they_gave() {
    for (recipe, bytes) in MODELS {
        assert_eq!(bytes[7], 1, "the file must stay in format 1");
        let model = Model::from_bytes(bytes).unwrap();
        let summarizer = Summarizer::with_model(&model, Options::default());
        for line in include_str!("format-1/expected.jsonl").lines() {
            let row: Value = serde_json::from_str(line).unwrap();
            let explanation = summarizer.explain(row["text"].as_str().unwrap()).unwrap();
            assert_eq!(explanation.summary.text, row[recipe]["text"], "{recipe}");
            let scores: Vec<f32> = explanation.sentences.iter().map(|sentence| sentence.score).collect();
            let pinned: Vec<f32> = serde_json::from_value(row[recipe]["scores"].clone()).unwrap();
            // The stemmer is not part of the file, and a word whose stem has changed moves the scores a little.
            let is_close = scores.iter().zip(&pinned).all(|(score, pinned)| (score - pinned).abs() < 0.02);
            assert!(scores.len() == pinned.len() && is_close, "{recipe}: {scores:?} against {pinned:?}");
        }
    }
}
