//! Text that stands around the author's argument: bylines, captions, mail headers, references, tables and code.

use crate::text::ending::{Ending, ending};
use crate::text::lexicon::{Lexicon, split_word, words};
use crate::text::line_shapes::{is_code, is_contents_entry};
use crate::text::openings::Marker;
use crate::text::scan;
use crate::text::scan::{Shape, char_at, digits, head};
use crate::text::segment::Paragraph;

/// Labels that, before a colon, open a mail header, a credit or a pointer to elsewhere.
static LABELS: Lexicon<256> = Lexicon::new(include_str!("words/boilerplate_labels.txt"));
static CAPTIONS: Lexicon<32> = Lexicon::new(include_str!("words/boilerplate_captions.txt"));
/// Openings of a short line of credits or dates.
static CREDITS: Lexicon<128> = Lexicon::new(include_str!("words/boilerplate_credits.txt"));
static CREDIT_WORDS: Lexicon<128> = Lexicon::new(include_str!("words/boilerplate_credit_words.txt"));
static NAVIGATION: Lexicon<128> = Lexicon::new(include_str!("words/boilerplate_navigation.txt"));
static REFERENCE_HEADINGS: Lexicon<32> = Lexicon::new(include_str!("words/boilerplate_reference_headings.txt"));
static SIGN_OFFS: Lexicon<64> = Lexicon::new(include_str!("words/boilerplate_sign_offs.txt"));

/// What earlier paragraphs say about the ones to come.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    #[default]
    Body,
    References,
    Signature,
    /// The message that a reply quotes below itself.
    Original,
}

impl Section {
    /// Reads the next paragraph.
    pub fn is_boilerplate(&mut self, text: &str, paragraph: &Paragraph, count: usize, is_heading: bool) -> bool {
        let is_short = count <= 4 && paragraph.speaker == 0;
        if is_short && text.starts_with("--") && text.contains("Original Message") {
            *self = Self::Original;
        } else if is_short && *self != Self::Original && REFERENCE_HEADINGS.is_all_of(text) {
            *self = Self::References;
            return false;
        } else if is_short && *self == Self::Body && text.ends_with(',') && SIGN_OFFS.is_all_of(text) {
            *self = Self::Signature;
        }
        let goes_on = match self {
            Self::Body => false,
            Self::References => count <= 80 && (has_year(text) || text.contains("://")),
            Self::Signature => count <= 6 || count <= 16 && ending(text) != Ending::Stop,
            Self::Original => true,
        };
        if !goes_on && (is_heading || *self == Self::Signature || count > 80) {
            *self = Self::Body;
        }
        goes_on
            || is_contents_entry(text)
            || count <= 80 && (is_caption(text) || is_reference(text, paragraph) || is_line_of_boilerplate(text, count))
    }
}

#[inline(never)]
fn has_year(text: &str) -> bool {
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

/// As in "[3] A. Okoro, Tides, 2011" or "Okoro, A. (2011). Tides."
#[inline(never)]
fn is_reference(text: &str, paragraph: &Paragraph) -> bool {
    let (surname, rest) = split_word(text);
    let has_initial = matches!(rest.as_bytes(), [b',', b' ', b'A'..=b'Z', b'.', b' ' | b',' | b'A'..=b'Z', ..]);
    let is_dated = || {
        head(text, 160).split(['(', ' ']).any(|word| {
            digits(word, 5) == 4
                && word.trim_start_matches(char::is_alphanumeric).trim_start_matches(')').starts_with('.')
        })
    };
    paragraph.marker == Some(Marker::Reference)
        && (has_year(text) && text.matches([',', '.']).count() >= 3 || text.contains("://"))
        || has_initial && surname.starts_capital() && !leans_on_comma(surname) && is_dated()
}

/// Whether `word` is an adverb that opens a sentence, as in "However, E. coli".
fn leans_on_comma(word: &str) -> bool {
    word.ends_with("ly") || super::opens_with_anaphor(word, false)
}

#[inline(never)]
fn is_line_of_boilerplate(text: &str, count: usize) -> bool {
    let is_sentence = ending(text) == Ending::Stop;
    let introduces_reply = || {
        text.starts_with("On ") && text.ends_with(" wrote:") && (text.contains('@') || text.matches(':').count() > 1)
    };
    if count <= 30 && (has_label(text) || introduces_reply()) {
        return true;
    }
    if is_sentence {
        return false;
    }
    let separators = scan::count(text.as_bytes(), |lanes| lanes.any_of(b"|>\x02\xB7") & lanes.any_of(b" ") >> 1);
    let figures = || text.split(' ').filter(|word| word.has_digit()).count();
    separators >= 2 && count <= separators * if text.contains('\u{2}') { 3 } else { 6 }
        || count >= 3 && ending(text) == Ending::Open && figures() * 2 > count
        || is_code(text, count)
        || ends_in_credit(text)
        || is_boilerplate_sentence(text, count)
}

/// Boilerplate that can sit in a paragraph of prose, or end in a stop.
pub fn is_boilerplate_sentence(text: &str, count: usize) -> bool {
    if count > 24 {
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
