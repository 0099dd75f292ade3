//! Cookie, subscription and sharing notices. What marks them is not their subject but their voice: the site speaks to
//! its reader. An article about cookies or subscriptions speaks of others, or puts such words in quotation marks.

use crate::text::Role;
use crate::text::lexicon::{Key, Lexicon, split_word, words};
use crate::text::segment::Segment;

const MOST_NOTICE_WORDS: usize = 120;
const MOST_SENTENCE_WORDS: usize = 60;
/// So many paragraphs at each end of a document are read in full. Elsewhere a sentence has to open like a notice.
const EDGE_PARAGRAPHS: usize = 3;
/// A title, a byline and a date may push a notice further down than that.
const MASTHEAD_BYTES: usize = 300;

static OPENERS: Lexicon<64> = Lexicon::new(include_str!("words/notices_openers.txt"));
static COMMANDS: Lexicon<64> = Lexicon::new(include_str!("words/notices_commands.txt"));
/// Phrases that only a notice has.
static SURE: Lexicon<256> = Lexicon::new(include_str!("words/notices_sure.txt"));
/// Phrases that make a notice of a command.
static CALLS: Lexicon<128> = Lexicon::new(include_str!("words/notices_calls.txt"));
/// Parts of the words that name what a notice is for.
const SUBJECTS: [&str; 11] = [
    "ookie",
    "ubscri",
    "ewsletter",
    "ournalism",
    "aywall",
    "rivacy",
    "ersonalised",
    "ersonalized",
    "nlimited",
    "inbox",
    "blocker",
];
static TOPICS: Lexicon<128> = Lexicon::new(include_str!("words/notices_topics.txt"));
static TO_THE_READER: Lexicon<32> = Lexicon::new(include_str!("words/notices_to_the_reader.txt"));
static FROM_THE_SITE: Lexicon<8> = Lexicon::new(include_str!("words/notices_from_the_site.txt"));

#[derive(Default, Clone, Copy)]
struct Evidence {
    is_notice: bool,
    addresses_reader: bool,
    speaks_as_site: bool,
    topics: usize,
}

/// The segments that read like notices, each with its role: boilerplate if it has a notice's set phrases, and otherwise
/// doubtful.
#[inline(never)]
pub fn find(normalized: &str, segments: &[Segment]) -> Vec<(usize, Role)> {
    let mut notices = Vec::new();
    let last_paragraph = segments.last().map_or(0, |segment| segment.paragraph);
    let (mut first, mut paragraphs) = (0, 0);
    let text = |segment: &Segment| &normalized[segment.text.clone()];
    for group in segments.chunk_by(|a, b| a.paragraph == b.paragraph) {
        let indices = first..first + group.len();
        first = indices.end;
        let words: usize = group.iter().map(|segment| segment.words).sum();
        let is_short = words <= MOST_NOTICE_WORDS;
        let at_edge = group[0].paragraph < EDGE_PARAGRAPHS
            || group[0].text.start < MASTHEAD_BYTES
            || group[0].paragraph + EDGE_PARAGRAPHS > last_paragraph;
        let is_suspect = |segment: &&Segment| {
            segment.words <= MOST_SENTENCE_WORDS && (at_edge && is_short || opens_like_a_notice(text(segment)))
        };
        let whole =
            group.iter().filter(is_suspect).fold(Evidence::default(), |so_far, segment| so_far.and(text(segment)));
        let paragraph = group[0].text.start..group[group.len() - 1].text.end;
        if at_edge
            && is_short
            && whole.addresses_reader
            && whole.topics >= 2
            && is_off_topic(normalized, paragraph.clone())
        {
            let is_banner = whole.is_notice || whole.topics >= 4 && normalized[paragraph].contains("ookies");
            notices.extend(indices.map(|index| (index, if is_banner { Role::Boilerplate } else { Role::Doubtful })));
        } else if whole.is_notice {
            let belongs = |segment: &Segment| {
                let evidence = Evidence::default().and(text(segment));
                let has_voice = evidence.addresses_reader || evidence.speaks_as_site;
                evidence.is_notice || has_voice && (is_short || evidence.topics > 0)
            };
            let is_mostly = group.iter().filter(|segment| belongs(segment)).map(|segment| segment.words).sum::<usize>()
                * 2
                >= words;
            let is_certain = is_short && is_mostly;
            let role = if is_certain { Role::Boilerplate } else { Role::Doubtful };
            let found = indices.filter(|&index| is_short && is_mostly || belongs(&segments[index]));
            notices.extend(found.map(|index| (index, role)));
        } else {
            continue;
        }
        paragraphs += 1;
    }
    // A privacy policy is made of such sentences, and there they are the text.
    if paragraphs >= 5 && notices.len() * 3 > segments.len() || notices.len() == segments.len() {
        notices.clear();
    }
    notices
}

fn opens_like_a_notice(text: &str) -> bool {
    let (first, rest) = split_word(text);
    let first = Key::of(first);
    COMMANDS.has_key(first) || OPENERS.opens_with(first, rest)
}

/// Whether a paragraph names one of the subjects of notices, which the rest of the document all but ignores.
#[inline(never)]
fn is_off_topic(normalized: &str, paragraph: std::ops::Range<usize>) -> bool {
    SUBJECTS.iter().any(|subject| {
        let elsewhere =
            normalized[..paragraph.start].matches(subject).chain(normalized[paragraph.end..].matches(subject));
        normalized[paragraph.clone()].contains(subject) && elsewhere.take(2).count() < 2
    })
}

impl Evidence {
    /// This evidence with one more sentence in it.
    fn and(self, text: &str) -> Self {
        if text.starts_with(['"', '\'']) {
            return self;
        }
        let is_command = COMMANDS.has(split_word(text).0);
        let mut evidence = Self { addresses_reader: self.addresses_reader || is_command, ..self };
        for unquoted in text.split('"').step_by(2) {
            let mut words = words(unquoted);
            while let Some(word) = words.next() {
                if matches!(word, "said" | "says" | "told" | "wrote") {
                    return self;
                }
                let (key, rest) = (Key::of(word), words.rest);
                evidence.is_notice |= SURE.opens_with(key, rest) || is_command && CALLS.opens_with(key, rest);
                evidence.addresses_reader |= TO_THE_READER.opens_with(key, rest);
                evidence.speaks_as_site |= FROM_THE_SITE.has_key(key);
                evidence.topics += usize::from(TOPICS.has_key(key));
            }
        }
        evidence
    }
}
