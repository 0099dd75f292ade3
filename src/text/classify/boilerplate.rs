//! Text that stands around the author's argument: bylines, credits, numbered captions, navigation, tables and code.

use crate::text::ending::{Ending, ending};
use crate::text::lexicon::{Lexicon, split_word, words};
use crate::text::line_shapes::{is_code, is_contents_entry};
use crate::text::scan;
use crate::text::scan::{Shape, char_at, digits, head};

/// Labels that, before a colon, open a mail header, a credit or a pointer to elsewhere.
static LABELS: Lexicon<256> = Lexicon::new(include_str!("words/boilerplate_labels.txt"));
static CAPTIONS: Lexicon<32> = Lexicon::new(include_str!("words/boilerplate_captions.txt"));
/// Openings of a short line of credits or dates.
static CREDITS: Lexicon<128> = Lexicon::new(include_str!("words/boilerplate_credits.txt"));
static CREDIT_WORDS: Lexicon<128> = Lexicon::new(include_str!("words/boilerplate_credit_words.txt"));
static NAVIGATION: Lexicon<128> = Lexicon::new(include_str!("words/boilerplate_navigation.txt"));

#[inline(never)]
pub fn has_year(text: &str) -> bool {
    words(text).any(|word| digits(word, 5) == 4 && (word.starts_with("19") || word.starts_with("20")))
}

#[inline(never)]
fn has_label(text: &str) -> bool {
    let colon = scan::find(head(text, 20).as_bytes(), 0, |lanes| lanes.any_of(b":"));
    colon.is_some_and(|colon| LABELS.is_all_of(&text[..colon]))
}

/// As in "Figure 2: Rainfall by month", but not "Figure 2 shows the rainfall".
#[inline(never)]
fn is_caption(text: &str) -> bool {
    let (word, rest) = split_word(text);
    if !CAPTIONS.has(word) {
        return false;
    }
    let label = rest.trim_start_matches(['.', ' ']);
    let (number, rest) = split_word(label);
    let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let is_set_off = rest.starts_with([':', '|'])
        || rest.starts_with(" -")
        || rest.starts_with(" |")
        || rest.starts_with(' ') && char_at(rest, 1).is_uppercase();
    number.len() <= 3 && number.contains(|c: char| c.is_ascii_digit() || "IVX".contains(c)) && is_set_off
}

/// Whether a picture's credit follows the last sentence, as in "A crowd on the bridge. (Photo by Ann Lee)".
#[inline(never)]
fn ends_in_credit(text: &str) -> bool {
    let credit = text.rsplit_once('.').map_or("", |(_, credit)| credit);
    credit.len() <= 64
        && words(credit).any(|word| matches!(word, "Photo" | "Photograph" | "Image" | "Images" | "Credit"))
}

/// Whether the form of a paragraph of `count` words shows that it is not prose.
#[inline(never)]
pub fn is_boilerplate_paragraph(text: &str, count: usize) -> bool {
    is_contents_entry(text) || count <= 80 && (is_caption(text) || is_line_of_boilerplate(text, count))
}

fn is_line_of_boilerplate(text: &str, count: usize) -> bool {
    if ending(text) == Ending::Stop {
        return false;
    }
    if text.starts_with("On ") && text.ends_with(" wrote:") && (text.contains('@') || text.matches(':').count() > 1) {
        return true;
    }
    let separators = scan::count(text.as_bytes(), |lanes| lanes.any_of(b"|>\x02\xB7") & lanes.any_of(b" ") >> 1);
    let figures = || text.split(' ').filter(|word| word.has_digit()).count();
    separators >= 2 && count <= separators * if text.contains('\u{2}') { 3 } else { 6 }
        || count >= 3 && ending(text) == Ending::Open && figures() * 2 > count
        || is_code(text, count)
        || ends_in_credit(text)
        || count <= 12 && resembles_boilerplate(text, count)
}

/// Whether a sentence is worded like a credit, a date line or a link. Real prose can be too, as in "Source: a burst pipe."
pub fn resembles_boilerplate(text: &str, count: usize) -> bool {
    if count > 30 {
        return false;
    }
    let is_address = |word: &str| word.contains("://") || word.starts_with("www.") || word.contains('@');
    let is_credit = || {
        let mut plain = words(text).skip(1).filter(|word| word.starts_small());
        count > 1
            && plain.all(|word| CREDIT_WORDS.has(word))
            && (text.has_small() || count <= 8)
            && (text.contains(char::is_uppercase) && !text.starts_small())
    };
    text.starts_with('©')
        || text.starts_with("Copyright ") && has_year(head(text, 24))
        || has_label(text)
        || count <= 8
            && NAVIGATION.opens(text)
            && (count <= 6 || ending(text) != Ending::Stop)
            && !text.contains(" is ")
        || count <= 3 && text.len() > 8 && ending(text) != Ending::Stop && text.split(' ').any(is_address)
        || CREDITS.opens(text) && is_credit()
}
