//! What the ranker is taught from: each question as asked, in other guises, and put to a document that it is not about.

use fastrand::Rng;

use super::disguise::{self, Script};
use crate::data::questions::{self, Questioned};
use crate::model::analyzed::AnalyzedDocument;
use crate::nn::matrix::{Fixed, Matrix};
use crate::nn::ranking::Ranking;
use crate::select::query::features::Features;
use crate::select::query::ranker::Recall;
use crate::text::{Token, Tokens};

/// A sample keeps this many of the likeliest sentences, and this many of the others to stand for them all.
const LIKELIEST: usize = 14;
const OTHERS: usize = 6;
/// For a document that a question is not about, only the sentence that ranks first is judged.
const LIKELIEST_ELSEWHERE: usize = 4;
/// The share of questions that are also taught in each disguise, as bare keywords, and as a topic.
const DISGUISED_SHARE: f32 = 0.3;
const KEYWORDS_SHARE: f32 = 0.12;
const TOPIC_SHARE: f32 = 0.12;

/// One query put to one document.
pub struct Sample {
    pub rows: Matrix<Fixed>,
    /// For each row, the logarithm of how many sentences it stands for.
    pub log_counts: Vec<f32>,
    /// The first so many rows are answers. There are none if the query is about another document.
    pub answers: usize,
}

/// The sentence that has a byte of the input.
pub fn sentence_at(analyzed: &AnalyzedDocument, byte: usize) -> Option<usize> {
    analyzed
        .document
        .sentences
        .iter()
        .position(|sentence| (sentence.source.start..=sentence.source.end).contains(&byte))
}

/// The samples that the document at `index` gives.
pub fn of_document(rows: &[Questioned], index: usize, analyzed: &AnalyzedDocument, recall: &Recall) -> Vec<Sample> {
    let (rng, mut samples) = (&mut Rng::with_seed(index as u64), Vec::new());
    let disguises =
        [Script::Inflected, Script::Ideographic].map(|script| (script, disguise::document(analyzed, script, rng)));
    for question in &rows[index].questions {
        let Some(answer) = sentence_at(analyzed, question.middle(&rows[index].text)) else { continue };
        let others = &rows[questions::another(rows, index, rng.usize(..))].questions;
        for (query, answers) in [(&question.query, &[answer][..]), (&others[rng.usize(..others.len())].query, &[])] {
            let tokens = Tokens::of_text(query);
            samples.extend(sample(analyzed, query, answers, recall, rng));
            if rng.f32() < KEYWORDS_SHARE {
                samples.extend(sample(analyzed, &spell(&tokens, &content(&tokens, 0)), answers, recall, rng));
            }
            for (script, disguised) in &disguises {
                if rng.f32() < DISGUISED_SHARE {
                    let query = disguise::words(&tokens, 0, *script, rng);
                    samples.extend(sample(disguised, &query, answers, recall, rng));
                }
            }
        }
        if rng.f32() < TOPIC_SHARE {
            samples.extend(topic(analyzed, answer, recall, rng));
        }
    }
    samples
}

/// A word or two of a sentence as the query. All the sentences that have them are equally good, so that choosing among
/// those is left to the summarizer.
fn topic(analyzed: &AnalyzedDocument, sentence: usize, recall: &Recall, rng: &mut Rng) -> Option<Sample> {
    let (tokens, words) = (&analyzed.tokens, content(&analyzed.tokens, sentence));
    let start = rng.usize(..words.len().max(1));
    let words = words.get(start..start + rng.usize(1..=2))?;
    let has = |at: usize, word: Token| tokens.sentence(at).iter().any(|&token| tokens.stem(token) == tokens.stem(word));
    let holders: Vec<usize> =
        (0..tokens.sentence_count()).filter(|&at| words.iter().all(|&word| has(at, word))).collect();
    sample(analyzed, &spell(tokens, words), &holders, recall, rng)
}

fn content(tokens: &Tokens, sentence: usize) -> Vec<Token> {
    tokens.sentence(sentence).iter().copied().filter(|&token| tokens.is_content(token)).collect()
}

fn spell(tokens: &Tokens, words: &[Token]) -> String {
    let spellings: Vec<_> = words.iter().map(|token| tokens.spelling(token.word as usize)).collect();
    String::from_utf8_lossy(&spellings.join(&b' ')).into()
}

/// `None` where inference would not call the ranker.
fn sample(
    analyzed: &AnalyzedDocument,
    query: &str,
    answers: &[usize],
    recall: &Recall,
    rng: &mut Rng,
) -> Option<Sample> {
    let features = Features::new(analyzed, query, recall);
    if !features.has_any_term() {
        return None;
    }
    let wrong = (0..features.hits.len()).filter(|at| !answers.contains(at));
    let mut ranking: Ranking = wrong.map(|at| (at, features.rough_score(at))).collect();
    let mut wrong: Vec<usize> = std::iter::from_fn(|| ranking.pop()).collect();
    let mut rest = wrong.split_off(wrong.len().min(if answers.is_empty() { LIKELIEST_ELSEWHERE } else { LIKELIEST }));
    let drawn = if answers.is_empty() { 0 } else { rest.len().min(OTHERS) };
    rng.shuffle(&mut rest);
    let mut log_counts = vec![0.0; answers.len() + wrong.len()];
    log_counts.resize(log_counts.len() + drawn, (rest.len() as f32 / drawn as f32).ln());
    let rows = features.rows(&mut answers.iter().chain(&wrong).chain(&rest[..drawn]).copied());
    Some(Sample { rows, log_counts, answers: answers.len() })
}
