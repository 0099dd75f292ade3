//! What stands around a message's text: the greeting, the sign-off, the signature, and what a server adds below that.

use super::BodyLine;
use super::attributions::has_address;
use crate::text::conversation::chat;
use crate::text::ending::{Ending, ending};
use crate::text::lexicon::{Lexicon, words};
use crate::text::scan::{Shape, head};
use crate::text::{BlockKind, count_words};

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
    let is_address = || words(text).skip(1).filter(|word| word.starts_small()).count() <= 2;
    text.len() <= 48 && GREETINGS.opens(text) && is_address() && !text.ends_with('?')
}

/// Whether a line is a sign-off, and if so whether it has the writer's name too, as "Thanks, Ana" does.
fn sign_off(text: &str) -> Option<bool> {
    let (phrase, name) = head(text, 60).split_once([',', '!']).unwrap_or((text, ""));
    (text.len() <= 48
        && SIGN_OFFS.is_all_of(phrase)
        && (!name.has_words() || name.unindented().starts_capital() && is_name(name)))
    .then(|| name.has_words())
}

fn is_name(text: &str) -> bool {
    let count = words(text).count();
    let small = words(text).filter(|word| word.starts_small()).count();
    (1..=5).contains(&count) && small <= 1 && !text.ends_with([':', '?', '!']) && (small == 0 || !text.ends_with('.'))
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
pub fn set_aside(lines: &mut [BodyLine], is_mail: bool) -> bool {
    let start = (1..lines.len()).find_map(|index| signature(lines, index, is_mail).map(|is_block| (index, is_block)));
    let (start, mut is_block) = start.unwrap_or((lines.len(), false));
    let (mut index, mut is_postscript) = (0, false);
    for paragraph in lines.chunk_by_mut(|_, below| below.line.gap == 0) {
        let is_legal =
            index > 0 && is_mail | (index >= start) && is_disclaimer(paragraph, if index >= start { 2 } else { 5 });
        let is_prose = paragraph.iter().map(|body| count_words(body.line.text)).max() > Some(8)
            && paragraph.iter().any(|body| ending(body.line.text) == Ending::Stop || body.line.text.contains(". "));
        for BodyLine { line, .. } in paragraph {
            if index > start && (POSTSCRIPTS.opens(line.text) || line.kind == BlockKind::Heading) {
                (is_postscript, is_block) = (true, false);
            }
            let is_signature = index == start || index > start && !is_postscript && (is_block || !is_prose);
            let is_added = is_mail
                && (index == 0 && is_greeting(line.text)
                    || line.text.len() <= 160 && FOOTERS.opens(line.text)
                    || chat::is_caption(line.text));
            if is_signature || is_legal || is_added {
                line.kind = BlockKind::Aside;
            }
            index += 1;
        }
    }
    start < index
}

/// Whether a signature starts at `index`, and if so whether it is a whole block, below which the writer says no more.
fn signature(lines: &[BodyLine], index: usize, is_mail: bool) -> Option<bool> {
    let (text, below) = (lines[index].line.text, &lines[index + 1..]);
    let last = &lines[lines.len() - 1].line;
    let is_near_end = last.start + last.text.len() - lines[index].line.start <= MOST_SIGNATURE_BYTES;
    if text == "--" {
        let is_short = || below.len() <= 10 && below.iter().all(|body| body.line.text.len() <= 100);
        return (is_near_end
            && (is_mail && lines[index + 1..].first().is_some_and(|it| it.line.text.len() <= 100) || is_short()))
        .then_some(true);
    }
    if text.starts_with("_____") || text.starts_with("-----") {
        // A list's footer has its address right under a rule.
        let is_footer = below.iter().take(3).any(|body| {
            let text = body.line.text;
            text.contains("mailing list") || text.contains("nsubscribe")
        });
        return (is_mail && is_near_end && (is_footer || text.contains(" next part "))).then_some(true);
    }
    let is_signed = sign_off(text)?;
    if !is_mail && !text.ends_with(',') && !text.ends_with("egards") || lines[index].line.kind == BlockKind::Heading {
        return None;
    }
    // A "Thanks," that opens a reply has the message below it.
    let is_opening = index == 1 && is_greeting(lines[0].line.text);
    let has_name = is_signed || below.first().is_none_or(|body| is_name(body.line.text) || body.line.text == "--");
    let details = &below[below.len().min(usize::from(!is_signed))..];
    let has_details = details.first().is_some_and(|body| {
        let text = body.line.text;
        text.len() <= 80 && (is_name(text) || has_address(text) || body.line.gap == 0 && ending(text) == Ending::Open)
    });
    (has_name && !is_opening && is_near_end).then_some(has_details)
}
