//! The paper's further comparisons: General, beam search, and the oracle at a fixed length.

use rayon::prelude::*;

use super::oracle::cosine_oracle;
use super::{Scores, Settings, write_up};
use crate::Model;
use crate::decode::beam::search;
use crate::decode::next::Next;
use crate::decode::paper::PaperScorer;
use crate::decode::{Logits, Rules, Scorer, chosen, decode};
use crate::features::importance::{Focus, forecast};
use crate::features::{Source, State};
use crate::model::Recipe;
use crate::text::{self, Format};
use crate::train::Example;
use crate::train::general::General;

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
    score("general", model, examples, |source, _| {
        let mut rules = Rules::bare(source).until_words(limit.unwrap_or(usize::MAX));
        let mut taken = chosen(&decode(&Ranking(general.logits(&source.tokens)), source, &mut rules));
        taken.truncate(settings.sentences.unwrap_or(usize::MAX));
        write_up(&source.document, &taken, limit)
    })
}

/// Scores `model` under the paper's rules, which forbid only taking a sentence twice, with a beam of `width` paths.
pub fn beam(model: &Model, examples: &[Example], width: usize) -> Scores {
    score(&format!("beam-{width}"), model, examples, |source, _| {
        let rules = Rules::bare(source);
        let mut found = match &model.recipe {
            Recipe::Default(recipe) => {
                let forecast = forecast(source, &recipe.importance, &Focus::default());
                search(&Next::new(source, &forecast, &model.hmm, &recipe.chooser, &rules), source, rules, width)
            }
            Recipe::Paper(paper) => search(&PaperScorer::new(source, &model.hmm, paper), source, rules, width),
        };
        found.sort_unstable();
        write_up(&source.document, &found, None)
    })
}

/// Scores the oracle cut to the baselines' length, as in the paper's Table 5.
pub(super) fn cut_oracle(model: &Model, examples: &[Example], settings: &Settings) -> Scores {
    score("oracle", model, examples, |source, example| {
        write_up(&source.document, &cosine_oracle(&source.tokens, &example.summary), settings.word_limit(model))
    })
}

fn score(
    system: &str,
    model: &Model,
    examples: &[Example],
    summarize: impl Fn(&Source, &Example) -> String + Sync,
) -> Scores {
    let read = |example: &Example| Source::new(text::read(&example.text, Format::Text).unwrap_or_default(), &model.hmm);
    Scores::new(system, examples, examples.par_iter().map(|example| summarize(&read(example), example)).collect())
}
