//! How far each sentence bears on a query.

pub mod cues;
pub mod features;
mod hits;
mod layout;
pub mod ranker;
mod terms;

use crate::model::analyzed::AnalyzedDocument;
use crate::text::Role;
use features::Features;
pub use layout::is_lifted_antecedent;
use ranker::Ranker;

/// How many sentences go through the MLP at once, which bounds its memory.
const BATCH: usize = 256;
/// Relevance falls by a factor of e for each this much by which a sentence's logit is below the best one's.
const TEMPERATURE: f32 = 4.0;
/// The least relevance of the best sentence at which a query has matched.
const MATCHED: f32 = 0.5;
/// The best sentence's least relevance when the query's very words are in the text.
const FOUND_AS_TYPED: f32 = 0.8;
/// What the logit loses for a heading, whose sentences say more than it does, and for boilerplate.
const HEADING_PENALTY: f32 = 8.0;
const BOILERPLATE_PENALTY: f32 = 1.5;
/// What it loses with none of the query's words. Such a sentence is now and then the answer, and otherwise off the subject.
const NO_TERM_PENALTY: f32 = 1.0;

/// What a document has for a query.
pub struct Answers {
    /// For each sentence, from 0 to 1. The best one's is the chance that the query is about the document.
    pub relevance: Vec<f32>,
    /// Whether anything in the document bears on the query.
    pub is_matched: bool,
}

impl Answers {
    /// Each sentence's relevance against the best one's, to steer the summary by. Empty if the query did not match.
    pub fn steering(&self) -> Vec<f32> {
        let best = self.relevance.iter().fold(0.0, |best: f32, &relevance| best.max(relevance));
        self.relevance.iter().filter(|_| self.is_matched).map(|relevance| relevance / best).collect()
    }
}

#[inline(never)]
pub fn answers(analyzed: &AnalyzedDocument, query: &str) -> Answers {
    let ranker = Ranker::shipped();
    let features = Features::new(analyzed, query, &ranker.recall);
    let (hits, content) = (&features.hits, features.terms.content);
    if !features.has_any_term() {
        return Answers { relevance: vec![0.0; hits.len()], is_matched: false };
    }
    let mut verdicts = Vec::with_capacity(hits.len());
    for start in (0..hits.len()).step_by(BATCH) {
        ranker.judge(features.rows(&mut (start..hits.len().min(start + BATCH))), &mut verdicts);
    }
    for (at, (verdict, sentence)) in verdicts.iter_mut().zip(&analyzed.document.sentences).enumerate() {
        if layout::heading_level(analyzed, at).is_some() {
            verdict.rank -= HEADING_PENALTY;
        } else if sentence.role == Role::Boilerplate {
            verdict.rank -= BOILERPLATE_PENALTY;
        }
        if (hits[at].akin | hits[at].inherited) & content == 0 {
            verdict.rank -= NO_TERM_PENALTY;
        }
    }
    let best =
        verdicts.iter().fold(verdicts[0], |best, &verdict| if verdict.rank > best.rank { verdict } else { best });
    let least = if is_found_as_typed(&features) { FOUND_AS_TYPED } else { 0.0 };
    let chance = (1.0 / (1.0 + libm::expf(-best.is_about))).max(least);
    let mut relevance: Vec<f32> =
        verdicts.iter().map(|verdict| chance * libm::expf((verdict.rank - best.rank) / TEMPERATURE)).collect();
    layout::follow_lead_ins(analyzed, hits, content, &mut relevance);
    layout::lift_antecedents(&analyzed.document, &mut relevance);
    Answers { relevance, is_matched: chance >= MATCHED }
}

/// Whether one sentence has all the query's content words, or the document has both words of a query of two.
fn is_found_as_typed(features: &Features) -> bool {
    let (content, mut anywhere) = (features.terms.content, 0);
    features.hits.iter().any(|hits| {
        anywhere |= hits.same_stem;
        (if features.terms.stems.keys().len() <= 2 { anywhere } else { hits.same_stem | hits.inherited }) & content
            == content
    })
}
