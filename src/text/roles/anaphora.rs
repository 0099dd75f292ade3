//! Whether a sentence opens by pointing at the one before it.

use crate::text::lexicon::{Lexicon, split_word, words};
use crate::text::scan::{Shape, head};

static POINTING: Lexicon<256> = Lexicon::new(
    "he she they him her them his their its it this that these those such
     however but and or nor yet so also moreover furthermore additionally thus therefore hence consequently instead
     meanwhile nevertheless nonetheless then similarly likewise conversely otherwise besides accordingly alternatively
     indeed afterwards thereafter
     in_addition in_contrast by_contrast in_turn in_other_words in_particular for_example for_instance as_a_result as_such
     on_the_other on_the_contrary even_so the_latter the_former despite_this despite_that because_of_this after_that
     for_this_reason to_this_end in_this_case in_that_case in_doing_so both_were both_are both_have both_men taken_together
     the_same the_other the_others secondly thirdly lastly",
);
/// Words that are connectives only before a comma.
static POINTING_BEFORE_COMMA: Lexicon<32> =
    Lexicon::new("still rather further again specifically plus though together second third fourth next finally later");
/// Words that open a phrase of time, place or manner, which names no one for a pronoun after it to mean.
static SETTING_THE_SCENE: Lexicon<64> = Lexicon::new(
    "in on at by during after before since from for with without despite later last earlier now today there speaking",
);
static PERSONAL: Lexicon<16> = Lexicon::new("he she they his her their");
/// Words that put off a demonstrative, as in "in this way" and "one of these".
static LEADING_UP: Lexicon<64> = Lexicon::new(
    "in with for by under at from to of on after before during through due based given using one some all many most each
     both none two three several few any either neither another",
);
static SELF_CONTAINED: Lexicon<64> = Lexicon::new(
    "those_who those_with those_in those_of these_days so_far so_called so_many so_much instead_of in_addition_to
     in_contrast_to in_contrast_with as_a_result_of yet_another",
);
/// What "this" can name without a sentence before it: the document itself, or the present time.
static AT_HAND: Lexicon<256> = Lexicon::new(
    "paper article study work report document act bill section subsection paragraph subparagraph title chapter part proposal specification
     standard post essay review guide tutorial book thesis trial research project survey analysis note memo letter page
     agreement policy talk meeting episode video release manual pep eip erc rfc kep
     year month week weekend morning afternoon evening season summer winter spring autumn fall century",
);
/// What follows an "it" that stands for nothing, as in "it is hard to say".
static EMPTY_IT: Lexicon<256> = Lexicon::new(
    "possible impossible important necessary essential crucial critical vital clear unclear likely unlikely easy hard
     difficult common useful worth known unknown believed thought understood estimated expected recommended suggested
     assumed hoped reported alleged claimed feared shown noted proposed hypothesized established accepted true obvious
     evident time seems appears turns remains takes sense policy purpose unlawful desirable reasonable rare tempting
     interesting surprising agreed apparent plausible conceivable noteworthy intended raining emerged argued said",
);
static COMPLEMENTS: Lexicon<32> = Lexicon::new("that to whether if how why what when who for of the");

/// `text` comes after any speaker's name.
pub fn leans_back(text: &str, is_speech: bool) -> bool {
    let text = head(text, 96).trim_start_matches(['"', '\'', '“', '‘', '(', '[', ' ']);
    let (first, rest) = split_word(text);
    if !POINTING.opens(text) {
        return rest.starts_with(',') && POINTING_BEFORE_COMMA.has(first)
            || LEADING_UP.has(first) && soon_points(rest)
            || first == "The" && rest.split_once(" of these").is_some_and(|(word, _)| word.rfind(' ') == Some(0))
            || SETTING_THE_SCENE.has(first) && has_pronoun_as_subject(first, rest);
    }
    let is = |word: &str| first.eq_ignore_ascii_case(word);
    // "IT", "OR" and "HE" in capitals are abbreviations, unless everything is in capitals.
    let is_acronym = first.len() > 1 && !first.has_small() && rest.has_small();
    if first.is_empty() || is_acronym || rest.starts_with('-') || SELF_CONTAINED.opens(text) {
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
