//! The paper's further comparisons: General, beam search, and the oracle at a fixed length.

use rayon::prelude::*;

use super::beam::search;
use crate::Model;
use crate::data::Example;
use crate::data::oracle::cosine_oracle;
use crate::eval::{Scores, Settings, write_up};
use crate::model::analyzed::AnalyzedDocument;
use crate::model::importance::{Focus, predict};
use crate::model_file::Recipe;
use crate::paper::scorer::PaperScorer;
use crate::paper::train::general::General;
use crate::select::default_scorer::DefaultScorer;
use crate::select::{Logits, Rules, Scorer, State, chosen, decode};

/// Takes sentences in the order of scores that the summary so far does not change.
struct Ranking(Vec<f32>);

impl Scorer for Ranking {
    type Memory = ();

    fn start(&self) {}

    fn candidates(&self, _: &mut State<()>, open: &dyn Fn(usize) -> bool) -> Vec<usize> {
        (0..self.0.len()).filter(|&sentence| open(sentence)).collect()
    }

    fn score(&self, _: &State<()>, sentences: &[usize]) -> Logits {
        Logits { sentences: sentences.iter().map(|&sentence| self.0[sentence]).collect(), end: f32::NEG_INFINITY }
    }
}

/// Scores General, at the length that `settings` give the baselines of `model`.
pub fn general(general: &General, model: &Model, examples: &[Example], settings: &Settings) -> Scores {
    let limit = settings.word_limit(model);
    score("general", model, examples, |analyzed, _| {
        let mut rules = Rules::bare(analyzed).until_words(limit.unwrap_or(usize::MAX));
        let mut taken = chosen(&decode(&Ranking(general.logits(&analyzed.tokens)), analyzed, &mut rules));
        taken.truncate(settings.sentences.unwrap_or(usize::MAX));
        write_up(&analyzed.document, &taken, limit)
    })
}

/// Scores `model` under the paper's rules, which forbid only taking a sentence twice, with a beam of `width` paths.
pub fn beam(model: &Model, examples: &[Example], width: usize) -> Scores {
    score(&format!("beam-{width}"), model, examples, |analyzed, _| {
        let rules = Rules::bare(analyzed);
        let mut found = match &model.recipe {
            Recipe::Default(recipe) => {
                let prediction = predict(analyzed, &recipe.importance, &Focus::default());
                search(
                    &DefaultScorer::new(analyzed, &prediction, &model.hmm, &recipe.chooser, &rules),
                    analyzed,
                    rules,
                    width,
                )
            }
            Recipe::Paper(paper) => {
                search(&PaperScorer::new(analyzed, &model.hmm, paper, &rules), analyzed, rules, width)
            }
        };
        found.sort_unstable();
        write_up(&analyzed.document, &found, None)
    })
}

/// Scores the oracle cut to the baselines' length, as in the paper's Table 5.
pub(super) fn cut_oracle(model: &Model, examples: &[Example], settings: &Settings) -> Scores {
    score("oracle", model, examples, |analyzed, example| {
        write_up(&analyzed.document, &cosine_oracle(&analyzed.tokens, &example.summary), settings.word_limit(model))
    })
}

fn score(
    system: &str,
    model: &Model,
    examples: &[Example],
    summarize: impl Fn(&AnalyzedDocument, &Example) -> String + Sync,
) -> Scores {
    let read = |example: &Example| AnalyzedDocument::new(example.document(), &model.hmm);
    Scores::new(system, examples, examples.par_iter().map(|example| summarize(&read(example), example)).collect())
}
