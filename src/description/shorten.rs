//! Shortens a sentence by its asides and its last clauses, and never by a negation or a condition.

use std::ops::Range;

use super::qualifiers::{opens_with_condition, qualifiers};
use crate::output::cut::ELLIPSIS;
use crate::text::{Lexicon, is_unspaced, last_word};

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
        if !qualifiers(&text[aside.clone()]).is_empty() {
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
    best.or_else(|| without_middle(sentence, fits))
}

/// The start of `sentence` and its last clause that has a qualifier, for when the two are too far apart.
fn without_middle(sentence: &str, fits: &dyn Fn(&str) -> bool) -> Option<Shortened> {
    let last = *qualifiers(sentence).last()?;
    let end = clause_end(sentence, last);
    let mark = if end < sentence.len() { ELLIPSIS } else { "" };
    let opens_clause =
        |at: usize| is_pause(&sentence[at..]) || sentence[at..].strip_prefix(' ').is_some_and(opens_with_condition);
    // The clause grows backward until what is left before it has no qualifier out of reach.
    (1..last).rev().filter(|&at| sentence.is_char_boundary(at) && opens_clause(at)).take(4).find_map(|start| {
        let tail = [&sentence[start..end], mark].concat();
        let head = without_tail(&sentence[..start], 0, &|head| fits(&[head, &tail].concat()))?;
        let is_readable = head.ending > Break::Hanging && head.text.len() >= LEAST_OF_MAIN_CLAUSE;
        is_readable.then(|| Shortened {
            text: head.text + &tail,
            dropped_tail: sentence.len() - end,
            ending: Break::Word,
        })
    })
}

/// Where the clause of the qualifier at `at` ends. A condition that follows its statement may run on as a list.
fn clause_end(text: &str, at: usize) -> usize {
    let may_run_on = at > 0 && opens_with_condition(&text[at..]);
    let ends = |rest: &str| {
        is_pause(rest)
            && (!may_run_on || rest.starts_with(';') || CLAUSE_OPENERS.opens(rest) && !rest.starts_with(", and"))
    };
    (at..text.len()).find(|&end| text.get(end..).is_some_and(ends)).unwrap_or(text.len())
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
    let earliest = qualifiers(text).into_iter().map(|at| clause_end(text, at)).max().unwrap_or(0);
    let has_opening = CLAUSE_OPENERS.opens(text) || PHRASE_OPENERS.opens(text) || opens_with_condition(text);
    let opening_end = Some(clause_end(text, 0)).filter(|&end| has_opening && end < text.len());
    let main_clause = opening_end.map_or(0, |end| end + LEAST_OF_MAIN_CLAUSE);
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
        let last_word = last_word(kept);
        let is_small = (1..=3).contains(&last_word.len()) && last_word.bytes().all(|byte| byte.is_ascii_lowercase());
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
