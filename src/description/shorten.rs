//! Shortens a sentence by its asides and its last clauses, and never by a negation or a condition.

use std::ops::Range;

use crate::output::cut::ELLIPSIS;
use crate::text::{Lexicon, is_unspaced, lower_case};

/// Words that negate a statement or set a condition on it.
static QUALIFIERS: Lexicon<256> = Lexicon::new(include_str!("words/qualifiers.txt"));
/// In scripts with spaces these are whole words in lower case, and in the others they count anywhere.
const QUALIFIERS_BEYOND_ASCII: &str = include_str!("words/qualifiers_beyond_ascii.txt");
static CLAUSE_OPENERS: Lexicon<32> = Lexicon::new(include_str!("words/clause_openers.txt"));
static PHRASE_OPENERS: Lexicon<32> = Lexicon::new(include_str!("words/phrase_openers.txt"));

const PAUSES: [char; 9] = [',', ';', ':', '—', '–', '，', '；', '：', '、'];
/// In bytes. A longer sentence is a list or a run-on, which no trimming turns into a line.
const LONGEST_SENTENCE: usize = 3000;
/// A cut must keep this share of what would fit, or it may leave only a subject or an opening phrase.
const LEAST_KEPT: f32 = 0.55;

/// In bytes. A cut must keep this much after an opening such as "If you travel," to reach the main clause's verb.
const LEAST_OF_MAIN_CLAUSE: usize = 30;

/// How cleanly a sentence can end at some place, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Break {
    /// After a word such as "the" or "for", in a bracket, or before the main clause.
    Hanging,
    Word,
    Phrase,
    Clause,
    Pause,
    /// The sentence's own end.
    End,
}

/// A sentence with "…" for each part that is gone.
pub struct Shortened {
    pub text: String,
    /// How many bytes at the end of the original are gone.
    pub dropped_tail: usize,
    ending: Break,
}

impl Shortened {
    /// About how much of the sentence's worth to a reader is left, from 0 to 1.
    pub fn worth(&self) -> f32 {
        match self.ending {
            Break::Hanging => 0.15,
            Break::Word => 0.4,
            Break::Phrase | Break::Clause => 0.7,
            Break::Pause | Break::End => 0.85,
        }
    }
}

/// The best shortening of `sentence` that `fits` allows, unless every one would lose a negation or a condition.
#[inline(never)]
pub fn shorten(sentence: &str, fits: &dyn Fn(&str) -> bool) -> Option<Shortened> {
    if sentence.len() > LONGEST_SENTENCE {
        return None;
    }
    let mut best = without_tail(sentence, 0, fits);
    let (mut text, mut searched) = (String::from(sentence), 0);
    while let Some(aside) = next_aside(&text, searched).filter(|aside| fits(&text[..aside.start])) {
        searched = aside.end;
        if last_qualifier(&text[aside.clone()]).is_some() {
            continue;
        }
        let rest = Some(&text[aside.end..]).filter(|rest| rest.contains(char::is_alphanumeric)).unwrap_or_default();
        let space = |is_wanted| if is_wanted { " " } else { "" };
        let before = text[..aside.start].trim_end();
        let is_spaced = !before.ends_with(is_unspaced);
        let [ahead, behind] =
            [!rest.is_empty(), rest.starts_with(char::is_alphanumeric)].map(|it| space(it && is_spaced));
        let kept = [before, ahead, ELLIPSIS, behind].concat();
        (searched, text) = (kept.len(), kept + rest);
        if fits(&text) {
            return Some(Shortened { text, dropped_tail: 0, ending: Break::End });
        }
        // A gap in the middle reads badly, so it has to buy a cleaner end.
        let shorter = without_tail(&text, searched, fits);
        if shorter.as_ref().map(|it| it.ending) > best.as_ref().map(|it| it.ending) {
            best = shorter;
        }
    }
    best
}

/// `text` up to its best break. From the byte at `intact` on, it is the original's own end.
fn without_tail(text: &str, intact: usize, fits: &dyn Fn(&str) -> bool) -> Option<Shortened> {
    let (ending, end) = best_break(text, fits)?;
    let kept = text[..end].trim_end_matches(ELLIPSIS).trim_end();
    Some(Shortened { text: [kept, ELLIPSIS].concat(), dropped_tail: text.len() - end.max(intact), ending })
}

/// The first aside from `from` on, with its marks: in brackets that stand apart from the word before, or between dashes.
fn next_aside(text: &str, from: usize) -> Option<Range<usize>> {
    const MARKS: [[&str; 2]; 5] = [[" (", ")"], ["（", "）"], ["—", "—"], [" – ", " –"], [" -- ", " --"]];
    text[from..].char_indices().map(|(at, _)| from + at).filter(|&at| at > 0).find_map(|start| {
        let [open, close] = MARKS.iter().find(|[open, _]| text[start..].starts_with(open))?;
        let inner = start + open.len();
        let length = (inner..text.len()).position(|at| text.as_bytes()[at..].starts_with(close.as_bytes()))?;
        (!text[inner..inner + length].contains('(')).then_some(start..inner + length + close.len())
    })
}

/// The cleanest place to end `text`, and of those the latest, after the last clause that has a qualifier.
fn best_break(text: &str, fits: &dyn Fn(&str) -> bool) -> Option<(Break, usize)> {
    let pause_after = |at: usize| (at..text.len()).find(|&end| text.get(end..).is_some_and(is_pause));
    let earliest = last_qualifier(text).map_or(Some(0), pause_after)?;
    let has_opening = CLAUSE_OPENERS.opens(text) || PHRASE_OPENERS.opens(text) || QUALIFIERS.opens(text);
    let main_clause = pause_after(0).filter(|_| has_opening).map_or(0, |pause| pause + LEAST_OF_MAIN_CLAUSE);
    let mut breaks = Vec::new();
    for (end, c) in text.char_indices().skip(1) {
        let (kept, rest) = text.split_at(end);
        let kind = match c {
            _ if kept.ends_with(' ') || kept.ends_with(PAUSES) => continue,
            _ if is_pause(rest) => Break::Pause,
            ' ' if CLAUSE_OPENERS.opens(rest) => Break::Clause,
            ' ' if PHRASE_OPENERS.opens(rest) => Break::Phrase,
            _ if c == ' ' || is_unspaced(c) => Break::Word,
            _ => continue,
        };
        if !fits(&[kept, ELLIPSIS].concat()) {
            break;
        }
        let last_word = kept.rsplit(' ').next().unwrap_or_default();
        let is_small = last_word.len() <= 3 && last_word.bytes().all(|byte| byte.is_ascii_lowercase());
        let leads_on = is_small || CLAUSE_OPENERS.has(last_word) || PHRASE_OPENERS.has(last_word);
        let hangs = leads_on && kind != Break::Pause || end < main_clause || kept.rfind('(') > kept.rfind(')');
        breaks.push((if hangs { Break::Hanging } else { kind }, end));
    }
    let least = earliest.max((breaks.last()?.1 as f32 * LEAST_KEPT) as usize);
    breaks.into_iter().filter(|&(_, end)| end >= least).max()
}

/// Whether `rest` starts with a mark between clauses, and not with one inside a figure such as "1,000" or "9:30".
fn is_pause(rest: &str) -> bool {
    let unspaced = rest.trim_start_matches(' ');
    let after_mark = unspaced.strip_prefix(PAUSES).or_else(|| rest.strip_prefix(" - ").or(rest.strip_prefix(" -- ")));
    after_mark.is_some_and(|after| !after.starts_with(|c: char| c.is_ascii_digit() || c == '/'))
}

/// Where the last negation or condition in `text` starts.
fn last_qualifier(text: &str) -> Option<usize> {
    let mut starts = text.char_indices().rev().filter(|&(_, c)| c.is_alphabetic());
    let found = starts.find(|&(at, c)| {
        let (rest, opens_word) = (&text[at..], !text[..at].ends_with(char::is_alphabetic));
        let is_listed = |entry: &str| {
            let mut letters = rest.chars();
            entry.chars().all(|wanted| letters.next().is_some_and(|found| lower_case(found) == wanted))
                && (c >= '\u{3000}' || opens_word && !letters.next().is_some_and(char::is_alphabetic))
        };
        ["n't", "n’t"].iter().any(|contraction| rest.starts_with(contraction))
            || opens_word && (rest.starts_with("n'") || rest.starts_with("n’") || QUALIFIERS.opens(rest))
            || !text.is_ascii()
                && (opens_word || c >= '\u{3000}')
                && QUALIFIERS_BEYOND_ASCII.split_ascii_whitespace().any(is_listed)
    });
    found.map(|(at, _)| at)
}
