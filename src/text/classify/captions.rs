//! Captions that have lost their pictures, and stand in the text as whole sentences. Such a caption repeats what matters
//! in the article, so unlike boilerplate it is still read.

use crate::text::lexicon::{Key, Lexicon, words};
use crate::text::scan::{Shape, head};

const MOST_CAPTION_WORDS: usize = 35;

static PLACES_IN_A_PICTURE: Lexicon<64> = Lexicon::new(include_str!("words/captions_places_in_a_picture.txt"));
static PICTURED: Lexicon<16> = Lexicon::new(include_str!("words/captions_pictured.txt"));
/// What people are caught doing by a camera. News tells of the same in the past tense.
static POSES: Lexicon<128> = Lexicon::new(include_str!("words/captions_poses.txt"));

/// Whether a sentence says where in a picture someone is.
pub fn points_at_a_picture(text: &str) -> bool {
    memchr::memchr2_iter(b'(', b',', text.as_bytes()).any(|at| {
        let rest = head(&text[at + 1..], 24);
        let is_place = || rest.split_once([')', ',']).is_some_and(|(place, _)| PLACES_IN_A_PICTURE.is_all_of(place));
        let is_bracket = text.as_bytes()[at] == b'(';
        PICTURED.opens(rest) || is_bracket && is_place() || rest.starts_with(" left,") || rest.starts_with(" centre,")
    })
}

/// Whether a paragraph of one sentence and `count` words tells in the present tense how someone named is posing.
pub fn describes_a_pose(text: &str, count: usize) -> bool {
    let (mut words, mut names) = (words(text), 0);
    while let Some(word) = words.next().filter(|_| count <= MOST_CAPTION_WORDS) {
        if word.starts_capital() {
            names += 1;
        } else if names >= 2 && POSES.opens_with(Key::of(word), words.rest) {
            return true;
        } else if word.ends_with("ed")
            || matches!(word, "said" | "has" | "have" | "was" | "were" | "will" | "to" | "who" | "as")
        {
            break;
        }
    }
    false
}
