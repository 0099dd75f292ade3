//! What a sentence owes to those above it: its headings, and a lead-in that announces it.

use super::cues;
use super::hits::Hits;
use super::terms::TermSet;
use crate::model::analyzed::AnalyzedDocument;
use crate::text::{Document, Role};

/// The level of a heading that no markup gives one: below all those that it does.
const GUESSED_LEVEL: usize = 7;
/// The first row of a table heads the others.
const HEADER_ROW_LEVEL: usize = 8;
/// A sentence that adds no more content words than this to the query's, and no name or number, only raises the subject.
const MOST_WORDS_OF_A_LEAD_IN: u32 = 2;
/// The share of a sentence's relevance that the next one has: after a lead-in, after what may be one, and after any
/// other sentence that opens a paragraph.
const AFTER_LEAD_IN: f32 = 0.88;
const AFTER_POSSIBLE_LEAD_IN: f32 = 0.7;
const AFTER_OPENING: f32 = 0.5;
/// The share that each passes on from there.
const PASSED_ON: f32 = 0.92;
/// The share that a question, or a sentence that ends in a colon, keeps. All of it goes to what follows.
const KEPT_BY_OPEN_END: f32 = 0.8;
/// The share of an answer's relevance that the sentence it leans on has.
const OF_ANTECEDENT: f32 = 0.72;
/// How many sentences of prose a lead-in can announce. A list may be longer.
const MOST_ANNOUNCED: usize = 6;

/// The level of the sentence at `at`, if it is a heading with something under it. A line such as "Default: 5173" may
/// look like a heading, but is content.
#[inline(never)]
pub fn heading_level(analyzed: &AnalyzedDocument, at: usize) -> Option<usize> {
    let (document, sentences) = (&analyzed.document, &analyzed.document.sentences);
    let next =
        sentences.get(at + 1).filter(|_| !sentences[at].role.is_content() && analyzed.part_start(at + 1) <= at)?;
    if sentences[at].role != Role::Heading {
        let opens_table = has(document, at, *b" |")
            && next.opens_paragraph
            && is_row(document, at + 1)
            && (at == 0 || !is_row(document, at - 1));
        return opens_table.then_some(HEADER_ROW_LEVEL);
    }
    match sentences[at].heading_level {
        0 if next.heading_level > 0 || has(document, at, *b": ") => None,
        0 => Some(GUESSED_LEVEL),
        level if (1..=level).contains(&next.heading_level) => None,
        level => Some(usize::from(level).min(GUESSED_LEVEL)),
    }
}

/// Whether the sentence is a row of a table, or the rest of one that has several sentences.
fn is_row(document: &Document, at: usize) -> bool {
    let sentence = &document.sentences[at];
    sentence.role == Role::Boilerplate && (has(document, at, *b" |") || !sentence.opens_paragraph)
}

#[inline(never)]
fn has(document: &Document, at: usize, pair: [u8; 2]) -> bool {
    document.sentence(at).as_bytes().windows(2).any(|other| other == pair)
}

/// Gives each sentence the terms of its headings.
#[inline(never)]
pub fn inherit(analyzed: &AnalyzedDocument, hits: &mut [Hits]) {
    let mut open: [TermSet; HEADER_ROW_LEVEL + 1] = Default::default();
    for (at, hits) in hits.iter_mut().enumerate() {
        if analyzed.part_start(at) == at {
            open = Default::default();
        }
        if open[HEADER_ROW_LEVEL] != 0 && !is_row(&analyzed.document, at) {
            open[HEADER_ROW_LEVEL] = 0;
        }
        if let Some(level) = heading_level(analyzed, at) {
            open[level..].fill(0);
            open[level] = hits.same_stem;
        }
        hits.inherited = open.iter().fold(0, |all, terms| all | terms);
    }
}

/// Passes relevance from each lead-in to the sentences that it announces, which seldom repeat its words.
#[inline(never)]
pub fn follow_lead_ins(analyzed: &AnalyzedDocument, hits: &[Hits], content: TermSet, relevance: &mut [f32]) {
    let (document, sentences) = (&analyzed.document, &analyzed.document.sentences);
    // What the next sentence is to have, how many more may have any, and whether they may be in other paragraphs.
    let (mut share, mut left, mut crosses_paragraphs) = (0.0f32, 0, false);
    for (at, (sentence, hits)) in sentences.iter().zip(hits).enumerate() {
        let own = relevance[at];
        let is_item = sentence.role != Role::Prose;
        let goes_on = !sentence.opens_paragraph || crosses_paragraphs || sentence.antecedent_distance > 0;
        if left == 0 || !goes_on || sentence.heading_level > 0 || analyzed.part_start(at) == at {
            share = 0.0;
        }
        relevance[at] = own.max(share);
        if !is_item {
            (share, left) = (share * PASSED_ON, usize::saturating_sub(left, 1));
        }
        let ends_paragraph = sentences.get(at + 1).is_none_or(|next| next.opens_paragraph);
        crosses_paragraphs &= is_item || !ends_paragraph;
        let is_open_ended = document.sentence(at).ends_with([':', '?', '：', '？']);
        let is_vague = hits.new_words <= MOST_WORDS_OF_A_LEAD_IN
            && hits.new_names == 0
            && hits.cues & (cues::NUMBER | cues::DATE) == 0;
        let is_lead_in = is_open_ended || !is_item && (is_vague || hits.cues & cues::SEVERAL != 0);
        let passed = own
            * match (is_lead_in, sentence.opens_paragraph) {
                _ if is_open_ended => 1.0,
                (true, true) => AFTER_LEAD_IN,
                (true, false) => AFTER_POSSIBLE_LEAD_IN,
                (false, true) => AFTER_OPENING,
                (false, false) => 0.0,
            };
        let has_sequel = sentences.get(at + 1).is_some_and(|next| next.heading_level == 0);
        if hits.alike & content != 0 && passed > share && has_sequel && analyzed.part_start(at + 1) <= at {
            relevance[at] *= if is_open_ended { KEPT_BY_OPEN_END } else { 1.0 };
            let stands_apart = is_open_ended || is_lead_in && sentence.opens_paragraph;
            (share, left, crosses_paragraphs) = (passed, MOST_ANNOUNCED, stands_apart && ends_paragraph);
        }
    }
}

/// An answer that starts with "He" needs the sentence that says who, if there is room for it.
pub fn lift_antecedents(document: &Document, relevance: &mut [f32]) {
    for (at, sentence) in document.sentences.iter().enumerate().rev() {
        let antecedent = at.saturating_sub(sentence.antecedent_distance.into());
        relevance[antecedent] = relevance[antecedent].max(OF_ANTECEDENT * relevance[at]);
    }
}

/// Whether the sentence at `at` has its relevance from `lift_antecedents`, and not from its own words.
pub fn is_lifted_antecedent(document: &Document, relevance: &[f32], at: usize) -> bool {
    (at + 1..document.sentences.len()).take(u8::MAX.into()).any(|later| {
        usize::from(document.sentences[later].antecedent_distance) == later - at
            && relevance[at] == OF_ANTECEDENT * relevance[later]
    })
}
