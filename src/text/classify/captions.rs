//! Captions that have lost their pictures, and stand in the text as whole sentences.

use crate::text::lexicon::{Lexicon, last_word};
use crate::text::scan::{Shape, head};

const MOST_CAPTION_WORDS: usize = 45;

static PLACES_IN_A_PICTURE: Lexicon<64> = Lexicon::new(include_str!("words/captions_places_in_a_picture.txt"));
static PICTURED: Lexicon<16> = Lexicon::new(include_str!("words/captions_pictured.txt"));

/// Whether a paragraph of one sentence and `count` words labels a named person by their place in a picture, as in
/// "Ann Lee (left)" or "Ann Lee, centre,". Prose has no use for that formula.
#[inline]
pub fn is_caption(text: &str, count: usize) -> bool {
    count <= MOST_CAPTION_WORDS
        && asides(text).any(|(before, aside)| {
            let follows_a_name = || before.contains(' ') && last_word(before.trim_end()).starts_capital();
            let is_bracketed = before.ends_with(' ');
            names_a_place(aside) && follows_a_name() || PICTURED.opens(aside) && (is_bracketed || follows_a_name())
        })
}

/// Whether a sentence speaks of a picture in an aside. A caption does, but so can a story that has a picture beside it.
pub fn mentions_a_picture(text: &str) -> bool {
    asides(text).any(|(before, aside)| PICTURED.opens(aside) || before.ends_with(' ') && names_a_place(aside))
}

/// The text before each opening bracket or comma, and the start of what follows it.
fn asides(text: &str) -> impl Iterator<Item = (&str, &str)> {
    memchr::memchr2_iter(b'(', b',', text.as_bytes()).map(|at| (&text[..at], head(&text[at + 1..], 24)))
}

fn names_a_place(aside: &str) -> bool {
    PLACES_IN_A_PICTURE.opens(aside)
        && aside.split_once([')', ',']).is_some_and(|(place, _)| PLACES_IN_A_PICTURE.is_all_of(place))
}
