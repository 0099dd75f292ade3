//! Whether a sentence opens by pointing at the one before it.

use crate::text::lexicon::{Key, Lexicon, split_word, words};
use crate::text::measure::is_chinese_or_japanese;
use crate::text::scan::{Shape, char_at, head};
use crate::text::search::Search;

static POINTING: Lexicon<256> = Lexicon::new(include_str!("words/anaphora_pointing.txt"));
/// The same in German, French, Spanish, Portuguese, Italian and Russian, less the words that could open a sentence in
/// another of these languages or name the document. Verbs of speech are here because Spanish, Portuguese and Italian drop
/// their subject. Like the normalized text, the list has no accents.
static POINTING_IN_OTHER_LANGUAGES: Lexicon<512> = Lexicon::new(include_str!("words/anaphora_other_languages.txt"));
/// The same in Chinese and Japanese, where a sentence only has to start with the characters.
static POINTING_UNSPACED: &str = include_str!("words/anaphora_unspaced.txt");
/// Words that are connectives only before a comma.
static POINTING_BEFORE_COMMA: Lexicon<32> = Lexicon::new(include_str!("words/anaphora_pointing_before_comma.txt"));
/// Words that open a phrase of time, place or manner, which names no one for a pronoun after it to mean.
static SETTING_THE_SCENE: Lexicon<64> = Lexicon::new(include_str!("words/anaphora_setting_the_scene.txt"));
static PERSONAL: Lexicon<16> = Lexicon::new(include_str!("words/anaphora_personal.txt"));
/// Words that put off a demonstrative, as in "in this way" and "one of these".
static LEADING_UP: Lexicon<64> = Lexicon::new(include_str!("words/anaphora_leading_up.txt"));
static SELF_CONTAINED: Lexicon<64> = Lexicon::new(include_str!("words/anaphora_self_contained.txt"));
/// What "this" can name without a sentence before it: the document itself, or the present time.
static AT_HAND: Lexicon<256> = Lexicon::new(include_str!("words/anaphora_at_hand.txt"));
/// What follows an "it" that stands for nothing, as in "it is hard to say".
static EMPTY_IT: Lexicon<256> = Lexicon::new(include_str!("words/anaphora_empty_it.txt"));
static COMPLEMENTS: Lexicon<32> = Lexicon::new(include_str!("words/anaphora_complements.txt"));

pub fn opens_with_anaphor(text: &str, is_speech: bool) -> bool {
    let text = head(text, 96).trim_start_matches(['"', '\'', '“', '‘', '(', '[', ' ']);
    let (first, rest) = split_word(text);
    if is_chinese_or_japanese(char_at(text, 0)) {
        return points_without_spaces(text);
    }
    let key = Key::of(first);
    if first.is_empty() {
        return false;
    } else if !POINTING.opens_with(key, rest) {
        return POINTING_IN_OTHER_LANGUAGES.opens_with(key, rest)
            && first.has_small()
            && !rest.starts_with('-')
            && !is_a_name(first, rest)
            || rest.starts_with(',') && POINTING_BEFORE_COMMA.has_key(key)
            || LEADING_UP.has_key(key) && soon_points(rest)
            || first == "The" && rest.split_once(" of these").is_some_and(|(word, _)| word.rfind(' ') == Some(0))
            || SETTING_THE_SCENE.has_key(key) && has_pronoun_as_subject(first, rest);
    }
    let is = |word: &str| first.eq_ignore_ascii_case(word);
    // "IT", "OR" and "HE" in capitals are abbreviations, unless everything is in capitals.
    let is_acronym = first.len() > 1 && !first.has_small() && rest.has_small();
    if is_acronym || rest.starts_with('-') || SELF_CONTAINED.opens(text) {
        false
    } else if is("this") {
        !is_at_hand(words(rest))
    } else if is("it") {
        let mut predicate =
            words(rest).take(8).enumerate().skip_while(|(place, word)| *place < 4 && !EMPTY_IT.has(word));
        !(predicate.next().is_some_and(|(place, _)| place < 4)
            && predicate.take(3).any(|(_, word)| COMPLEMENTS.has(word)))
    } else {
        // In speech, "so" only takes the floor.
        !(is_speech && is("so"))
    }
}

/// Whether a short word that is a pronoun elsewhere starts an English name, as in "Ella Marsh" or "Lei Wang".
fn is_a_name(first: &str, rest: &str) -> bool {
    first.len() <= 4 && first.ends_with(['a', 'e', 'i']) && rest.trim_start().starts_capital()
}

#[inline(never)]
fn points_without_spaces(text: &str) -> bool {
    // In Japanese the same character means "other".
    !text.starts_with("他の")
        && POINTING_UNSPACED.has_text(text.up_to(char_at(text, 0).len_utf8()))
        && POINTING_UNSPACED.split_ascii_whitespace().any(|opener| text.starts_with(opener))
}

/// As in "After two years in Lyon, he retired", but not "After Okoro won, he retired".
#[inline(never)]
fn has_pronoun_as_subject(first: &str, rest: &str) -> bool {
    let Some((phrase, clause)) = rest.split_once(", ") else { return false };
    let names_someone = !matches!(first, "In" | "On" | "At") && phrase.trim_start().starts_capital();
    !names_someone && PERSONAL.has(split_word(clause).0)
}

/// Whether one of the next two words is a demonstrative that needs the sentence before.
#[inline(never)]
fn soon_points(text: &str) -> bool {
    let mut words = words(text);
    let found = words.by_ref().take(2).any(|word| matches!(word, "this" | "these" | "them" | "such"));
    found && !is_at_hand(words)
}

/// Whether the words after a "this" name the document itself or the present time.
fn is_at_hand<'a>(mut next: impl Iterator<Item = &'a str>) -> bool {
    let Some(word) = next.next() else { return false };
    let names_the_document =
        |noun| matches!(noun, "paper" | "study" | "article" | "trial" | "report" | "document" | "analysis");
    AT_HAND.has(word)
        || !matches!(word, "is" | "was" | "will" | "can" | "may" | "would") && next.take(3).any(names_the_document)
}
