//! Cuts text that runs on without a stop, such as automatic captions, into segments of a readable length.

use std::ops::Range;

use crate::text::ending::{Ending, ending};
use crate::text::lexicon::{Lexicon, UNFINISHING, last_word, split_word};
use crate::text::measure::is_unspaced;
use crate::text::scan::{Shape, char_at, char_before, head};

/// Laws and papers do have real sentences of a hundred words.
const MOST_WORDS: usize = 120;
const MOST_UNPUNCTUATED_WORDS: usize = 40;
const MOST_BYTES: usize = 1600;

static NEW_THOUGHT: Lexicon<64> = Lexicon::new(include_str!("words/run_ons_new_thought.txt"));
static NEW_CLAUSE: Lexicon<64> = Lexicon::new(include_str!("words/run_ons_new_clause.txt"));

pub fn is_run_on(text: &str, words: usize) -> bool {
    words > MOST_WORDS
        || text.len() > MOST_BYTES
        || words > MOST_UNPUNCTUATED_WORDS && ending(text) == Ending::Open && !text.contains([',', ';'])
}

/// The segments of the run-on that lies at `range`.
pub fn cut(normalized: &str, mut range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let rest = normalized.get(range.clone()).filter(|rest| !rest.is_empty())?;
        let end = first_segment(rest);
        let segment = range.start..range.start + rest[..end].trim_end().len();
        range.start += end + usize::from(rest[end..].starts_with(' '));
        Some(segment)
    })
}

/// The length of the segment that `text` starts with.
#[inline(never)]
fn first_segment(text: &str) -> usize {
    let is_punctuated = head(text, 400).contains([',', ';']) && !head(text, 40).contains(is_unspaced);
    let (shortest, longest) = if is_punctuated { (100, 400) } else { (60, 160) };
    if text.len() <= longest {
        return text.len();
    }
    let window = head(text, longest.min(text.len() - shortest / 2));
    let middle = (shortest + longest) / 2;
    let places = window.bytes().enumerate().skip(shortest).filter_map(|(at, byte)| match byte {
        b' ' => Some(at),
        b',' | b';' if is_unspaced(char_at(text, at + 1)) => Some(at + 1),
        _ => None,
    });
    let best = places.max_by_key(|&at| fitness(text, at) * 1000 - at.abs_diff(middle) as i32);
    // Where there is no gap at all, a word is kept whole unless it is absurdly long.
    best.unwrap_or_else(|| match is_unspaced(char_before(window, window.len())) {
        true => window.len(),
        false => head(text, MOST_BYTES / 2)
            .bytes()
            .skip(shortest)
            .position(|byte| byte == b' ')
            .map_or(head(text, MOST_BYTES / 2).len(), |at| at + shortest),
    })
}

/// How well a segment would end at `at`.
fn fitness(text: &str, at: usize) -> i32 {
    let next = head(text[at..].unindented(), 16);
    let pause = match char_before(text, at) {
        ';' | '?' | '!' => 12,
        ':' => 8,
        ',' => 5,
        _ if UNFINISHING.has(last_word(&text[..at]))
            || NEW_THOUGHT.has(last_word(&text[..at]))
            || NEW_CLAUSE.has(last_word(&text[..at])) =>
        {
            -6
        }
        _ => 0,
    };
    let opening = match split_word(next).0 {
        _ if NEW_THOUGHT.opens(next) => 4,
        _ if NEW_CLAUSE.opens(next) => 2,
        "the" | "you" | "it" | "this" => 1,
        _ => 0,
    };
    pause + opening
}
