//! What stands around a message's text: the greeting, the sign-off, the signature, and what a server adds below that.

use super::BodyLine;
use super::attributions::{has_address, small_words};
use crate::text::BlockKind;
use crate::text::conversation::chat;
use crate::text::ending::{Ending, ending};
use crate::text::lexicon::{Lexicon, words};
use crate::text::scan::{Shape, head};
use crate::text::search::Search;

static GREETINGS: Lexicon<64> = Lexicon::new(include_str!("words/signatures_greetings.txt"));
static SIGN_OFFS: Lexicon<256> = Lexicon::new(include_str!("words/signatures_sign_offs.txt"));
/// How the lines start that programs add to a message.
static FOOTERS: Lexicon<256> = Lexicon::new(include_str!("words/signatures_footers.txt"));
static LEGAL: Lexicon<128> = Lexicon::new(include_str!("words/signatures_legal.txt"));
static POSTSCRIPTS: Lexicon<32> = Lexicon::new(include_str!("words/signatures_postscripts.txt"));

/// More than this below a signature is a document that the mail passes on.
const MOST_SIGNATURE_BYTES: usize = 2500;

/// As in "Hi Ana," and "Dear all".
#[inline(never)]
pub fn is_greeting(text: &str) -> bool {
    let is_address = || small_words(text) <= 2 + usize::from(text.starts_small()) && !text.ends_in("?");
    text.len() <= 48 && GREETINGS.opens(text) && is_address()
}

/// Whether a line is a sign-off, and if so whether it has the writer's name too, as "Thanks, Ana" does.
#[inline(never)]
pub fn sign_off(text: &str) -> Option<bool> {
    let (phrase, name) = head(text, 60).split_any(",!").unwrap_or((text, ""));
    (text.len() <= 48
        && SIGN_OFFS.is_all_of(phrase)
        && (!name.has_words() || name.unindented().starts_capital() && is_name(name)))
    .then(|| name.has_words())
}

fn is_name(text: &str) -> bool {
    let count = words(text).count();
    let small = small_words(text);
    (1..=5).contains(&count) && small <= 1 && !text.ends_in(":?!") && (small == 0 || !text.ends_in("."))
}

/// Whether a paragraph has the words of a legal disclaimer.
fn is_disclaimer(paragraph: &[BodyLine], least: usize) -> bool {
    let all = || paragraph.iter().flat_map(|body| words(body.line.text));
    let legal = all().filter(|word| LEGAL.has(word)).count();
    legal >= least && legal * 12 >= all().count()
}

/// Marks all but the text of one message as aside, and says whether it found a signature. Where nothing else shows
/// that the document is mail, only a plain signature counts.
#[inline(never)]
pub fn set_aside(lines: &mut [BodyLine], sender: &str, is_mail: bool) -> bool {
    let found = (0..lines.len()).find_map(|index| Some((index, signature(lines, index, sender, is_mail)?)));
    if found.is_none() && !is_mail {
        return false;
    }
    let (start, mut extent) = found.unwrap_or((lines.len(), Extent::Name));
    let (mut index, mut is_postscript) = (0, false);
    for paragraph in lines.chunk_by_mut(|_, below| below.line.gap == 0) {
        let is_below = index > start;
        let is_legal = index > 0 && (is_mail || is_below) && is_disclaimer(paragraph, if is_below { 2 } else { 5 });
        let is_prose = paragraph.iter().any(|body| small_words(body.line.text) >= 5);
        // A firm's notices never say "I".
        if is_below
            && is_prose
            && extent == Extent::Block
            && paragraph.iter().any(|body| words(body.line.text).any(|word| word == "I"))
        {
            extent = Extent::Name;
        }
        for BodyLine { line, .. } in paragraph {
            is_postscript |= index > start && (POSTSCRIPTS.opens(line.text) || line.kind == BlockKind::Heading);
            let is_signature = index >= start && !is_postscript && (extent != Extent::Name || !is_prose || !is_below);
            let is_added = line.text.len() <= 160 && FOOTERS.opens(line.text) || chat::is_caption(line.text);
            if is_signature
                || is_legal
                || is_mail && (is_added || index <= 1 && is_greeting(line.text) && line.kind != BlockKind::Heading)
            {
                line.kind = BlockKind::Aside;
            }
            index += 1;
        }
    }
    found.is_some()
}

/// How much there is of a signature.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    /// A name, below which the writer may well go on.
    Name,
    /// A name with a post or an address, below which come the firm's notices.
    Block,
    /// All that is left, as a mark shows.
    Rest,
}

/// The signature that starts at `index`.
fn signature(lines: &[BodyLine], index: usize, sender: &str, is_mail: bool) -> Option<Extent> {
    let (line, below, last) = (&lines[index].line, &lines[index + 1..], &lines[lines.len() - 1].line);
    let text = line.text;
    if last.start + last.text.len() - line.start > MOST_SIGNATURE_BYTES || line.kind == BlockKind::Heading {
        return None;
    }
    if text == "--" {
        let narrow = below.iter().take(11).take_while(|body| body.line.text.len() <= 100).count();
        return (narrow == below.len() && narrow <= 10 || is_mail && narrow > 0).then_some(Extent::Rest);
    }
    if text.starts_with("_____") || text.starts_with("-----") {
        // A list's footer has its address right under a rule.
        let mut near = lines[index..].iter().take(4).map(|body| body.line.text);
        let is_footer = near.any(|text| {
            ["mailing list", "nsubscribe", "- next part -", "BEGIN PGP SIGNATURE"]
                .iter()
                .any(|sign| text.has_text(sign))
        });
        return (is_mail && is_footer).then_some(Extent::Rest);
    }
    // A "Thanks," or a name that opens a message has its text below it.
    let is_opening = index == 0 || index == 1 && is_greeting(lines[0].line.text);
    let is_own_name = || {
        let first = words(text).next().filter(|first| first.len() > 1 && !text.ends_in(",") && is_name(text));
        first.is_some_and(|first| words(sender).any(|word| word.eq_ignore_ascii_case(first)))
            && (small_words(text) == 0 || !text.has_any(" "))
    };
    let is_signed = sign_off(text).or_else(|| (text.len() <= 48 && !is_opening && is_own_name()).then_some(true))?;
    let has_name = is_signed || below.first().is_none_or(|body| is_name(body.line.text) || body.line.text == "--");
    if !has_name
        || is_opening && (is_signed || below.len() > 8)
        || !is_mail && !text.ends_in(",") && !text.ends_with("egards")
    {
        return None;
    }
    let has_details = below.get(usize::from(!is_signed)).is_some_and(|BodyLine { line, .. }| {
        let is_detail =
            is_name(line.text) || has_address(line.text) || line.gap == 0 && ending(line.text) == Ending::Open;
        line.text.len() <= 80 && is_detail && !is_greeting(line.text)
    });
    Some(if has_details { Extent::Block } else { Extent::Name })
}
