//! From labelled sentences to smoothed, rounded tables.

use super::corpus::Corpus;
use super::{Labels, Settings};
use crate::model::hmm::{EmissionIndex, EmissionTable, Hmm, LANES, UNITS_PER_NAT};

/// Each topic's words are smoothed with the whole corpus's, as if it had this share of an average topic's text more.
const WORD_SMOOTHING: f64 = 0.08;
/// What follows a word in a topic is smoothed with this many of its followers in the whole corpus.
const PAIR_SMOOTHING: f64 = 10.0;
const TRANSITION_SMOOTHING: f64 = 0.5;
/// Rows that make more than this share of the text are rounded finely, since their errors would add up.
const COMMON_SHARE: f64 = 0.002;

pub struct Counts {
    /// For each topic, how many tokens added each row.
    rows: Vec<Vec<f64>>,
    /// How often each topic came after each topic, at the start, and anywhere.
    transitions: Vec<Vec<f64>>,
}

impl Counts {
    pub fn new(corpus: &Corpus, labels: &Labels, topics: usize) -> Self {
        let mut rows = vec![vec![0.0; corpus.index.row_count()]; topics];
        let mut transitions = vec![vec![0.0; topics]; topics + 2];
        for (document, labels) in corpus.documents.iter().zip(labels) {
            let mut before = topics;
            for (sentence, topic) in document.sentences().zip(labels.iter().map(|&topic| usize::from(topic))) {
                let counts = &mut rows[topic];
                counts[EmissionIndex::BOUNDARY as usize] += 1.0;
                sentence.iter().for_each(|&row| counts[row as usize] += 1.0);
                transitions[before][topic] += 1.0;
                transitions[topics + 1][topic] += 1.0;
                before = topic;
            }
        }
        Self { rows, transitions }
    }

    pub fn model(&self, corpus: &Corpus, settings: &Settings) -> Hmm {
        let topics = self.rows.len();
        let width = topics.next_multiple_of(LANES);
        let everywhere = |row: usize| self.rows.iter().map(|counts| counts[row]).sum::<f64>();
        // The half keeps every row possible, even in a corpus that never uses it.
        let totals: Vec<f64> = (0..corpus.index.row_count()).map(|row| everywhere(row) + 0.5).collect();
        let logs: Vec<_> = self.rows.iter().map(|counts| log_rows(corpus, counts, &totals, topics)).collect();
        let common = totals.iter().sum::<f64>() * COMMON_SHARE;
        let mut table = EmissionTable { bases: Vec::new(), offsets: Vec::new() };
        for (row, &count) in totals.iter().enumerate() {
            let step = if count > common { 1.0 } else { (settings.coarseness * UNITS_PER_NAT).round().max(1.0) };
            push_row(&mut table, logs.iter().map(|logs| logs[row] as f32 * UNITS_PER_NAT).collect(), step);
            table.offsets.resize((row + 1) * width, 0);
        }
        Hmm {
            topic_words: vec![Vec::new(); topics],
            importance: vec![1.0; topics],
            index: corpus.index.clone(),
            table,
            transitions: self.transitions.iter().flat_map(|counts| costs(counts, width)).collect(),
            ..Hmm::default()
        }
    }
}

/// What each row adds to a sentence's log-probability in the topic that has these `counts`.
fn log_rows(corpus: &Corpus, counts: &[f64], totals: &[f64], topics: usize) -> Vec<f64> {
    let words = corpus.index.first_pair_row();
    let pairs =
        || (words..).zip(&corpus.pair_words).map(|(row, &[first, second])| (row, first as usize, second as usize));
    // A word's own row counts only the times it was backed off to, which is what a back-off distribution should model.
    let smoothed = |word: usize| counts[word] + totals[word] * WORD_SMOOTHING / topics as f64;
    let total: f64 = (0..words).map(smoothed).sum();
    let unigram: Vec<f64> = (0..words).map(|word| smoothed(word) / total).collect();

    let occurrences = |counts: &[f64]| {
        let mut occurrences = counts[..words].to_vec();
        pairs().for_each(|(row, _, second)| occurrences[second] += counts[row]);
        occurrences
    };
    let (here, anywhere) = (occurrences(counts), occurrences(totals));
    let bigram = |row: usize, first: usize| {
        (counts[row] + PAIR_SMOOTHING * totals[row] / (anywhere[first] + 1.0)) / (here[first] + PAIR_SMOOTHING)
    };
    // What the known pairs leave of each word's followers, by the bigram and by the unigram model.
    let mut left = vec![[1.0f64; 2]; words];
    for (row, first, second) in pairs() {
        left[first] = [left[first][0] - bigram(row, first), left[first][1] - unigram[second]];
    }
    let back_off: Vec<f64> = left.iter().map(|left| libm::log(left[0].max(1e-4) / left[1].max(1e-4))).collect();

    let word_rows = (0..words).map(|word| libm::log(unigram[word]) + back_off[word]);
    let pair_rows =
        pairs().map(|(row, first, second)| libm::log(bigram(row, first)) - back_off[first] + back_off[second]);
    word_rows.chain(pair_rows).collect()
}

/// Stores values as offsets from their median, in multiples of `step`.
fn push_row(table: &mut EmissionTable, values: Vec<f32>, step: f32) {
    let mut sorted = values.clone();
    sorted.sort_by(f32::total_cmp);
    let base = (sorted[sorted.len() / 2] / EmissionTable::BASE_STEP as f32).round() as i8;
    let centre = (i32::from(base) * EmissionTable::BASE_STEP) as f32;
    table.bases.push(base as u8);
    table.offsets.extend(values.iter().map(|value| (((value - centre) / step).round() * step) as i8 as u8));
}

/// Negated log-probabilities, padded to `width`.
fn costs(counts: &[f64], width: usize) -> impl Iterator<Item = u8> {
    let total: f64 = counts.iter().map(|count| count + TRANSITION_SMOOTHING).sum();
    let cost =
        move |count: &f64| (libm::log(total / (count + TRANSITION_SMOOTHING)) * f64::from(UNITS_PER_NAT)).round() as u8;
    counts.iter().map(cost).chain(std::iter::repeat(0)).take(width)
}
