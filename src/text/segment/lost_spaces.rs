//! Stops with no space after them. Text copied from a page can lose the space between two sentences, or keep the
//! number of a citation there. Chinese and Japanese have no space to begin with.

use super::abbreviations::{STARTERS, is_contraction, is_listed};
use super::stops::Stop;
use crate::text::lexicon::{Lexicon, UNFINISHING, last_word, split_word};
use crate::text::measure::is_unspaced;
use crate::text::scan::{Shape, char_at, char_before, head};

/// What stands before the dot in the names of well-known libraries, or after it in those of sites and files.
static DOTTED_NAMES: Lexicon<64> = Lexicon::new(include_str!("words/lost_spaces_dotted_names.txt"));

/// With fewer words before it, a stop between two words is more likely part of a name.
const FEWEST_WORDS: usize = 4;

impl Stop<'_> {
    #[inline(never)]
    pub(super) fn ends_without_space(&self) -> bool {
        let last = char_before(self.before, self.before.len());
        if is_unspaced(char_at(self.after, 0)) {
            return is_unspaced(last) && !self.marks.starts_with("..") && !self.is_enclosed;
        }
        let (word, rest) = split_word(head(self.after, 40));
        let previous = last_word(self.before);
        let is_word = word.starts_capital()
            && word.chars().skip(1).all(char::is_lowercase)
            && rest.starts_with([' ', ',', '\''])
            && (word.len() > 1
                || matches!(word, "A" | "I") && self.marks.len() == 1 && rest.unindented().starts_small());
        let follows_word = (last.is_lowercase() || last.is_ascii_digit() || last == ')' || last == '%')
            && previous.len() > 2
            && !previous.contains(['/', '@'])
            && !is_listed(previous);
        is_word && follows_word && (word.len() > 1 && STARTERS.has(word) || self.is_no_dotted_name(previous, word))
    }

    /// Whether two words with a stop between them are unlike `fmt.Println`, `System.Exit` and `Example.Com`.
    fn is_no_dotted_name(&self, previous: &str, next: &str) -> bool {
        let earlier = last_word(self.before[..self.before.len() - previous.len()].trim_end());
        let is_object = earlier.starts_capital()
            || UNFINISHING.has(earlier) && earlier.len() <= 4 && !["the", "a", "an"].contains(&earlier);
        head(self.before, 200).split(' ').nth(FEWEST_WORDS - 1).is_some()
            && (self.marks != "."
                || previous.chars().skip(1).all(|c| c.is_lowercase() || c.is_ascii_digit() || "-')%".contains(c))
                    && (!previous.starts_capital() || is_object)
                    && !(is_contraction(previous)
                        || DOTTED_NAMES.has(previous)
                        || DOTTED_NAMES.has(next)
                        || previous.eq_ignore_ascii_case(next))
                    && !self.usage.has_code())
    }

    /// The length of the numbers, such as `2-5`, that stand between this stop and the next sentence as a citation.
    #[inline(never)]
    pub(super) fn citation_len(&self) -> Option<usize> {
        let rest = head(self.after, 40).trim_start_matches(|c: char| c.is_ascii_digit() || c == ',' || c == '-');
        let numbers = &self.after[..head(self.after, 40).len() - rest.len()];
        let previous = last_word(self.before);
        let word = previous.trim_start_matches('(').trim_end_matches([')', '%', '"']);
        let follows_word = word.len() > 2
            && word.ends_with(char::is_alphabetic)
            && !word.contains(['.', '/', '_'])
            && !word.bytes().all(|letter| b"IVX".contains(&letter))
            && !is_listed(word);
        let is_citation = (follows_word || previous.ends_with([')', '%']))
            && head(self.before, 200).split(' ').nth(2).is_some()
            && numbers.split([',', '-']).all(|number| (1..=3).contains(&number.len()) && !number.starts_with('0'))
            && (rest.is_empty() || rest.starts_with(' ') && rest.trim_start_matches([' ', '"', '(']).starts_capital());
        is_citation.then_some(numbers.len())
    }
}
