//! What a person's summary is expected to say, and how much of that a set of sentences would cover.
//!
//! A *unit* is an n-gram: a stem or a pair of stems. Arrays of two hold a figure for stems and one for pairs.

use std::ops::Range;

/// The two n-grams that one token could match in the human summary: its stem, and the pair that it starts.
#[derive(Debug, Clone, Copy)]
pub struct NgramMatch {
    pub units: [u32; 2],
    /// The chance that each matches, while the summary so far is empty.
    pub chances: [f32; 2],
}

/// What is known of one sentence.
#[derive(Debug, Clone, Default)]
pub struct SentenceStats {
    /// Empty unless the sentence was shortlisted.
    pub ngram_matches: Range<u32>,
    pub tokens: f32,
    /// Its worth, in standard deviations from the document's mean.
    pub rank: f32,
    /// How many sentences of its document's body come before it.
    pub place: u32,
    /// The share of its document's tokens that come before it.
    pub position: f32,
    pub judgment: Judgment,
    /// How much of the title it repeats, from 0 to 3.
    pub title_match: f32,
}

/// The chances that a sentence is each of these things to a reader. All are zero if the model has no judge.
#[derive(Debug, Clone, Copy, Default)]
pub struct Judgment {
    /// It alone tells what the piece is about.
    pub point: f32,
    /// The same as a share of the document's total, which is 1.
    pub point_share: f32,
    /// It tells something that a good summary would, be that the point, an outcome or a further fact.
    pub key: f32,
    /// It is the answer, decision or next step of a thread or meeting.
    pub outcome: f32,
    /// It is puzzling without the sentences just before it.
    pub leans: f32,
    /// It leans, and tells nothing key.
    pub stray: f32,
    /// It has no content: a greeting, a caption, empty talk.
    pub junk: f32,
}

impl Judgment {
    /// A rough measure of its use to a reader, for drawing up shortlists. The chooser learns the real weights.
    pub fn promise(&self) -> f32 {
        4.0 * self.point + 3.0 * self.key + 4.0 * self.outcome - 2.0 * (self.stray + self.junk)
    }
}

#[derive(Debug, Clone)]
pub struct Prediction {
    /// The human summary's length in tokens.
    pub length: f32,
    /// The most tokens that a summary of a document this short could sensibly have.
    pub longest: f32,
    /// The tokens of the document's body.
    pub tokens: f32,
    /// The chance that the document is of the everyday kinds, such as posts, guides and threads, whose readers want the
    /// point. The other kinds, such as news, laws and papers, have a settled form of summary, which word overlap measures.
    pub everyday: f32,
    /// See [`Importance::is_general`](super::importance::Importance::is_general).
    pub is_general: bool,
    pub sentences: Vec<SentenceStats>,
    pub ngram_matches: Vec<NgramMatch>,
    /// For each unit, the chance that the human summary uses it once more, given that it has so far.
    pub repeats: Vec<f32>,
    pub keys: Vec<u64>,
}

/// How much of a [`Prediction`] the summary so far has used up.
#[derive(Debug, Clone)]
pub struct Coverage {
    /// For each unit, the share of its chance that is left.
    left: Vec<f32>,
    pub matches: [f32; 2],
    pub tokens: f32,
}

impl Prediction {
    pub fn blank(sentences: usize) -> Self {
        let sentences = vec![SentenceStats::default(); sentences];
        Self {
            length: 1.0,
            longest: f32::MAX,
            tokens: 0.0,
            everyday: 0.0,
            is_general: false,
            sentences,
            ngram_matches: Vec::new(),
            repeats: Vec::new(),
            keys: Vec::new(),
        }
    }

    pub fn ngram_matches(&self, sentence: usize) -> &[NgramMatch] {
        let range = &self.sentences[sentence].ngram_matches;
        &self.ngram_matches[range.start as usize..range.end as usize]
    }

    /// The equal parts of a very long document, over which its summary is spread. A paper or a report is one part.
    pub fn stretches(&self) -> usize {
        const STRETCH_TOKENS: f32 = 8000.0;
        const MOST_STRETCHES: usize = 32;
        if self.is_general { ((self.tokens / STRETCH_TOKENS) as usize).clamp(1, MOST_STRETCHES) } else { 1 }
    }

    pub fn uncovered(&self) -> Coverage {
        Coverage { left: vec![1.0; self.repeats.len()], matches: [0.0; 2], tokens: 0.0 }
    }

    /// The matches with the human summary that a sentence is expected to add.
    pub fn matches(&self, coverage: &Coverage, sentence: usize) -> [f32; 2] {
        self.ngram_matches(sentence).iter().fold([0.0; 2], |sums, ngram_match| {
            [0, 1].map(|order| {
                sums[order] + ngram_match.chances[order] * coverage.left[ngram_match.units[order] as usize]
            })
        })
    }

    pub fn cover(&self, coverage: &mut Coverage, sentence: usize) {
        let matches = self.matches(coverage, sentence);
        coverage.matches = [0, 1].map(|order| coverage.matches[order] + matches[order]);
        coverage.tokens += self.sentences[sentence].tokens;
        for &unit in self.ngram_matches(sentence).iter().flat_map(|ngram_match| &ngram_match.units) {
            let left = &mut coverage.left[unit as usize];
            // Subnormal numbers are slow.
            *left = if *left > 1e-6 { *left * self.repeats[unit as usize] } else { 0.0 };
        }
    }

    /// The expected F1 of the summary so far.
    pub fn f1(&self, coverage: &Coverage) -> [f32; 2] {
        coverage.matches.map(|matches| 2.0 * matches / (coverage.tokens + self.length))
    }
}
