//! One line that says what a document is about: its author's own TL;DR, or else the model's first choice that can be
//! made to fit.

mod qualifiers;
mod shorten;

use crate::output::cut::{self, is_within, source_len};
use crate::output::{Outcome, headings::HeadingPath};
use crate::text::{Document, count_words, joint};
use crate::{Input, Options, Sentence, Summary};
use shorten::shorten;

/// What a search engine shows of a page's description, in UTF-16 units.
pub const USUAL_MAX_CHARS: usize = 160;
/// Fewer words after the label only point to the TL;DR, as in "TL;DR at the end".
const FEWEST_TLDR_WORDS: usize = 5;
/// What a TL;DR counts for beside the candidates' probabilities: it wins unless no cut keeps its meaning.
const TLDR_WEIGHT: f32 = 100.0;

/// `outcome` is that of asking for one sentence, with no ceilings. Those are in `ceilings`.
#[inline(never)]
pub fn describe(outcome: &Outcome, input: Input, ceilings: &Options) -> Summary {
    let document = &outcome.analyzed.document;
    let source = outcome.plain_source(&[input], 0);
    let candidates = outcome.decision.steps.first().map_or(&[][..], |step| &step.candidates);
    // An answer to a query is wanted more than the author's summary is.
    let tldr = find_tldr(document).filter(|_| outcome.decision.matched != Some(true));
    let offered = candidates.iter().map(|candidate| (candidate.index, 0, candidate.probability));
    let mut best: Option<(f32, Summary)> = None;
    for (at, label, probability) in tldr.map(|(at, label)| (at, label, TLDR_WEIGHT)).into_iter().chain(offered) {
        if best.as_ref().is_some_and(|(worth, _)| *worth >= probability) {
            break;
        }
        let mut sentence = outcome.sentence(at, &mut HeadingPath::default());
        if let Some(source) = source.filter(|_| label > 0) {
            let rest = &source[sentence.start..sentence.end];
            sentence.start = sentence.end - rest[source_len(&sentence.text[..label], rest)..].trim_start().len();
        }
        sentence.text.drain(..label);
        let mut text = joint(document, None, at).concat();
        let (share, truncated) = fit(&mut text, &mut sentence, source, ceilings);
        if best.as_ref().is_none_or(|(worth, _)| share * probability > *worth) {
            text += &sentence.text;
            let summary = Summary { text, sentences: vec![sentence], truncated, ..outcome.empty_summary() };
            best = Some((share * probability, summary));
        }
    }
    best.map_or_else(|| outcome.empty_summary(), |(_, summary)| summary)
}

/// Makes `sentence` fit after `speaker`. Gives the share of its worth that is left, and whether it was cut.
fn fit(speaker: &mut String, sentence: &mut Sentence, source: Option<&str>, ceilings: &Options) -> (f32, bool) {
    let fits = |text: &str| is_within(&[speaker, text].concat(), ceilings);
    if fits(&sentence.text) {
        return (1.0, false);
    }
    let Some(shortened) = shorten(&sentence.text, &fits) else {
        cut::fit(speaker, sentence, source, ceilings);
        // Any sentence that keeps its meaning is better.
        return (1e-30, true);
    };
    if let Some(source) = source.filter(|_| shortened.dropped_tail > 0) {
        let kept = &sentence.text[..sentence.text.len() - shortened.dropped_tail];
        sentence.end = sentence.start + source_len(kept, &source[sentence.start..sentence.end]);
    }
    let worth = shortened.worth();
    sentence.text = shortened.text;
    (worth, true)
}

/// The sentence that its author marks as the TL;DR, and the length of that label where it is part of the sentence.
fn find_tldr(document: &Document) -> Option<(usize, usize)> {
    (0..document.sentences.len()).find_map(|at| {
        let text = document.sentence(at);
        let rest = after_tldr(text)?;
        let (at, rest) = match rest.is_empty() {
            true => (
                at + 1,
                document
                    .sentences
                    .get(at + 1)
                    .filter(|next| next.role.is_content())
                    .map(|_| document.sentence(at + 1))?,
            ),
            false => (at, rest),
        };
        (count_words(rest) >= FEWEST_TLDR_WORDS).then(|| (at, document.sentence(at).len() - rest.len()))
    })
}

/// What follows the label, if `text` opens with "TL;DR" in any of its spellings.
fn after_tldr(text: &str) -> Option<&str> {
    let is_mark = |c: char| " *_;:,.-–—/：".contains(c);
    let strip = |text: &'_ str, letters: &str| text.get(..2).is_some_and(|start| start.eq_ignore_ascii_case(letters));
    let text = text.trim_start_matches(is_mark);
    let rest = strip(text, "tl").then(|| text[2..].trim_start_matches(is_mark))?;
    let rest = strip(rest, "dr").then(|| &rest[2..]).filter(|rest| !rest.starts_with(char::is_alphanumeric))?;
    // "TL;DR is at the end of this post" uses the word as a noun.
    let is_noun =
        ["at", "is", "below", "will"].iter().any(|word| rest.split(' ').nth(1) == Some(word)) && rest.starts_with(' ');
    (!is_noun).then(|| rest.trim_start_matches(is_mark))
}
