//! How often a summary that is asked a question has its answer, beside BM25.

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::data::questions::{self, Questioned};
use crate::nn::ranking::Ranking;
use crate::text::{self, Document, Format, Tokens};
use crate::train::progress::Progress;
use crate::{Model, Options, Summarizer};

/// The summaries' lengths, in sentences.
const LENGTHS: [usize; 2] = [1, 3];

/// Counts of questions.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    /// All that were asked.
    pub questions: usize,
    /// Those whose answer is in the summary of one sentence, and of three.
    pub found: [usize; 2],
    /// The same for the sentences that BM25 ranks first.
    pub found_by_bm25: [usize; 2],
    /// Those that matched their own document, and those that matched another of the same source.
    pub matched: [usize; 2],
}

impl Tally {
    fn add(&mut self, other: &Tally) {
        self.questions += other.questions;
        for at in 0..2 {
            self.found[at] += other.found[at];
            self.found_by_bm25[at] += other.found_by_bm25[at];
            self.matched[at] += other.matched[at];
        }
    }
}

/// A tally for each source, and then one for all.
pub fn evaluate(model: &Model, rows: &[Questioned]) -> Vec<(String, Tally)> {
    let progress = Progress::new("Answering", rows.len());
    let tally = |index| {
        progress.advance(1);
        of_document(model, rows, index)
    };
    let (mut sources, mut all) = (BTreeMap::<String, Tally>::new(), Tally::default());
    for (row, tally) in rows.iter().zip((0..rows.len()).into_par_iter().map(tally).collect::<Vec<_>>()) {
        sources.entry(row.source.clone()).or_default().add(&tally);
        all.add(&tally);
    }
    sources.into_iter().chain([("all".into(), all)]).collect()
}

fn of_document(model: &Model, rows: &[Questioned], index: usize) -> Tally {
    let (text, mut tally) = (&rows[index].text, Tally::default());
    let bm25 = Bm25::new(text::read(text, Format::Text).unwrap_or_default());
    for (number, question) in rows[index].questions.iter().enumerate() {
        let ask = |text: &str, count| {
            let options = Options { query: Some(question.query.clone()), sentences: Some(count), ..Options::default() };
            Summarizer::with_model(model, options).summarize(text).unwrap_or_default()
        };
        let (middle, summaries) = (question.middle(text), LENGTHS.map(|count| ask(text, count)));
        let has_answer = |start: usize, end: usize| (start..=end).contains(&middle);
        let mut ranking = bm25.ranking(&question.query);
        let place = std::iter::from_fn(|| ranking.pop()).position(|at| {
            has_answer(bm25.document.sentences[at].source.start, bm25.document.sentences[at].source.end)
        });
        let elsewhere = ask(&rows[questions::another(rows, index, number)].text, 1);
        tally.add(&Tally {
            questions: 1,
            found: summaries.each_ref().map(|it| it.sentences.iter().any(|it| has_answer(it.start, it.end)).into()),
            found_by_bm25: LENGTHS.map(|count| place.is_some_and(|place| place < count).into()),
            matched: [&summaries[0], &elsewhere].map(|summary| (summary.matched == Some(true)).into()),
        });
    }
    tally
}

/// BM25 over a document's sentences. A word's first five letters are its term, which is a fair stem in most languages.
struct Bm25 {
    document: Document,
    terms: Vec<Vec<String>>,
}

impl Bm25 {
    const SATURATION: f32 = 0.9;
    const LENGTH_WEIGHT: f32 = 0.4;

    fn new(document: Document) -> Self {
        let tokens = Tokens::new(&document);
        Self { terms: (0..tokens.sentence_count()).map(|at| Self::terms(&tokens, at)).collect(), document }
    }

    fn terms(tokens: &Tokens, sentence: usize) -> Vec<String> {
        let spellings = tokens.sentence(sentence).iter().map(|token| tokens.spelling(token.word as usize));
        spellings.map(|spelling| String::from_utf8_lossy(spelling).chars().take(5).collect()).collect()
    }

    fn ranking(&self, query: &str) -> Ranking {
        let count = self.terms.len() as f32;
        let usual = self.terms.iter().map(Vec::len).sum::<usize>() as f32 / count;
        let (mut asked, mut scores) = (Self::terms(&Tokens::of_text(query), 0), vec![0.0; self.terms.len()]);
        asked.sort();
        asked.dedup();
        for term in &asked {
            let holders = self.terms.iter().filter(|terms| terms.contains(term)).count() as f32;
            let rarity = ((count - holders + 0.5) / (holders + 0.5)).ln_1p();
            for (score, terms) in scores.iter_mut().zip(&self.terms) {
                let times = terms.iter().filter(|&other| other == term).count() as f32;
                let length = 1.0 + Self::LENGTH_WEIGHT * (terms.len() as f32 / usual - 1.0);
                *score += rarity * times / (times + Self::SATURATION * length);
            }
        }
        scores.into_iter().enumerate().collect()
    }
}
