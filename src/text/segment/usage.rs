//! What the text around a stop shows about the words beside it. As in Punkt (Kiss and Strunk 2006), a word that never
//! comes without a stop is an abbreviation, and a word that also comes in small letters is no name.

use super::abbreviations::{STARTERS, is_contraction};
use crate::text::lexicon::split_word;
use crate::text::scan::{self, Shape, char_at, char_before, head};

/// The search reaches this many bytes either way, and tries this many places, so that its cost for a stop is bounded.
const REACH: usize = 6000;
const MOST_TRIES: usize = 200;
/// An abbreviation that is only ever seen before capitals must be seen this often.
const FEWEST_SIGHTINGS: usize = 3;

/// The normalized text around a place.
#[derive(Clone, Copy)]
pub struct Usage<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Usage<'a> {
    /// Whether `word` always has a stop, and either goes on in mid-sentence or never stands before a new sentence.
    #[inline(never)]
    pub fn is_abbreviation(self, word: &str) -> bool {
        let (mut sightings, mut goes_on, mut ends) = (0, false, false);
        let is_ever_bare = self.any_sighting(word.as_bytes(), &mut |rest| {
            let Some(rest) = rest.strip_prefix('.').filter(|rest| !rest.starts_with('.')) else { return true };
            let next = split_word(head(rest.unindented(), 40)).0;
            sightings += 1;
            goes_on |= rest.starts_with([',', ';', ':'])
                || rest.starts_with(' ') && next.starts_small() && next.chars().all(char::is_lowercase);
            ends |= !next.starts_capital() || STARTERS.has(next);
            false
        });
        // The lists know English well, and a short English word may end several sentences and do nothing else.
        let is_unfamiliar = || is_contraction(word) || word.len() <= 4 && !self.any_sighting(b"the", &mut |_| true);
        // Some writers start sentences with small letters, so only a capitalized word is known by one after it.
        !is_ever_bare && (goes_on && word.starts_capital() || sightings >= FEWEST_SIGHTINGS && !ends && is_unfamiliar())
    }

    /// Whether the capitalized `word` is also written in small letters.
    #[inline(never)]
    pub fn has_in_lower_case(self, word: &str) -> bool {
        let mut spelling = word.as_bytes().to_vec();
        spelling.make_ascii_lowercase();
        spelling != word.as_bytes() && self.any_sighting(&spelling, &mut |_| true)
    }

    /// Whether the lines nearby name things from programs, such as `os.path`, `main()` or `max_size`.
    #[inline(never)]
    pub fn has_code(self) -> bool {
        let nearby = self.around(REACH / 4).as_bytes();
        nearby
            .windows(3)
            .any(|bytes| matches!(bytes, [b'a'..=b'z', b'_', b'a'..=b'z'] | [b'a'..=b'z', b'(', b')'] | [_, b'`', _]))
    }

    fn around(self, reach: usize) -> &'a str {
        let start = head(self.text, self.at.saturating_sub(reach)).len();
        head(&self.text[start..], 2 * reach)
    }

    /// Shows `accepts` what follows each use of `word` as a whole word, until it accepts one.
    fn any_sighting(self, word: &[u8], accepts: &mut dyn FnMut(&str) -> bool) -> bool {
        let (text, mut at) = (self.around(REACH), 0);
        let &[first, second, ..] = word else { return false };
        for _ in 0..MOST_TRIES {
            let pair = |lanes: scan::Lanes| lanes.any_of(&[first]) & lanes.any_of(&[second]) >> 1;
            let Some(found) = scan::find(text.as_bytes(), at, pair) else { break };
            at = found + 1;
            let end = found + word.len();
            if text.as_bytes()[found..].starts_with(word)
                && !char_before(text, found).is_alphanumeric()
                && !char_at(text, end).is_alphanumeric()
                && accepts(&text[end..])
            {
                return true;
            }
        }
        false
    }
}
