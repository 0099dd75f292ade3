//! The line that says who wrote what follows: "On 3 March, Ana wrote:" in mail, "ana commented 2 days ago" in a forum.

use crate::text::conversation::labels::is_person;
use crate::text::conversation::stamps::date;
use crate::text::ending::{Ending, ending};
use crate::text::lexicon::{Lexicon, words};
use crate::text::lines::Line;
use crate::text::openings::{clock, is_name};
use crate::text::scan::{Shape, char_at, digits};
use crate::text::search::Search;

const LONGEST: usize = 200;

static VERBS: Lexicon<128> = Lexicon::new(include_str!("words/attributions_verbs.txt"));
/// What follows a name above a post.
static POSTED: Lexicon<64> = Lexicon::new(include_str!("words/attributions_posted.txt"));
/// Words that are part of a date, or stand between it and a name.
static OF_DATES: Lexicon<128> = Lexicon::new(include_str!("words/attributions_of_dates.txt"));

#[derive(Default)]
pub struct Attribution {
    pub lines: usize,
    pub sender: String,
    /// It has an exact date or an address, as those do that a mail program writes.
    pub is_dated: bool,
    pub has_verb: bool,
    /// It has the shape of the line above a post.
    pub is_post: bool,
}

/// The attribution that `lines` start with. Whether it is one depends on what follows it.
#[inline(never)]
pub fn attribution(lines: &[Line]) -> Option<Attribution> {
    let first = lines.first().map(|line| line.text).filter(|text| text.len() <= LONGEST)?;
    if let Some(name) = poster(first) {
        return Some(Attribution {
            lines: 1,
            sender: name.into(),
            is_dated: first.ends_in(":") && first.has_any("<") && has_address(first),
            has_verb: first.ends_in(":"),
            is_post: true,
        });
    }
    if let Some(forwarded) = first.strip_prefix("----- Forwarded message from ") {
        let sender = sender(forwarded.trim_end_any("- ")).into();
        return Some(Attribution { lines: 1, sender, is_dated: true, ..Attribution::default() });
    }
    let ends = |text: &str| text.ends_in(":：");
    let mut text = String::new();
    let mut count = 1;
    if !ends(first) {
        // It may be wrapped, and then its date is on the first line.
        let mut wrapped = lines[1..].iter().take(2).take_while(|line| line.gap == 0 && line.text.len() <= LONGEST);
        count = 2 + wrapped.position(|line| ends(line.text))?;
        if !has_clock(first) || ending(first) == Ending::Stop || lines[1..count].iter().any(|line| has_clock(line.text))
        {
            return None;
        }
    }
    for line in &lines[..count] {
        text.push_str(line.text);
        text.push(' ');
    }
    let text = text.trim_end_any(":： \u{A0}");
    let has_verb = words(text).any(|word| VERBS.has(word));
    let has_day = text.parts(" ").any(|word| date(word).is_some());
    let has_year = has_day || words(text).any(|word| digits(word, 5) == 4);
    // Pine gives a weekday and no time, as in "On Mon, 3 Mar 2031".
    let has_weekday = has_year && text.starts_with("On ") && char_at(text, 6) == ',';
    let is_dated = has_year && has_clock(text) || has_verb && (has_day || has_weekday || has_address(text));
    // A sentence that happens to name a time has more words than a date and a name need.
    let is_terse = small_words(text) <= if has_address(text) { 16 } else { 6 };
    ((is_dated || has_verb && text.has_digit()) && is_terse).then(|| Attribution {
        lines: count,
        sender: author(text).into(),
        is_dated,
        has_verb,
        is_post: false,
    })
}

/// Whether a line could be an attribution, or the last of a wrapped one.
pub fn could_end_one(text: &str) -> bool {
    let has_verb = || words(text).any(|word| VERBS.has(word));
    text.len() <= LONGEST
        && (text.ends_in(":：") && (text.has_digit() || text.has_any("@") || has_verb()) || poster(text).is_some())
}

/// The name in a line such as "ana wrote:", "Ana Silva commented on Mar 3" or "ana • 2 days ago".
#[inline(never)]
fn poster(text: &str) -> Option<&str> {
    let text = text.trim_any("#* @");
    let spaces = text.bytes().enumerate().filter(|&(_, byte)| byte == b' ').map(|(at, _)| at);
    spaces.take(5).find_map(|at| {
        let (name, rest) = (text.up_to(at).trim_any("*"), text.tail(at).trim_start_any(" •·"));
        let is_posted = POSTED.opens(rest) && rest.starts_small();
        if !is_posted && digits(rest, 1) == 0 {
            return None;
        }
        // Only the date may follow.
        let mut when = words(rest).filter(|word| word.starts_small() && word.is_ascii() && !OF_DATES.has(word));
        let is_dated = when.nth(usize::from(is_posted)).is_none() && ending(rest) != Ending::Stop;
        let is_post = match is_posted {
            true => {
                rest.ends_in(":")
                    || rest.has_digit()
                    || rest.has_any(" ") && words(rest).all(|word| word.starts_small())
            }
            false => words(rest).take(4).any(|word| word == "ago"),
        };
        let name = sender(name);
        let is_handle = !name.has_any(" ")
            && name.has_words()
            && !matches!(name, "He" | "She" | "They" | "I" | "We" | "It" | "You");
        let is_verb = POSTED.has(name) || OF_DATES.has(name) || !is_person(name);
        (is_post
            && is_dated
            && !is_verb
            && (is_handle || name.has_any(" ") && is_name(name) && !name.starts_with("On ")))
        .then_some(name)
    })
}

/// The name in an attribution of any language: the words that are neither its date, nor its verb, nor an address.
fn author(text: &str) -> &str {
    let before_address = text.find_any("<[").map_or(text, |at| text.up_to(at));
    // The last run of such words, as a range of bytes.
    let (mut name, mut at, mut is_open, mut follows_figure) = (0..0, 0, false, false);
    for part in before_address.parts(" \u{202F}\u{A0}") {
        let end = at + part.len();
        let word = part.trim_any(",.()+-");
        let is_figure = digits(word, 1) == 1 || word.has_any(":");
        let is_zone = follows_figure && word.len() <= 4 && !word.has_small() && !part.has_any(".");
        let is_name = !(is_figure
            || is_zone
            || VERBS.has(word)
            || OF_DATES.has(word) && !(is_open && word.starts_capital())
            || word.len() == 1 && word.starts_small());
        if is_name && !part.is_empty() {
            name = if is_open { name.start } else { at }..end;
        } else if VERBS.has(word) && is_open {
            break;
        }
        if !part.is_empty() {
            (is_open, follows_figure) = (is_name, is_figure || is_zone);
        }
        at = end + char_at(before_address, end).len_utf8();
    }
    // What stands before a figure is the month.
    let is_in_date = before_address.tail(name.end).has_digit()
        && !before_address.tail(name.end).parts(" ").take(2).any(|word| VERBS.has(word));
    sender(if name.is_empty() || is_in_date { text.tail(before_address.len()) } else { &text[name] })
}

/// The name in `Ana Silva <ana@example.com>` or `ana at example.com (Ana Silva)`, or else the address.
#[inline(never)]
pub fn sender(text: &str) -> &str {
    let text = text.find_text("ehalf Of ").map_or(text, |at| text.tail(at + "ehalf Of ".len()));
    let (before, inside) = text.split_any("<[(").unwrap_or((text, ""));
    let inside = inside.strip_prefix("mailto:").unwrap_or(inside).parts(">])").next().unwrap_or("");
    let name = if !before.has_words() || has_address(before) && inside.has_words() { inside } else { before };
    // After the name may come a list, an employer, or an address that Markdown has taken the brackets from.
    let address = name.find_any("@").and_then(|at| name.as_bytes()[..at].iter().rposition(|&byte| byte == b' '));
    let name = name.up_to(name.find_text(" via ").or(name.find_text(" - ")).or(address).unwrap_or(name.len()));
    name.trim_any(" \"',*\t\u{A0}")
}

/// How many words of `text` start with a small letter.
#[inline(never)]
pub fn small_words(text: &str) -> usize {
    words(text).filter(|word| word.starts_small()).count()
}

/// Archives write "ana at example.com" to hide an address from spammers.
#[inline(never)]
pub fn has_address(text: &str) -> bool {
    let is_host =
        |word: &str| word.trim_end_any(".").has_any(".") && char_at(word, 0).is_alphabetic() || word.starts_with("...");
    text.has_any("@") || text.parts(" ").zip(text.parts(" ").skip(1)).any(|(at, host)| at == "at" && is_host(host))
}

#[inline(never)]
pub fn has_clock(text: &str) -> bool {
    text.has_any(":") && text.parts(" ").any(|word| clock(word).is_some())
}
