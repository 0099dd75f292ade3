//! Finds every run of terms that could be a phrase, and counts how the document uses it.

use std::ops::Range;

use super::terms::{Language, Part, Term, terms};
use crate::model::analyzed::AnalyzedDocument;
use crate::model::prediction::{NgramMatch, Prediction};
use crate::text::{Interner, Role, pair_key};

/// In halves of a word, since two characters of a script without spaces count as one.
const LONGEST_PHRASE: usize = 8;
/// A longer document is sampled evenly: the phrases that matter in it are frequent enough to be found so.
const MOST_TOKENS: usize = 60_000;

/// One phrase, in all of its spellings.
#[derive(Clone, Default)]
pub struct Phrase {
    /// The bytes and the tokens of the occurrence that is shown, within the document.
    pub text: Range<usize>,
    pub tokens: Range<usize>,
    /// That occurrence has capitals that may only be due to its place.
    is_provisional: bool,
    pub words: usize,
    pub count: f32,
    /// The count of the commonest longer phrase that holds it.
    pub longer_count: f32,
    /// The count of its last words, if the document first uses those in it: "the sea wall" is later just "the wall".
    pub short_form_count: f32,
    /// Where its first occurrence ends in the document's text.
    first_end: usize,
    /// Occurrences with no content word on either side.
    pub whole: f32,
    /// Occurrences as a whole name, or where a noun phrase would end.
    pub as_noun: f32,
    /// Occurrences that cut a name in two.
    pub within_name: f32,
    /// That of its last term.
    pub noun_ending: f32,
    pub is_in_heading: bool,
    /// The network's chance that a person's summary has it.
    pub chance: f32,
}

/// The phrases of a document, and each occurrence as a sentence and a phrase's number.
#[inline(never)]
pub fn collect(analyzed: &AnalyzedDocument, prediction: Option<&Prediction>) -> (Vec<Phrase>, Vec<[u32; 2]>) {
    let (sentences, tokens) = (&analyzed.document.sentences, &analyzed.tokens);
    let (stride, language) = (tokens.tokens.len() / MOST_TOKENS + 1, Language::of(analyzed));
    let has_content = sentences.iter().any(|sentence| sentence.role.is_content());
    let mut numbers = Interner::with_capacity(tokens.tokens.len().min(MOST_TOKENS) / 2);
    let (mut phrases, mut occurrences) = (Vec::<Phrase>::new(), Vec::new());
    // Each phrase with one that is a term shorter, which may not have been counted in full yet.
    let mut extensions = Vec::new();
    for (at, sentence) in sentences.iter().enumerate() {
        let matches = prediction.map_or(&[][..], |prediction| prediction.ngram_matches(at));
        if has_content && sentence.role == Role::Boilerplate || at % stride != 0 && matches.is_empty() {
            continue;
        }
        let terms = terms(analyzed, at, language);
        for_each_run(&terms, &mut |run, key, [without_last, without_first]| {
            let number = numbers.intern(key) as usize;
            if number == phrases.len() {
                phrases.push(Phrase {
                    is_provisional: true,
                    first_end: terms[run.end - 1].text.end,
                    ..Phrase::default()
                });
                extensions.extend([(number, without_last), (number, without_first)]);
            }
            occurrences.push([at as u32, number as u32]);
            let phrase = &mut phrases[number];
            let (first, last) = (&terms[run.start], &terms[run.end - 1]);
            let is_provisional = run.start == 0 || sentence.role == Role::Heading;
            if phrase.count == 0.0 || phrase.is_provisional && !is_provisional {
                let start = tokens.span(at).start;
                phrase.text = first.text.start..last.text.end;
                phrase.tokens = start + first.tokens.start..start + last.tokens.end;
                (phrase.is_provisional, phrase.noun_ending) = (is_provisional, last.noun_ending);
                phrase.words = if first.part == Part::Character { run.len().div_ceil(2) } else { run.len() };
            }
            phrase.is_in_heading |= sentence.role == Role::Heading;
            phrase.chance = phrase.chance.max(matches.get(first.tokens.start..last.tokens.end).map_or(0.0, chance));
            phrase.count_use(&terms, run);
        });
    }
    for (longer, key) in extensions {
        if let Some(shorter) = numbers.get(key).map(|number| number as usize) {
            phrases[shorter].longer_count = phrases[shorter].longer_count.max(phrases[longer].count);
            if phrases[shorter].first_end == phrases[longer].first_end && phrases[longer].as_noun > 0.0 {
                phrases[longer].short_form_count = phrases[shorter].count;
            }
        }
    }
    (phrases, occurrences)
}

/// Visits each run that could be a phrase, with its key and the keys of its longest start and end that could be too.
fn for_each_run(terms: &[Term], visit: &mut dyn FnMut(Range<usize>, u64, [u64; 2])) {
    for start in (0..terms.len()).filter(|&start| terms[start].is_content()) {
        let (mut key, mut without_last, mut without_first, mut halves) = (0, 0, 0, 0);
        for (at, term) in terms.iter().enumerate().skip(start) {
            halves += if term.part == Part::Character { 1 } else { 2 };
            let is_stray_number = term.part == Part::Number && !terms[at - 1].is_name;
            if halves > LONGEST_PHRASE || at > start && !term.is_joined || term.part == Part::Empty || is_stray_number {
                break;
            }
            key = pair_key(key, term.key);
            if at > start && (without_first != 0 || term.is_content()) {
                without_first = pair_key(without_first, term.key);
            }
            if term.part != Part::Link && halves > 1 {
                visit(start..at + 1, key, [std::mem::replace(&mut without_last, key), without_first]);
            }
        }
    }
}

/// The chance of a word, or that of the least likely pair in a longer run.
fn chance(matches: &[NgramMatch]) -> f32 {
    match matches {
        [only] => only.chances[0],
        [pairs @ .., _] => pairs.iter().fold(1.0, |least, pair| pair.chances[1].min(least)),
        [] => 0.0,
    }
}

impl Phrase {
    fn count_use(&mut self, terms: &[Term], run: Range<usize>) {
        let (first, last) = (&terms[run.start], &terms[run.end - 1]);
        let before = first.is_joined.then(|| &terms[run.start - 1]);
        let after = terms.get(run.end).filter(|term| term.is_joined);
        let is_name = |term: Option<&Term>| term.is_some_and(|term| term.is_name && term.is_content());
        let cuts_name = first.is_name && is_name(before) || (last.is_name || run.end == 1) && is_name(after);
        let is_whole_name =
            (first.is_name || run.start == 0) && (last.is_name || last.part == Part::Number) && !cuts_name;
        // An article may stand before a few adjectives.
        let opener = terms[..run.start].iter().rev().take(3).find(|term| !term.is_content());
        let is_opened = opener.is_some_and(|term| term.precedes_noun) || first.part == Part::Character;
        let is_bounded = before.is_none_or(|term| !term.is_content() || term.noun_ending < 1.0);
        let is_closed =
            after.is_none_or(|term| if term.is_content() { term.noun_ending < 1.0 } else { !term.follows_verb });
        self.count += 1.0;
        self.whole += f32::from(is_whole_name || is_bounded && is_closed);
        self.as_noun += f32::from(is_whole_name || is_opened && is_closed);
        self.within_name += f32::from(cuts_name);
    }
}
