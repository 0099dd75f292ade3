//! A summary's size as the ceilings count it: its sentences, and the stops, spaces and names between them.

use crate::Options;
use crate::text::{Document, count_words, is_unspaced, joint, utf16_len};

/// Few sentences that are worth choosing are shorter than this, in words and in UTF-16 units.
const SHORT_SENTENCE: [usize; 2] = [6, 24];

/// Words and UTF-16 units.
type Amount = [usize; 2];

/// The caller's ceilings, and how much of them the summary so far has used. The default has no ceilings.
#[derive(Clone, Default)]
pub struct Size {
    ceilings: Option<Amount>,
    used: Amount,
    /// In document order, since what stands between two sentences depends on both.
    taken: Vec<usize>,
}

impl Size {
    pub fn new(options: &Options) -> Self {
        let ceilings = [options.max_words, options.max_chars];
        let ceilings = (ceilings != [None; 2]).then(|| ceilings.map(|most| most.unwrap_or(usize::MAX)));
        Self { ceilings, ..Self::default() }
    }

    /// About the most sentences that the ceilings have room for. A larger count is not worth planning for.
    pub fn most_sentences(&self) -> usize {
        self.ceilings
            .map_or(usize::MAX, |[words, units]| (words / SHORT_SENTENCE[0]).min(units / SHORT_SENTENCE[1]) + 1)
    }

    /// Whether the summary has room for all of `sentences`, which come last first, as a chain of antecedents does.
    pub fn fits(&self, document: &Document, mut sentences: impl Iterator<Item = usize>) -> bool {
        self.ceilings.is_none_or(|most| {
            let [words, units] = self.grown(document, &mut sentences);
            words <= most[0] && units <= most[1]
        })
    }

    pub fn take(&mut self, document: &Document, sentence: usize) {
        if self.ceilings.is_some() {
            self.used = self.grown(document, &mut std::iter::once(sentence));
            self.taken.insert(self.taken.partition_point(|&other| other < sentence), sentence);
        }
    }

    #[inline(never)]
    fn grown(&self, document: &Document, sentences: &mut dyn Iterator<Item = usize>) -> Amount {
        let (mut used, mut later) = (self.used, None);
        for at in sentences {
            let place = self.taken.partition_point(|&other| other < at);
            let previous = place.checked_sub(1).map(|place| self.taken[place]);
            let next = self.taken.get(place).copied().into_iter().chain(later.replace(at)).min();
            let (text, before) = (document.sentence(at), joint_size(document, previous, at));
            let [after, replaced] =
                [Some(at), previous].map(|from| next.map_or([0; 2], |next| joint_size(document, from, next)));
            let own = [count_words(text), utf16_len(text)];
            used = [0, 1].map(|kind| used[kind] + own[kind] + before[kind] + after[kind] - replaced[kind]);
        }
        used
    }
}

/// What the [`joint`] adds. In scripts without spaces the words may be overestimated a little, and never the reverse.
#[inline(never)]
fn joint_size(document: &Document, previous: Option<usize>, at: usize) -> Amount {
    let [stop, space, name, colon] = joint(document, previous, at);
    let mut words = count_words(name) + usize::from(name.contains(is_unspaced));
    if let Some(last) = previous.and_then(|previous| document.sentence(previous).rsplit(' ').next()) {
        // A Latin word that comes to touch Chinese is counted by its characters too.
        let touched = |run: &str| run.chars().count().div_ceil(2).saturating_sub(count_words(run));
        if !stop.is_empty() && (stop != "." || last.contains(is_unspaced)) {
            words += 1 + touched(last);
        }
        if space.is_empty() {
            words += touched(last) + document.sentence(at).split(' ').next().map_or(0, touched);
        }
    }
    [words, utf16_len(stop) + space.len() + utf16_len(name) + colon.len()]
}
