//! Which sentences may come next. Rules only remove candidates, or send one back to the sentence it depends on; the
//! scorer ranks the rest.

use super::repeats::Repeats;
use super::size::Size;
use crate::Options;
use crate::model::analyzed::AnalyzedDocument;
use crate::text::{Document, Role, Sentence};

/// The longest run of sentences, each leaning on an earlier one, that is taken for the sake of its last.
const LONGEST_CHAIN: usize = 3;

/// What a sentence may be forgiven. A level is used only when the one before has run out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Leniency {
    Strict,
    /// It leans on a sentence that is not in the summary.
    Unanchored,
    /// It says nearly what the summary already does.
    Similar,
}

/// Which of a document's sentences may stand in a summary: its content, or failing that the next best thing.
fn eligible(document: &Document) -> Vec<bool> {
    let tier = |sentence: &Sentence| match sentence.role {
        Role::Prose => 0,
        // A word or two, such as "Thanks!", tell a reader nothing.
        Role::Fragment | Role::Doubtful => u8::from(sentence.words < 3),
        Role::Heading => 2,
        Role::Boilerplate => 3,
    };
    let best = document.sentences.iter().map(tier).min();
    document.sentences.iter().map(|sentence| Some(tier(sentence)) == best).collect()
}

/// The limits on one summary, and how much of them it has used.
#[derive(Clone)]
pub struct Rules<'a> {
    analyzed: &'a AnalyzedDocument,
    /// `None` under the paper's rules.
    repeats: Option<Repeats<'a>>,
    leniency: Leniency,
    eligible: Vec<bool>,
    /// Which sentences answer the query well; empty without one.
    answers: Vec<bool>,
    taken: Vec<bool>,
    count: usize,
    words: usize,
    size: Size,
    exact_count: Option<usize>,
    least_words: Option<usize>,
}

impl<'a> Rules<'a> {
    /// The rules that users get.
    pub fn new(analyzed: &'a AnalyzedDocument, options: &Options) -> Self {
        Self {
            repeats: Some(Repeats::new(analyzed)),
            leniency: Leniency::Strict,
            eligible: eligible(&analyzed.document),
            exact_count: options.sentences,
            size: Size::new(options),
            ..Self::bare(analyzed)
        }
    }

    /// The paper's rules: no sentence twice, and nothing else.
    pub fn bare(analyzed: &'a AnalyzedDocument) -> Self {
        let sentences = analyzed.document.sentences.len();
        Self {
            analyzed,
            repeats: None,
            leniency: Leniency::Similar,
            eligible: vec![true; sentences],
            answers: Vec::new(),
            taken: vec![false; sentences],
            count: 0,
            words: 0,
            size: Size::default(),
            exact_count: None,
            least_words: None,
        }
    }

    /// Ignores End, and stops once the summary has at least this many words. Zero sets no such target.
    #[cfg(feature = "train")]
    pub fn until_words(self, words: usize) -> Self {
        Self { least_words: (words > 0).then_some(words), ..self }
    }

    /// Lets in what answers a query, where the rules for reading well would keep it out: a sentence without the one
    /// that it leans on, or a table row when no other sentence does clearly better.
    pub fn admit_answers(&mut self, relevance: &[f32]) {
        self.answers = relevance.iter().map(|&relevance| relevance > 0.3).collect();
        let offered = relevance.iter().zip(&self.eligible).filter(|(_, eligible)| **eligible);
        let least = offered.fold(0.5, |least: f32, (relevance, _)| least.max(0.8 * relevance));
        self.eligible.iter_mut().zip(relevance).for_each(|(eligible, &relevance)| *eligible |= relevance > least);
    }

    /// Which sentences could be part of some summary.
    pub fn eligible(&self) -> &[bool] {
        &self.eligible
    }

    /// The caller's number of sentences, as far as the ceilings have room for them.
    pub fn exact_count(&self) -> Option<usize> {
        self.exact_count.map(|count| count.min(self.size.most_sentences()))
    }

    /// Whether these are the paper's rules.
    pub fn is_bare(&self) -> bool {
        self.repeats.is_none()
    }

    pub fn wants_more(&self) -> bool {
        self.exact_count != Some(self.count) && self.least_words.is_none_or(|least| self.words < least)
    }

    pub fn may_end(&self) -> bool {
        self.count > 0 && self.exact_count.is_none() && self.least_words.is_none()
    }

    /// Forgives more, if the summary needs another sentence. Room left under a ceiling is no such need.
    pub(super) fn relax(&mut self) -> bool {
        let is_full = || (0..self.taken.len()).any(|at| self.is_fresh(at) && !self.fits(std::iter::once(at)));
        if self.leniency == Leniency::Similar || self.count > 0 && (self.may_end() || is_full()) {
            return false;
        }
        self.leniency = if self.leniency == Leniency::Strict { Leniency::Unanchored } else { Leniency::Similar };
        true
    }

    /// Whether the sentence may be taken, after any that it leans on.
    pub fn is_open(&self, sentence: usize) -> bool {
        self.has_room_for(self.chain(sentence))
    }

    fn has_room_for(&self, mut chain: impl Iterator<Item = usize> + Clone) -> bool {
        let room = self.exact_count.map_or(LONGEST_CHAIN, |count| (count - self.count).min(LONGEST_CHAIN));
        chain.clone().count() <= room && self.fits(chain.clone()) && chain.all(|link| self.is_fresh(link))
    }

    /// What has to be taken for the sake of this sentence: itself, and then back to the one to take first.
    pub(super) fn chain(&self, sentence: usize) -> impl Iterator<Item = usize> + Clone {
        // An answer's antecedent is relevant too, and competes by itself.
        let stands_alone = self.leniency > Leniency::Strict || self.answers.get(sentence) == Some(&true);
        self.links(sentence).take(if stands_alone { 1 } else { LONGEST_CHAIN + 1 })
    }

    /// The sentence, the one that it leans on, and so on, up to one that is already taken.
    fn links(&self, sentence: usize) -> impl Iterator<Item = usize> + Clone {
        std::iter::successors(Some(sentence), |&at| {
            let anchor = at.checked_sub(self.analyzed.document.sentences[at].antecedent_distance.into())?;
            (anchor < at && !self.taken[anchor]).then_some(anchor)
        })
    }

    fn is_fresh(&self, sentence: usize) -> bool {
        let is_repeat = |repeats: &Repeats| {
            repeats.is_identical(sentence) || self.leniency < Leniency::Similar && repeats.is_similar(sentence)
        };
        self.eligible[sentence]
            && !self.taken[sentence]
            && !(self.count > 0 && self.repeats.as_ref().is_some_and(is_repeat))
    }

    fn fits(&self, sentences: impl Iterator<Item = usize>) -> bool {
        self.size.fits(&self.analyzed.document, sentences)
    }

    pub fn take(&mut self, sentence: usize) {
        self.taken[sentence] = true;
        self.count += 1;
        self.words += self.analyzed.document.sentences[sentence].words as usize;
        self.size.take(&self.analyzed.document, sentence);
        if let Some(repeats) = &mut self.repeats {
            repeats.remember(sentence);
        }
    }
}
