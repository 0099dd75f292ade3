//! What a chat program adds to its users' messages: reactions, counts of replies, and notices of who came and went.

use crate::text::lexicon::{Lexicon, words};
use crate::text::scan::Shape;
use crate::text::search::Search;

/// How a notice starts.
static NOTICES: Lexicon<256> = Lexicon::new(include_str!("words/chat_notices.txt"));
/// What a notice says after a name or a number.
static EVENTS: Lexicon<128> = Lexicon::new(include_str!("words/chat_events.txt"));
/// Lines that are the captions of buttons and badges.
static CAPTIONS: Lexicon<128> = Lexicon::new(include_str!("words/chat_captions.txt"));

#[inline(never)]
pub fn is_notice(text: &str) -> bool {
    let is_emoji_code = |word: &str| word.len() > 2 && word.starts_in(":") && word.ends_in(":");
    let is_reaction = text.parts(" ").all(|word| is_emoji_code(word) || !word.contains(char::is_alphabetic));
    let is_event = || {
        let mut words = words(text);
        // Only a name or a number comes before, so "I think she has joined" is a message.
        while let Some(word) = words.next() {
            if EVENTS.is_all_of(words.rest)
                || words.rest.starts_with(" joined #")
                || words.rest.starts_with(" has joined #")
            {
                return true;
            }
            if word.starts_small() {
                break;
            }
        }
        false
    };
    is_reaction
        || text.len() <= 160 && NOTICES.opens(text)
        || text.starts_with("joined #")
        || text.len() <= 80 && (is_caption(text) || is_event())
}

/// Whether a line is the caption of a button or a badge.
pub fn is_caption(text: &str) -> bool {
    text.len() <= 32 && CAPTIONS.is_all_of(text)
}

/// A message without the mark that says that it was edited.
pub fn unedited(text: &str) -> &str {
    let unmarked = text.strip_suffix("(edited)").or_else(|| text.strip_suffix("<This message was edited>"));
    unmarked.map_or(text, |text| text.trim_end_any(" \u{200E}"))
}
