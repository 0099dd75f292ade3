//! Data augmentation: a training document in one of the many forms that users bring, so that the model depends on no
//! accident of a corpus.

use fastrand::Rng;

use super::dataset::Dataset;
use super::sample::Sample;
use crate::text::{self, Document, Format, Role, Sentence};

impl Dataset {
    /// An entry in one of the forms it might have come in.
    pub fn augment(&self, index: usize, rng: &mut Rng) -> Sample<'_> {
        let entry = &self.entries[index];
        let mut chance = |chance: f32| rng.f32() < chance;
        let (stray, titled, thinned) = (chance(0.04), chance(0.55), chance(0.3));
        // Most corpora have had the abstract cut out, but what users paste still has it, at the top or at the end.
        let has_room = self.is_general()
            && entry.teaches_length
            && entry.words > 12 * entry.summary.tokens
            && entry.summary.tokens > 55;
        let (abstracted, concluded) = (has_room && chance(0.1), has_room && chance(0.02));
        let (run_together, cut_short) =
            (entry.document.turns.is_empty() && chance(0.15), self.is_general() && chance(0.03));
        let lower_case = self.is_general() && chance(0.03);

        let mut document = Document::default();
        if stray && self.is_general() {
            document = stray_paragraph(&self.entries[rng.usize(..self.entries.len())].document, rng);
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
        document.title = entry.title.clone().filter(|_| titled).or_else(|| entry.document.title.clone());
        entry.sample(document)
    }
}

/// Paragraph breaks are often lost or made up on the way, so the model must not depend on them.
pub fn vary_paragraphs(sentences: &mut [Sentence], rng: &mut Rng) {
    let one_each = sentences.iter().filter(|sentence| sentence.opens_paragraph).count() * 10 > sentences.len() * 8;
    if rng.f32() < if one_each { 0.6 } else { 0.2 } {
        let share = rng.f32() * 1.4 - 0.2;
        for at in 1..sentences.len() {
            let by_heading = sentences[at - 1..=at].iter().any(|sentence| sentence.role == Role::Heading);
            sentences[at].opens_paragraph = by_heading || rng.f32() < share;
        }
    }
}

/// A few sentences of `other` as a paragraph, like a notice or a teaser that stands above an article and has nothing to
/// do with it. They have no place in the input.
pub fn stray_paragraph(other: &Document, rng: &mut Rng) -> Document {
    let start = rng.usize(..other.sentences.len().max(1));
    let taken = other.sentences.iter().skip(start).take(rng.usize(1..=3)).enumerate();
    let alone = |(at, sentence): (usize, &Sentence)| Sentence {
        opens_paragraph: at == 0,
        source: 0..0,
        turn: None,
        ..sentence.clone()
    };
    Document { text: other.text.clone(), sentences: taken.map(alone).collect(), ..Document::default() }
}
