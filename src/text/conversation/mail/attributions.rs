//! The line that says who wrote what follows: "On 3 March, Ana wrote:" in mail, "ana commented 2 days ago" in a forum.

use crate::text::conversation::labels::is_person;
use crate::text::conversation::stamps::date;
use crate::text::ending::{Ending, ending};
use crate::text::lexicon::{Lexicon, words};
use crate::text::lines::Line;
use crate::text::openings::{clock, is_name};
use crate::text::scan::{Shape, char_at, digits};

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
            is_dated: first.ends_with(':') && first.contains('<') && has_address(first),
            has_verb: first.ends_with(':'),
            is_post: true,
        });
    }
    if let Some(forwarded) = first.strip_prefix("----- Forwarded message from ") {
        let sender = sender(forwarded.trim_end_matches(['-', ' '])).into();
        return Some(Attribution { lines: 1, sender, is_dated: true, ..Attribution::default() });
    }
    let ends = |text: &str| text.ends_with([':', '：']);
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
    let text = text.trim_end_matches([':', '：', ' ', '\u{A0}']);
    let has_verb = words(text).any(|word| VERBS.has(word));
    let has_day = text.split(' ').any(|word| date(word).is_some());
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
        && (text.ends_with([':', '：']) && (text.has_digit() || text.contains('@') || has_verb())
            || poster(text).is_some())
}

/// The name in a line such as "ana wrote:", "Ana Silva commented on Mar 3" or "ana • 2 days ago".
#[inline(never)]
fn poster(text: &str) -> Option<&str> {
    let text = text.trim_matches(['#', '*', ' ', '@']);
    let spaces = text.bytes().enumerate().filter(|&(_, byte)| byte == b' ').map(|(at, _)| at);
    spaces.take(5).find_map(|at| {
        let (name, rest) = (text[..at].trim_matches('*'), text[at..].trim_start_matches([' ', '•', '·']));
        let is_posted = POSTED.opens(rest) && rest.starts_small();
        if !is_posted && digits(rest, 1) == 0 {
            return None;
        }
        // Only the date may follow.
        let mut when = words(rest).filter(|word| word.starts_small() && word.is_ascii() && !OF_DATES.has(word));
        let is_dated = when.nth(usize::from(is_posted)).is_none() && ending(rest) != Ending::Stop;
        let is_post = match is_posted {
            true => {
                rest.ends_with(':')
                    || rest.has_digit()
                    || rest.contains(' ') && words(rest).all(|word| word.starts_small())
            }
            false => words(rest).take(4).any(|word| word == "ago"),
        };
        let name = sender(name);
        let is_handle = !name.contains(' ')
            && name.has_words()
            && !matches!(name, "He" | "She" | "They" | "I" | "We" | "It" | "You");
        let is_verb = POSTED.has(name) || OF_DATES.has(name) || !is_person(name);
        (is_post
            && is_dated
            && !is_verb
            && (is_handle || name.contains(' ') && is_name(name) && !name.starts_with("On ")))
        .then_some(name)
    })
}

/// The name in an attribution of any language: the words that are neither its date, nor its verb, nor an address.
fn author(text: &str) -> &str {
    let before_address = text.find(['<', '[']).map_or(text, |at| &text[..at]);
    // The last run of such words, as a range of bytes.
    let (mut name, mut at, mut is_open, mut follows_figure) = (0..0, 0, false, false);
    for part in before_address.split([' ', '\u{202F}', '\u{A0}']) {
        at += before_address[at..].find(part).unwrap_or(0);
        let word = part.trim_matches([',', '.', '(', ')', '+', '-']);
        let is_figure = digits(word, 1) == 1 || word.contains(':');
        let is_zone = follows_figure && word.len() <= 4 && !word.has_small() && !part.contains('.');
        let is_name = !(is_figure
            || is_zone
            || VERBS.has(word)
            || OF_DATES.has(word) && !(is_open && word.starts_capital())
            || word.len() == 1 && word.starts_small());
        if is_name && !part.is_empty() {
            name = if is_open { name.start } else { at }..at + part.len();
        } else if VERBS.has(word) && is_open {
            break;
        }
        if !part.is_empty() {
            (is_open, follows_figure) = (is_name, is_figure || is_zone);
        }
        at += part.len();
    }
    // What stands before a figure is the month.
    let is_in_date = before_address[name.end..].has_digit()
        && !before_address[name.end..].split(' ').take(2).any(|word| VERBS.has(word));
    sender(if name.is_empty() || is_in_date { &text[before_address.len()..] } else { &text[name] })
}

/// The name in `Ana Silva <ana@example.com>` or `ana at example.com (Ana Silva)`, or else the address.
#[inline(never)]
pub fn sender(text: &str) -> &str {
    let text = text.rsplit_once("ehalf Of ").map_or(text, |(_, name)| name);
    let (before, inside) = text.split_once(['<', '[', '(']).unwrap_or((text, ""));
    let inside = inside.split(['>', ']', ')']).next().unwrap_or("").trim_start_matches("mailto:");
    let name = if !before.has_words() || has_address(before) && inside.has_words() { inside } else { before };
    // After the name may come a list, an employer, or an address that Markdown has taken the brackets from.
    let address = name.find('@').and_then(|at| name[..at].rfind(' '));
    let name = &name[..name.find(" via ").or(name.find(" - ")).or(address).unwrap_or(name.len())];
    name.trim_matches([' ', '"', '\'', ',', '*', '\t', '\u{A0}'])
}

/// How many words of `text` start with a small letter.
#[inline(never)]
pub fn small_words(text: &str) -> usize {
    words(text).filter(|word| word.starts_small()).count()
}

/// Archives write "ana at example.com" to hide an address from spammers.
#[inline(never)]
pub fn has_address(text: &str) -> bool {
    let is_host = |rest: &str| {
        rest.split(' ').next().is_some_and(|host| {
            host.trim_end_matches('.').contains('.') && char_at(host, 0).is_alphabetic() || host.starts_with("...")
        })
    };
    text.contains('@') || text.split(" at ").skip(1).any(is_host)
}

#[inline(never)]
pub fn has_clock(text: &str) -> bool {
    text.contains(':') && text.split(' ').any(|word| clock(word).is_some())
}
