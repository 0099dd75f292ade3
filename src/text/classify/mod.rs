//! Gives each sentence its [`Role`], and finds those that depend on an earlier one. Only what markup, layout or a set
//! formula makes certain becomes boilerplate, which no summary takes. A guess makes a sentence a fragment or doubtful, and
//! the model weighs that with all else that it knows.

mod anaphora;
mod boilerplate;
mod captions;
mod notices;
mod sections;
mod title;

pub use anaphora::opens_with_anaphor;
pub use title::leading_title;

use crate::text::ending::Ending;
use crate::text::lexicon::{Lexicon, words};
use crate::text::openings::Marker;
use crate::text::scan::{Shape, char_at, head};
use crate::text::segment::{Paragraph, Segment};
use crate::text::{BlockKind, Role};

const MOST_HEADING_WORDS: usize = 16;
/// A shorter line without a stop is taken for a heading, and so is any such line in title case.
const FEWEST_STATEMENT_WORDS: usize = 5;
/// From this many words, such a line is as likely to be a sentence as a subheading.
const LONG_STATEMENT_WORDS: usize = 9;
/// A list item of several sentences and this many words is a paragraph that happens to be numbered.
const PARAGRAPH_WORDS: usize = 40;

/// A sentence's role before the rest of the document is weighed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Draft {
    Settled(Role),
    /// A whole sentence in a list.
    Item,
    /// It says something, but lacks a capital or a stop.
    Loose,
    /// A line of its own without a stop: a headline, or a sentence of a message whose writer uses no stops.
    Statement,
    /// The same in a few words: a heading, or an entry of a list that has no bullets.
    Note,
}

const FRAGMENT: Draft = Draft::Settled(Role::Fragment);
const DOUBTFUL: Draft = Draft::Settled(Role::Doubtful);

/// The role of each segment, and the distance back to the one that it depends on.
#[inline(never)]
pub fn classify(
    normalized: &str,
    paragraphs: &[Paragraph],
    segments: &[Segment],
    is_transcript: bool,
) -> Vec<(Role, u8)> {
    let mut drafts = Vec::with_capacity(segments.len());
    let outside_body = sections::outside_body(normalized, paragraphs);
    for group in segments.chunk_by(|a, b| a.paragraph == b.paragraph) {
        let index = group[0].paragraph;
        let paragraph = &paragraphs[index];
        let words = group.iter().map(|segment| segment.words).sum();
        let is_heading = is_heading(normalized, paragraphs, group);
        let text = &normalized[paragraph.text.clone()];
        if paragraph.kind == BlockKind::Aside
            || outside_body[index]
            || sections::is_reference(text, paragraph, words)
            || boilerplate::is_boilerplate_paragraph(text, words)
            || group.len() == 1 && captions::is_caption(text, words)
        {
            drafts.extend(group.iter().map(|_| Draft::Settled(Role::Boilerplate)));
        } else if is_heading {
            let draft = match words {
                _ if paragraph.kind == BlockKind::Heading || is_capitalized(text) => Draft::Settled(Role::Heading),
                FEWEST_STATEMENT_WORDS.. => Draft::Statement,
                _ => Draft::Note,
            };
            drafts.extend(group.iter().map(|_| draft));
        } else {
            let is_paragraph = paragraph.kind == BlockKind::ListItem && group.len() > 1 && words >= PARAGRAPH_WORDS;
            drafts.extend(group.iter().map(|segment| match draft(normalized, segment, is_transcript) {
                Draft::Item if is_paragraph => Draft::Settled(Role::Prose),
                draft => draft,
            }));
        }
    }
    let is_content = |draft: Draft| !matches!(draft, Draft::Settled(Role::Heading | Role::Boilerplate) | Draft::Note);
    for (notice, role) in notices::find(normalized, segments) {
        if is_content(drafts[notice]) {
            drafts[notice] = Draft::Settled(role);
        }
    }
    let back_matter = sections::back_matter(normalized, segments, &|at| {
        matches!(drafts[at], Draft::Settled(Role::Heading) | Draft::Note)
    });
    drafts[back_matter..].iter_mut().filter(|draft| is_content(**draft)).for_each(|draft| *draft = DOUBTFUL);
    let roles = settle(segments, &drafts);
    let first_content = roles.iter().position(|role| role.is_content()).unwrap_or(0);
    let verdict = |(index, (segment, role)): (usize, (&Segment, Role))| {
        // Run-ons are cut before their connectives, so each piece would drag in the one before.
        let can_lean = role.is_content() && !segment.is_cut;
        let points = || {
            index > first_content && can_lean && opens_with_anaphor(&normalized[segment.text.clone()], is_transcript)
        };
        (role, segment.lead_in.map_or_else(|| u8::from(points()), |lead_in| u8::try_from(index - lead_in).unwrap_or(1)))
    };
    segments.iter().zip(roles).enumerate().map(verdict).collect()
}

/// List items, loose lines and lines without a stop count as prose in a document that is largely made of them.
fn settle(segments: &[Segment], drafts: &[Draft]) -> Vec<Role> {
    let words = |wanted: Draft| -> usize {
        segments.iter().zip(drafts).filter(|(_, draft)| **draft == wanted).map(|(segment, _)| segment.words).sum()
    };
    let [prose, items, loose, statements, notes] =
        [Draft::Settled(Role::Prose), Draft::Item, Draft::Loose, Draft::Statement, Draft::Note].map(words);
    // Only headings and bylines stand above a headline.
    let top = 1 + drafts
        .iter()
        .take_while(|draft| matches!(draft, Draft::Settled(Role::Heading | Role::Boilerplate) | Draft::Note))
        .count();
    let role = |(at, draft): (usize, &Draft)| match *draft {
        Draft::Settled(role) => role,
        Draft::Item if items + loose > prose => Role::Prose,
        Draft::Loose | Draft::Statement if loose + statements > prose + items => Role::Prose,
        Draft::Note if notes > prose + items && 2 * notes > loose + statements => Role::Prose,
        Draft::Note => Role::Heading,
        // A heading has something under it.
        Draft::Statement if at + 1 < drafts.len() && (segments[at].words < LONG_STATEMENT_WORDS || at < top) => {
            Role::Heading
        }
        Draft::Item | Draft::Loose | Draft::Statement => Role::Fragment,
    };
    drafts.iter().enumerate().map(role).collect()
}

fn is_heading(normalized: &str, paragraphs: &[Paragraph], group: &[Segment]) -> bool {
    let (segment, last) = (&group[0], &group[group.len() - 1]);
    let paragraph = &paragraphs[segment.paragraph];
    let is_item = |index: usize| paragraphs.get(index).is_some_and(|other| other.kind == BlockKind::ListItem);
    let is_in_list = paragraph.kind == BlockKind::ListItem
        && (paragraph.marker == Some(Marker::Bullet)
            || is_item(segment.paragraph + 1)
            || is_item(segment.paragraph.wrapping_sub(1))
            // A list of one item, such as the decision under a heading in minutes.
            || paragraph.marker.is_none() && paragraphs[..segment.paragraph].last().is_some_and(|above| above.kind == BlockKind::Heading));
    let is_short = group.iter().map(|segment| segment.words).sum::<usize>() <= MOST_HEADING_WORDS;
    let is_title_case = || {
        is_capitalized(&normalized[paragraph.text.clone()])
            && !normalized[..paragraph.text.end].ends_with(['.', '"', '\''])
    };
    paragraph.kind == BlockKind::Heading
        || is_short
            && !is_in_list
            && !paragraph.in_turn
            && !last.is_item | last.opens_paragraph
            && !(segment.is_clause && segment.is_lower_case)
            && match last.ending {
                Ending::Open => {
                    (group.len() == 1 || segment.words <= 2) && (!segment.is_lower_case || segment.words <= 4)
                }
                Ending::Stop => group.len() == 1 && segment.words > 2 && is_title_case(),
                Ending::LeadIn | Ending::Pause => false,
            }
}

/// Whether all the words of any weight have capitals, as in a title or a name.
#[inline(never)]
fn is_capitalized(text: &str) -> bool {
    words(text).all(|word| !word.starts_small() || SMALL_WORDS.has(word))
        && char_at(text, 0).is_uppercase()
        && words(text).last().is_some_and(|word| !word.starts_small())
}

static SMALL_WORDS: Lexicon<32> = Lexicon::new(include_str!("words/small_words.txt"));
static VERBS: Lexicon<64> = Lexicon::new(include_str!("words/verbs.txt"));
static SMALL_TALK: Lexicon<256> = Lexicon::new(include_str!("words/small_talk.txt"));

fn draft(normalized: &str, segment: &Segment, is_transcript: bool) -> Draft {
    let text = &normalized[segment.text.clone()];
    if boilerplate::resembles_boilerplate(text, segment.words) || captions::mentions_a_picture(text) {
        return DOUBTFUL;
    }
    if segment.is_clause && is_run_in_heading(text, segment) {
        return Draft::Settled(Role::Heading);
    }
    let is_small_talk = || words(text).filter(|word| !SMALL_TALK.has(word)).nth(1).is_none();
    if segment.is_halved
        || segment.ending == Ending::LeadIn
        || segment.words < 3 && segment.lead_in.is_none()
        || is_transcript && is_small_talk()
    {
        return FRAGMENT;
    }
    if [" the.", " an.", " and.", " or."].iter().any(|end| text.ends_with(end)) {
        return FRAGMENT;
    }
    let is_whole = match segment.ending {
        // Speech is broken off and taken up again. What is long enough still makes its point, if it gets to the end.
        Ending::Stop if is_transcript => segment.words >= if segment.is_lower_case { 12 } else { 6 },
        _ if is_transcript => segment.words >= 12 && segment.is_cut,
        Ending::Stop | Ending::Pause if segment.lead_in.is_some() => true,
        Ending::Stop | Ending::Pause if segment.is_clause && !segment.is_lower_case && segment.words >= 8 => true,
        Ending::Pause if segment.is_cut => text.ends_with(';'),
        Ending::Stop => !(segment.is_lower_case || segment.words <= 8 && is_capitalized(text)),
        _ => false,
    };
    match (is_whole, segment.is_item) {
        (true, false) => Draft::Settled(Role::Prose),
        (true, true) => Draft::Item,
        (false, _) if segment.words >= 5 || segment.is_item => Draft::Loose,
        (false, _) => FRAGMENT,
    }
}

/// Whether a clause opens with its own heading, as in "(a) In general."
#[inline(never)]
fn is_run_in_heading(text: &str, segment: &Segment) -> bool {
    segment.words <= 12
        && segment.ending == Ending::Stop
        && !segment.is_lower_case
        && !words(text).any(|word| VERBS.has(word))
        && !["The ", "A ", "An ", "We ", "I "].iter().any(|article| head(text, 4).starts_with(article))
}
