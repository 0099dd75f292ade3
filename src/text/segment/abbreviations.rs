//! Abbreviations that are known by name, or by the company that they keep.

use crate::text::lexicon::{Key, Lexicon, last_word, split_word};
use crate::text::scan::{Shape, head};

// Like the normalized text, these lists have no accents.

/// Abbreviations that always have more after them.
pub static LEADING: Lexicon<256> = Lexicon::new(include_str!("words/stops_leading.txt"));
/// Titles that are ordinary words or units in lower case.
pub static TITLES: Lexicon<32> = Lexicon::new(include_str!("words/stops_titles.txt"));
/// Abbreviations that go on when a figure or label follows.
pub static NUMBERING: Lexicon<256> = Lexicon::new(include_str!("words/stops_numbering.txt"));
/// Abbreviations that can end a sentence, but more often do not.
pub static AMBIGUOUS: Lexicon<256> = Lexicon::new(include_str!("words/stops_ambiguous.txt"));
/// Abbreviations that end a sentence whenever a capital follows.
pub static TRAILING: Lexicon<64> = Lexicon::new(include_str!("words/stops_trailing.txt"));
/// Words that, with a capital, start a sentence far more often than they go on with a name.
pub static STARTERS: Lexicon<512> = Lexicon::new(include_str!("words/stops_starters.txt"));
/// The ranks in the name of a plant or microbe.
pub static TAXA: Lexicon<16> = Lexicon::new(include_str!("words/abbreviations_taxa.txt"));
/// What other European languages put before a name, a street or an example.
static BEFORE_A_NAME: Lexicon<128> = Lexicon::new(include_str!("words/abbreviations_before_a_name.txt"));
/// More of these, which are also words in some language, and the articles and prepositions that tell them apart.
static AFTER_AN_ARTICLE: Lexicon<32> = Lexicon::new(include_str!("words/abbreviations_after_an_article.txt"));
static ARTICLES: Lexicon<64> = Lexicon::new(include_str!("words/abbreviations_articles.txt"));

/// The most words between the start of a cited work's name and its number.
const LONGEST_CITATION: usize = 7;
const LONGEST_ABBREVIATION: usize = 7;

/// Whether `word` is on any list.
pub fn is_listed(word: &str) -> bool {
    let key = Key::of(word);
    LEADING.has_key(key)
        || TITLES.has_key(key)
        || NUMBERING.has_key(key)
        || AMBIGUOUS.has_key(key)
        || BEFORE_A_NAME.has_key(key)
}

/// Whether `word`, which has the word `earlier` before it, is a title or the like, as in "il dott." and "przy ul."
#[inline(never)]
pub fn leads_a_name(word: &str, earlier: &str) -> bool {
    // Italian joins an article to a vowel, as in "l'avv."
    let (has_article, word) = match word.split_once('\'') {
        Some((article, word)) if article.ends_with(['l', 'L']) => (true, word),
        _ => (false, word),
    };
    word.has_small()
        && !is_figure(earlier)
        && (BEFORE_A_NAME.has(word)
            || has_article && LEADING.has(word)
            || AFTER_AN_ARTICLE.has(word) && (has_article || ARTICLES.has(earlier)))
}

/// Whether the capitalized `word` is part of a citation such as "Tex. Prop. Code § 92" or "J. Biol. Chem. 276": a row
/// of capitalized words, two or more with stops, that ends in a number.
#[inline(never)]
pub fn is_in_citation(before: &str, word: &str, after: &str) -> bool {
    let is_title = |word: &str| word != "v" && (LEADING.has(word) || TITLES.has(word) || word == "St");
    let (previous, rest) = (last_word(before), before.strip_suffix(last_word(before)).unwrap_or("").trim_end());
    let is_abbreviated = |chunk: &str| {
        chunk
            .strip_suffix('.')
            .is_some_and(|word| word == "v" || word.starts_capital() && (word == "Rev" || !is_title(word)))
    };
    let mut has_company = is_abbreviated(previous) || previous.starts_capital() && is_abbreviated(last_word(rest));
    if word.len() > LONGEST_ABBREVIATION {
        return false;
    }
    let mut is_closed = false;
    for (index, chunk) in head(after, 80).split(' ').take(LONGEST_CITATION).enumerate() {
        let (word, marks) = split_word(chunk);
        if chunk.starts_with(|c: char| c.is_ascii_digit() || c == '§' || c == '¶') || chunk == "v." {
            return has_company;
        }
        let is_numbering = marks == "." && NUMBERING.has(word);
        let is_name = word.starts_capital() && !(index == 0 && word.len() > 1 && STARTERS.has(word));
        if is_closed || !(is_name || is_numbering || index > 0 && matches!(chunk, "&" | "of")) {
            return false;
        }
        // "Fig. 2" and "Dr. Lee" may as well open the next sentence.
        let could_open =
            (is_numbering || index == 0 && is_title(word)) && !matches!(word, "Ann" | "Gen" | "Reg" | "Rev" | "Stat");
        has_company |= marks.starts_with('.') && word.len() <= LONGEST_ABBREVIATION && !could_open;
        is_closed = marks.ends_with(',');
    }
    false
}

/// Whether the capitalized `word` is contracted as the parts of names are, rather than a unit or an acronym.
pub fn is_contracted_name(word: &str, earlier: &str) -> bool {
    is_contraction(word) && word[1..].bytes().all(|letter| letter.is_ascii_lowercase()) && !is_figure(earlier)
}

/// Whether `word` is a figure, so that a short word after it is likely to be a unit.
fn is_figure(word: &str) -> bool {
    word.ends_with(|c: char| c.is_ascii_digit())
}

/// Whether `word` has two to five letters and no vowel, as "Bd" and "Mfg" have.
pub fn is_contraction(word: &str) -> bool {
    let is_consonant = |letter: u8| letter.is_ascii_alphabetic() && !b"aeiouy".contains(&(letter | 0x20));
    (2..=5).contains(&word.len()) && word.bytes().all(is_consonant)
}
