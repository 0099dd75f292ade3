//! How far each sentence bears on a query.

use crate::model::analyzed::AnalyzedDocument;
use crate::text::{Interner, Role, Tokens, pair_key};

/// What a match in a heading is worth to the sentences under it, beside a match of their own.
const HEADING_SHARE: f32 = 0.5;

/// For each sentence, from 0 to 1, the rarity of the query's stems and pairs of stems that it or its heading has. Empty
/// if none has any.
#[inline(never)]
pub fn relevance(analyzed: &AnalyzedDocument, query: &str) -> Vec<f32> {
    let (asked, sentences) = (Tokens::of_text(query), &analyzed.document.sentences);
    let mut terms = Interner::with_capacity(8);
    for_each_term(&asked, 0, |key| _ = terms.intern(key));
    // Each match is a sentence and a term, once.
    let mut matches = Vec::new();
    let mut holders = vec![(0u32, usize::MAX); terms.keys().len()];
    for sentence in (0..sentences.len()).filter(|&sentence| sentences[sentence].role != Role::Boilerplate) {
        for_each_term(&analyzed.tokens, sentence, |key| {
            let Some(term) = terms.get(key).map(|term| term as usize) else { return };
            if holders[term].1 != sentence {
                holders[term] = (holders[term].0 + 1, sentence);
                matches.push((sentence, term));
            }
        });
    }
    let mut relevance = vec![0.0; sentences.len()];
    for (sentence, term) in matches {
        relevance[sentence] += libm::logf(1.0 + sentences.len() as f32 / holders[term].0 as f32);
    }
    let mut heading = 0.0;
    for (at, relevance) in relevance.iter_mut().enumerate() {
        heading = if analyzed.part_start(at) == at { 0.0 } else { heading };
        match sentences[at].role {
            Role::Heading => heading = std::mem::take(relevance),
            Role::Prose => *relevance += HEADING_SHARE * heading,
            Role::Fragment | Role::Doubtful | Role::Boilerplate => {}
        }
    }
    let most = relevance.iter().fold(0.0, |most: f32, &value| most.max(value));
    if most > 0.0 { relevance.iter().map(|value| value / most).collect() } else { Vec::new() }
}

/// Visits the keys of a sentence's content stems, and of each two in a row.
fn for_each_term(tokens: &Tokens, sentence: usize, mut visit: impl FnMut(u64)) {
    let mut previous = None;
    for &token in tokens.sentence(sentence) {
        let key = tokens.is_content(token).then(|| tokens.stems[tokens.stem(token) as usize]);
        if let Some(key) = key {
            visit(key);
            previous.inspect(|&previous| visit(pair_key(previous, key)));
        }
        previous = key;
    }
}
