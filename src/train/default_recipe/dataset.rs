//! The training documents, cut into sentences once, and drawn at random in the many forms that users bring.

use fastrand::Rng;
use rayon::prelude::*;

use super::sample::{HumanSummary, Sample};
use crate::data::Example;
use crate::text;
use crate::text::{Document, Format, Role, Sentence};

/// A genre is drawn in proportion to its number of documents to this power, so that small genres are seen more often.
const GENRE_POWER: f32 = 0.77;

pub struct Entry {
    pub document: Document,
    title: Document,
    abstract_: Document,
    pub summary: HumanSummary,
    pub words: usize,
}

pub struct Dataset {
    pub entries: Vec<Entry>,
    /// For each genre, its entries' indices.
    pub genres: Vec<Vec<usize>>,
}

impl Dataset {
    pub fn new(examples: &[Example]) -> Self {
        let read = |text: &str| text::read(text, Format::Text).unwrap_or_default();
        let entry = |example: &Example| {
            let (document, mut title) = (read(&example.text), read(&example.title));
            title.sentences.iter_mut().for_each(|sentence| sentence.role = Role::Heading);
            let words = document.sentences.iter().map(|sentence| sentence.words as usize).sum();
            let (abstract_, summary) = (read(&example.summary), HumanSummary::new(&example.summary));
            Entry { document, title, abstract_, summary, words }
        };
        let mut genres = vec![Vec::new(); examples.iter().map(|example| example.genre + 1).max().unwrap_or(0)];
        examples.iter().enumerate().for_each(|(index, example)| genres[example.genre].push(index));
        genres.retain(|genre| !genre.is_empty());
        Self { entries: examples.par_iter().map(entry).collect(), genres }
    }

    /// Whether the model is for documents of every kind, not just for more of these.
    pub fn is_general(&self) -> bool {
        self.genres.len() > 1
    }

    /// An endless run of entries' indices, in which each genre goes through all its documents before it repeats one.
    pub fn order(&self, seed: u64) -> impl Iterator<Item = usize> {
        let mut rng = Rng::with_seed(seed);
        let weights: Vec<f32> = self.genres.iter().map(|genre| (genre.len() as f32).powf(GENRE_POWER)).collect();
        let mut decks = vec![Vec::new(); weights.len()];
        let mut dealt: Vec<f32> = weights.iter().map(|weight| 0.5 / weight).collect();
        std::iter::from_fn(move || {
            let genre = (0..dealt.len()).min_by(|&a, &b| dealt[a].total_cmp(&dealt[b]))?;
            dealt[genre] += 1.0 / weights[genre];
            if decks[genre].is_empty() {
                decks[genre] = self.genres[genre].clone();
                rng.shuffle(&mut decks[genre]);
            }
            decks[genre].pop()
        })
    }

    /// An entry just as it was given.
    pub fn plain(&self, index: usize) -> Sample<'_> {
        Sample { document: self.entries[index].document.clone(), summary: &self.entries[index].summary }
    }

    /// An entry in one of the forms it might have come in.
    pub fn augment(&self, index: usize, rng: &mut Rng) -> Sample<'_> {
        let entry = &self.entries[index];
        let mut chance = |chance: f32| rng.f32() < chance;
        let (stray, titled, thinned) = (chance(0.04), chance(0.4), chance(0.3));
        // Most corpora have had the abstract cut out, but what users paste still has it, at the top or at the end.
        let has_room = self.is_general() && entry.words > 12 * entry.summary.tokens && entry.summary.tokens > 55;
        let (abstracted, concluded) = (has_room && chance(0.1), has_room && chance(0.02));
        let (run_together, cut_short) = (chance(0.15), self.is_general() && chance(0.03));
        let lower_case = self.is_general() && chance(0.03);

        let mut document = Document::default();
        if stray && self.is_general() {
            // Whatever stands above an article, such as a notice or a teaser for another, has nothing to do with it.
            let other = &self.entries[rng.usize(..self.entries.len())].document;
            let start = rng.usize(..other.sentences.len().max(1));
            let mut taken = other.sentences.iter().skip(start).take(rng.usize(1..=3)).cloned().collect::<Vec<_>>();
            taken.iter_mut().enumerate().for_each(|(at, sentence)| sentence.opens_paragraph = at == 0);
            document.append(&Document { sentences: taken, ..other.clone() });
        }
        if titled {
            document.append(&entry.title);
        }
        if abstracted {
            document.append(&entry.abstract_);
        }
        let body = document.sentences.len();
        document.append(&entry.document);
        if thinned {
            let mut at = 0..;
            document.sentences.retain(|_| at.next() <= Some(body) || rng.f32() > 0.15);
        }
        if concluded && !abstracted {
            document.append(&entry.abstract_);
        }
        if cut_short {
            // The corpora have no texts of just a few lines, but users do.
            document.sentences.truncate(body + rng.usize(2..8));
        }
        if lower_case {
            document.text.make_ascii_lowercase();
        }
        if run_together {
            // With its line breaks lost, a text has no headings or lists to tell its genre by.
            let sentences: Vec<_> = (0..document.sentences.len()).map(|at| document.sentence(at)).collect();
            document = text::read(&sentences.join(" "), Format::Text).unwrap_or_default();
        } else {
            vary_paragraphs(&mut document.sentences, rng);
        }
        Sample { document, summary: &entry.summary }
    }
}

/// Paragraph breaks are often lost or made up on the way, so the model must not depend on them.
fn vary_paragraphs(sentences: &mut [Sentence], rng: &mut Rng) {
    let one_each = sentences.iter().filter(|sentence| sentence.opens_paragraph).count() * 10 > sentences.len() * 8;
    if rng.f32() < if one_each { 0.6 } else { 0.2 } {
        let share = rng.f32() * 1.4 - 0.2;
        for at in 1..sentences.len() {
            let by_heading = sentences[at - 1..=at].iter().any(|sentence| sentence.role == Role::Heading);
            sentences[at].opens_paragraph = by_heading || rng.f32() < share;
        }
    }
}
