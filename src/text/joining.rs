//! How the sentences of a summary are put together. The ceilings count exactly what is written here.

use super::Document;
use super::ending::{Ending, ending};
use super::measure::{is_chinese_or_japanese, is_unspaced, separator};

/// What a summary puts in front of a sentence, in pieces: a stop that the sentence before lacks, white space, and a
/// speaker's name with its colon. Any of them may be empty.
pub type Joint<'a> = [&'a str; 4];

/// What goes in front of the sentence at `at`, when the summary has the one at `previous` just before it.
pub fn joint(document: &Document, previous: Option<usize>, at: usize) -> Joint<'_> {
    let speaker = |at: usize| document.turn(at).and_then(|turn| turn.speaker.as_deref());
    let is_new_speaker = speaker(at) != previous.and_then(speaker);
    let (name, colon) = speaker(at).filter(|_| is_new_speaker).map_or(("", ""), |name| (name, ": "));
    let Some(previous) = previous else { return ["", "", name, colon] };
    let before = document.sentence(previous);
    let space = if is_new_speaker { "\n" } else { separator(before, document.sentence(at)) };
    // Two pieces of one run-on sentence stay as the author had them.
    let runs_on = at == previous + 1 && !document.sentences[at].opens_paragraph && !is_new_speaker;
    match before.chars().next_back().filter(|_| !runs_on && ending(before) == Ending::Open) {
        Some(last) if is_chinese_or_japanese(last) || space.is_empty() => ["。", space, name, colon],
        // Thai and its neighbours end a sentence with a space alone.
        Some(last) if !is_unspaced(last) => [".", space, name, colon],
        _ => ["", space, name, colon],
    }
}
