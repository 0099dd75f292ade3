//! Cuts a sentence that is too long for the ceilings.

use crate::text::{count_words, is_unspaced, utf16_len};
use crate::{Options, Sentence};

pub const ELLIPSIS: &str = "…";

/// Whether `text` is within the ceilings.
pub fn is_within(text: &str, options: &Options) -> bool {
    options.max_words.is_none_or(|most| count_words(text) <= most)
        && options.max_chars.is_none_or(|most| utf16_len(text) <= most)
}

/// Cuts `sentence` so that it fits after `label`, which names its speaker and is dropped if it leaves no room for a
/// word. Its span is cut too, where its document is at hand as plain `source`.
#[inline(never)]
pub fn fit(label: &mut String, sentence: &mut Sentence, source: Option<&str>, options: &Options) {
    let first_word = sentence.text.split(|c| c == ' ' || is_unspaced(c)).next().unwrap_or_default();
    if !is_within(&[label, first_word, ELLIPSIS].concat(), options) {
        label.clear();
    }
    let kept = longest_start(label, &sentence.text, options);
    if let Some(source) = source {
        sentence.end = sentence.start + source_len(kept, &source[sentence.start..sentence.end]);
    }
    sentence.text = [kept, ELLIPSIS].concat();
}

/// The most of `text` that fits between `label` and an ellipsis: whole words, unless not even one fits.
fn longest_start<'a>(label: &str, text: &'a str, options: &Options) -> &'a str {
    let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).collect();
    let fitting = &ends[..ends.partition_point(|&end| is_within(&[label, &text[..end], ELLIPSIS].concat(), options))];
    let is_word_end = |&&end: &&usize| text[end..].starts_with(|c| c == ' ' || is_unspaced(c)) && end > 0;
    let end = fitting.iter().rfind(is_word_end).or(fitting.last());
    text[..*end.unwrap_or(&0)].trim_end_matches([' ', ',', ';', ':'])
}

/// How much of `source` it takes to spell `text`, which is its start less some white space, hyphens and page boilerplate.
pub fn source_len(text: &str, source: &str) -> usize {
    let mut rest = source.chars();
    text.chars().filter(|&c| c != ' ').for_each(|c| _ = rest.find(|&found| found == c));
    source.len() - rest.as_str().len()
}
