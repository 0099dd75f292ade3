//! Whether a stop ends its sentence, going by the words on either side.

use super::abbreviations::{self, AMBIGUOUS, LEADING, NUMBERING, STARTERS, TAXA, TITLES, TRAILING};
use super::usage::Usage;
use crate::text::lexicon::{Key, Lexicon, UNFINISHING, last_word, split_word, words};
use crate::text::measure::is_unspaced;
use crate::text::scan::{Shape, char_at, digits, head};

static INFORMAL_STARTERS: Lexicon<64> = Lexicon::new(include_str!("words/stops_informal_starters.txt"));
/// Words that a capital letter labels, so that it is no initial.
static LETTERED: Lexicon<64> = Lexicon::new(include_str!("words/stops_lettered.txt"));
/// German words that stand before an ordinal, which is written with a stop.
static BEFORE_ORDINAL: Lexicon<64> = Lexicon::new(include_str!("words/stops_before_ordinal.txt"));
static AFTER_ORDINAL: Lexicon<32> = Lexicon::new(include_str!("words/stops_after_ordinal.txt"));
/// What follows a plural noun that opens a sentence.
static AFTER_A_SUBJECT: Lexicon<32> = Lexicon::new(include_str!("words/stops_after_a_subject.txt"));
/// Endings that ordinary words have and names seldom do.
static WORD_ENDINGS: Lexicon<32> = Lexicon::new(include_str!("words/stops_word_endings.txt"));
/// Endings of the words for what people do.
static ROLE_ENDINGS: Lexicon<32> = Lexicon::new(include_str!("words/stops_role_endings.txt"));
static REPORTING: Lexicon<128> = Lexicon::new(include_str!("words/stops_reporting.txt"));

/// The most letters of an abbreviation that is known only from the document.
const LONGEST_UNLISTED: usize = 5;

/// A run of `.`, `?` and `!` in its surroundings.
pub struct Stop<'a> {
    /// The sentence so far.
    pub before: &'a str,
    pub marks: &'a str,
    /// A quotation or bracket closes right after the marks.
    pub is_enclosed: bool,
    /// The rest of the paragraph.
    pub after: &'a str,
    pub usage: Usage<'a>,
}

impl Stop<'_> {
    pub fn ends_sentence(&self) -> bool {
        // No abbreviation on any list is this long.
        let is_long_word =
            self.before.as_bytes().last_chunk::<7>().is_some_and(|end| end.iter().all(u8::is_ascii_lowercase));
        if is_long_word && self.marks == "." && matches!(self.after.as_bytes(), [b' ', b'A'..=b'Z', ..]) {
            return true;
        }
        let Some(next) = self.after.strip_prefix(' ') else {
            return self.ends_without_space();
        };
        let opening = next.trim_start_matches(['"', '\'', '(', '[', '¿', '¡', '*', '_']);
        let first = char_at(opening, 0);
        if matches!(first, ',' | ';' | ':' | ')' | '%' | '=') || self.before.is_empty() {
            return false;
        }
        let (word, rest) = split_word(head(opening, 40));
        // Names such as "mRNA" and "p53" keep their small letter at the start of a sentence.
        let is_lower_case = first.is_lowercase() && !word.contains(|c: char| c.is_uppercase() || c.is_ascii_digit());
        let is_address = ["http://", "https://", "www."].iter().any(|scheme| opening.starts_with(scheme));
        let is_lower_case = is_lower_case && !is_address;
        if self.is_enclosed {
            let is_reported = self.marks != "." && opening.len() == next.len() && self.is_speech_tag(next);
            let is_abbreviated =
                self.marks == "." && !first.is_uppercase() && !self.ends_after_word(Next { word, rest }, false);
            return !is_lower_case && first != '-' && !is_reported && !is_abbreviated;
        }
        if self.marks == "." {
            self.ends_after_word(Next { word, rest }, is_lower_case)
        } else if self.marks.starts_with('.') && self.marks.ends_with('.') {
            // After three dots, "I" has a capital either way.
            first.is_uppercase() && (word != "I" || self.marks.matches('.').count() != 3)
                || is_caseless(first)
                || is_address
        } else {
            first != '-' && (!is_lower_case || self.is_informal(word))
        }
    }

    /// Whether the writer evidently starts sentences with small letters.
    #[inline(never)]
    fn is_informal(&self, next_word: &str) -> bool {
        self.before.starts_small() || INFORMAL_STARTERS.has(next_word)
    }

    /// Whether `next` says who spoke the quotation that the sentence so far consists of, as "Mrs. Aldous asked" does.
    #[inline(never)]
    fn is_speech_tag(&self, next: &str) -> bool {
        let mut words = words(head(next, 60)).take(5);
        let is_speaker = words.next().is_some_and(|first| first == "I" || !STARTERS.has(first));
        let is_introduced = !self.before.starts_with(['"', '\'']) && head(self.before, 200).contains([',', ':']);
        let verb = words.find(|word| !word.starts_capital());
        is_speaker && !is_introduced && verb.is_some_and(|verb| REPORTING.has(verb))
    }

    /// Judges a single full stop. `is_lower_case` is said of the word after it.
    fn ends_after_word(&self, next: Next, is_lower_case: bool) -> bool {
        let chunk = last_word(self.before);
        let word = chunk.rsplit(['(', '[', '"', '/', ',']).next().unwrap_or(chunk).trim_start_matches('\'');
        // As in "then-Sen." and "anti-U.S."
        let word = word.rsplit_once('-').map(|parts| parts.1).filter(|last| last.len() > 2).unwrap_or(word);
        // A unit, as in "5 mg/L."
        if chunk.len() > 2 && word.len() == 1 && chunk[..chunk.len() - 1].ends_with('/') {
            return !is_lower_case;
        }
        let so_far = self.before[..self.before.len() - chunk.len()].trim_end();
        let earlier = || last_word(so_far);
        let (key, is_capital) = (Key::of(word), word.starts_capital());
        let is_acronym = word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_uppercase());
        if LEADING.has_key(key) && !matches!(word, "hr" | "V") {
            is_acronym && next.starts_anew()
        } else if abbreviations::leads_a_name(word, earlier()) && !next.starts_anew()
            || is_capital && !is_acronym && abbreviations::is_in_citation(so_far, word, self.after.unindented())
        {
            false
        } else if is_capital && TITLES.has_key(key) {
            next.starts_anew()
        } else if NUMBERING.has_key(key) && next.is_label() || word.len() <= 4 && next.word.starts_with(['§', '¶']) {
            false
        } else if !word.is_empty() && digits(word, 3) == word.len() {
            !is_lower_case && !BEFORE_ORDINAL.has(earlier()) && !AFTER_ORDINAL.has(next.word)
        } else if is_letters(word, 1) {
            self.ends_after_letter(earlier(), char_at(word, 0), next)
        } else if TRAILING.has_key(key) {
            next.is_capital()
        } else if TAXA.has_key(key)
            && word.starts_small()
            && so_far.rsplit(' ').take(2).any(|name| name.trim_start_matches('(').starts_capital())
        {
            next.starts_anew() || self.is_ordinary(next)
        } else if word.contains('.') && word.split('.').all(|part| is_letters(part, 2))
            || AMBIGUOUS.has_key(key) && (is_capital || word == "al" || !word.is_ascii() || is_lower_case)
            || is_capital && abbreviations::is_contracted_name(word, earlier())
        {
            next.starts_anew()
        } else if !is_lower_case
            && !is_acronym
            && !next.starts_anew()
            && is_letters(word, LONGEST_UNLISTED)
            && self.usage.is_abbreviation(word)
        {
            self.is_ordinary(next)
        } else {
            // Before a small letter, a short word may be an abbreviation that no list has.
            let is_surely_word =
                || word.len() >= 6 && !is_capital || self.is_informal(next.word) && !NUMBERING.has_key(key);
            !is_lower_case || word.is_ascii() && is_surely_word()
        }
    }

    /// Whether the capitalized word after the stop is an ordinary one, which owes its capital to a new sentence.
    #[inline(never)]
    fn is_ordinary(&self, next: Next) -> bool {
        let word = next.word;
        let is_plural_subject = word.ends_with('s') && AFTER_A_SUBJECT.opens(next.rest);
        next.is_capital()
            && word.len() > 2
            && !next.rest.unindented().starts_capital()
            && (has_ending(word, &WORD_ENDINGS) || is_plural_subject || self.usage.has_in_lower_case(word))
    }

    /// Judges a full stop after a letter on its own, which has the word `earlier` before it.
    #[inline(never)]
    fn ends_after_letter(&self, earlier: &str, letter: char, next: Next) -> bool {
        if is_caseless(letter) {
            is_unspaced(letter)
        } else if letter.is_uppercase() {
            // An initial follows a name, a title or a word such as "by". A label follows a noun, as in "kinase C".
            let could_be_label =
                (earlier.starts_small() || earlier.has_digit()) && earlier.ends_with(char::is_alphanumeric);
            // A plural is less sure than an ordinary word, so it must not stand where "novelist J. Adams said" has it.
            let could_be_name =
                UNFINISHING.has(earlier) || REPORTING.has(earlier) || has_ending(earlier, &ROLE_ENDINGS);
            let verb = split_word(head(next.rest.strip_prefix(' ').unwrap_or(""), 20)).0;
            let is_subject = !could_be_name
                && next.word.ends_with('s')
                && verb.starts_small()
                && !REPORTING.has(verb)
                && !UNFINISHING.has(verb);
            next.starts_anew() && earlier != "z."
                || next.is_capital()
                    && !next.is_initial()
                    && (LETTERED.has(earlier) || could_be_label && (is_subject || self.is_ordinary(next)))
        } else {
            let is_segment = earlier.ends_with(|c: char| c.is_ascii_digit()) && letter != 'z';
            // The Russian "г." stands before the name of a town.
            next.is_capital() && (is_segment || next.starts_anew() || !next.is_initial() && letter != 'г')
        }
    }
}

/// What comes after a stop, behind any opening quote or bracket.
#[derive(Clone, Copy)]
struct Next<'a> {
    word: &'a str,
    rest: &'a str,
}

impl Next<'_> {
    fn is_capital(self) -> bool {
        self.word.starts_capital()
    }

    fn is_initial(self) -> bool {
        self.rest.starts_with('.') && is_letters(self.word, 1)
    }

    fn starts_anew(self) -> bool {
        self.is_capital() && !self.is_initial() && STARTERS.has(self.word)
    }

    /// A figure, a Roman numeral, or a label such as "S2".
    fn is_label(self) -> bool {
        self.word.has_digit()
            || self.word.starts_with(['§', '¶'])
            || self.word != "I" && self.word.bytes().all(|byte| b"IVX".contains(&byte))
    }
}

/// Whether `word` is a stem of four bytes or more with one of `endings`.
#[inline(never)]
fn has_ending(word: &str, endings: &Lexicon<32>) -> bool {
    (word.len().saturating_sub(5).max(4)..word.len()).any(|at| word.get(at..).is_some_and(|end| endings.has(end)))
}

/// Whether `word` is one to `most` letters.
fn is_letters(word: &str, most: usize) -> bool {
    !word.is_empty() && word.chars().nth(most).is_none() && word.chars().all(char::is_alphabetic)
}

fn is_caseless(c: char) -> bool {
    c.is_alphabetic() && !c.is_lowercase() && !c.is_uppercase()
}
