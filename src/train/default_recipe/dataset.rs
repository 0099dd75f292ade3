//! The training documents that have summaries: cut into sentences once, and drawn at random.

use fastrand::Rng;
use rayon::prelude::*;

use super::sample::{HumanSummary, Sample};
use crate::data::Example;
use crate::text::{self, Document, Format, count_words};

/// A genre is drawn in proportion to its number of documents to this power, so that small genres are seen more often.
const GENRE_POWER: f32 = 0.77;
/// Among several genres, one whose median summary has fewer words than this has teasers or one-liners. They teach what the
/// point is but not how long a summary should be, so the genre is drawn half as often.
const FEWEST_FULL_SUMMARY_WORDS: usize = 40;

pub struct Entry {
    pub document: Document,
    pub title: Option<String>,
    /// The summary as sentences, to put back on top of the document.
    pub abstract_: Document,
    pub summary: HumanSummary,
    pub words: usize,
    /// Its genre's summaries are as long as a reader wants.
    pub teaches_length: bool,
}

pub struct Dataset {
    pub entries: Vec<Entry>,
    /// For each genre, its entries' indices.
    pub genres: Vec<Vec<usize>>,
}

impl Entry {
    /// Its summary, as that of `document`.
    pub fn sample(&self, document: Document) -> Sample<'_> {
        Sample { document, summary: &self.summary, teaches_length: self.teaches_length }
    }
}

impl Dataset {
    /// Of those of `examples` that have a summary.
    pub fn new(examples: &[Example]) -> Self {
        let examples: Vec<_> = examples.iter().filter(|example| !example.summary.is_empty()).collect();
        let entry = |example: &&Example| {
            let document = example.document();
            Entry {
                title: Some(example.title.clone()).filter(|title| !title.is_empty()),
                abstract_: text::read(&example.summary, Format::Text).unwrap_or_default(),
                summary: HumanSummary::new(&example.summary),
                words: document.sentences.iter().map(|sentence| sentence.words as usize).sum(),
                teaches_length: true,
                document,
            }
        };
        let mut genres = vec![Vec::new(); examples.iter().map(|example| example.genre + 1).max().unwrap_or(0)];
        examples.iter().enumerate().for_each(|(index, example)| genres[example.genre].push(index));
        genres.retain(|genre| !genre.is_empty());
        let mut entries: Vec<_> = examples.par_iter().map(entry).collect();
        let has_full_summaries = |genre: &&Vec<usize>| {
            let is_full = |&&index: &&usize| count_words(&examples[index].summary) >= FEWEST_FULL_SUMMARY_WORDS;
            genre.iter().filter(is_full).count() * 2 >= genre.len()
        };
        if genres.iter().any(|genre| has_full_summaries(&genre)) {
            let brief = genres.iter().filter(|genre| !has_full_summaries(genre));
            brief.flatten().for_each(|&index| entries[index].teaches_length = false);
        }
        Self { entries, genres }
    }

    /// Whether the model is for documents of every kind, not just for more of these.
    pub fn is_general(&self) -> bool {
        self.genres.len() > 1
    }

    /// An endless run of entries' indices, in which each genre goes through all its documents before it repeats one.
    pub fn order(&self, seed: u64) -> impl Iterator<Item = usize> {
        self.order_among(self.genres.iter().collect(), GENRE_POWER, seed)
    }

    /// The same over the genres that do teach length, or over those that do not, with `power` in place of
    /// [`GENRE_POWER`]. It is empty if there are none.
    pub fn order_of(&self, teaches_length: bool, power: f32, seed: u64) -> impl Iterator<Item = usize> {
        let genres = self.genres.iter().filter(|genre| self.entries[genre[0]].teaches_length == teaches_length);
        self.order_among(genres.collect(), power, seed)
    }

    fn order_among(&self, genres: Vec<&Vec<usize>>, power: f32, seed: u64) -> impl Iterator<Item = usize> {
        let mut rng = Rng::with_seed(seed);
        let weight = |genre: &Vec<usize>| {
            (genre.len() as f32).powf(power) * if self.entries[genre[0]].teaches_length { 1.0 } else { 0.5 }
        };
        let weights: Vec<f32> = genres.iter().copied().map(weight).collect();
        let mut decks = vec![Vec::new(); weights.len()];
        let mut dealt: Vec<f32> = weights.iter().map(|weight| 0.5 / weight).collect();
        std::iter::from_fn(move || {
            let genre = (0..dealt.len()).min_by(|&a, &b| dealt[a].total_cmp(&dealt[b]))?;
            dealt[genre] += 1.0 / weights[genre];
            if decks[genre].is_empty() {
                decks[genre] = genres[genre].clone();
                rng.shuffle(&mut decks[genre]);
            }
            decks[genre].pop()
        })
    }

    /// An entry just as it was given.
    pub fn plain(&self, index: usize) -> Sample<'_> {
        self.entries[index].sample(self.entries[index].document.clone())
    }
}
