//! Judges what part each sentence plays, and whether it reads well alone.

mod anaphora;
mod captions;
mod furniture;
mod notices;

pub use anaphora::leans_back;
pub use furniture::{is_code, is_contents_entry};

use super::lexicon::{Lexicon, words};
use super::openings::Marker;
use super::scan::{Shape, char_at, head};
use super::sentences::{Passage, Unit};
use super::sketch::Ending;
use super::{BlockKind, Role};

const MOST_HEADING_WORDS: usize = 16;
/// A list item of several sentences and this many words is a paragraph that happens to be numbered.
const PARAGRAPH_WORDS: usize = 40;

/// A sentence's standing before the rest of the document is weighed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Standing {
    Settled(Role),
    /// A whole sentence in a list.
    Item,
    /// It says something, but lacks a capital or a stop.
    Loose,
}

const FRAGMENT: Standing = Standing::Settled(Role::Fragment);

/// The role of each unit, and how far it leans back.
#[inline(never)]
pub fn judge(sketch: &str, passages: &[Passage], units: &[Unit], is_transcript: bool) -> Vec<(Role, u8)> {
    let mut standings = Vec::with_capacity(units.len());
    let mut section = furniture::Section::default();
    for group in units.chunk_by(|a, b| a.passage == b.passage) {
        let index = group[0].passage;
        let passage = &passages[index];
        let words = group.iter().map(|unit| unit.words).sum();
        let is_heading = is_heading(sketch, passages, group);
        let text = &sketch[passage.text.clone()];
        if passage.kind == BlockKind::Aside || section.is_furniture(text, passage, words, is_heading) {
            standings.extend(group.iter().map(|_| Standing::Settled(Role::Furniture)));
        } else if is_heading {
            standings.extend(group.iter().map(|_| Standing::Settled(Role::Heading)));
        } else {
            let is_paragraph = passage.kind == BlockKind::ListItem && group.len() > 1 && words >= PARAGRAPH_WORDS;
            standings.extend(group.iter().map(|unit| match standing(sketch, unit, is_transcript) {
                Standing::Settled(Role::Prose) if group.len() == 1 && captions::describes_a_pose(text, words) => {
                    FRAGMENT
                }
                Standing::Item if is_paragraph => Standing::Settled(Role::Prose),
                standing => standing,
            }));
        }
    }
    let notices = notices::find(sketch, units);
    // What reads like a notice is the text itself where there is no other.
    let is_content = |standing: &Standing| !matches!(standing, Standing::Settled(Role::Heading | Role::Furniture));
    let content = standings.iter().filter(|standing| is_content(standing)).count();
    if notices.iter().filter(|&&notice| is_content(&standings[notice])).count() < content {
        notices.iter().for_each(|&notice| standings[notice] = Standing::Settled(Role::Furniture));
    }
    let back_matter = back_matter(sketch, units, &standings);
    standings[back_matter..].fill(Standing::Settled(Role::Furniture));
    let roles = settle(units, &standings);
    let first_content = roles.iter().position(|role| matches!(role, Role::Prose | Role::Fragment)).unwrap_or(0);
    let verdict = |(index, (unit, role)): (usize, (&Unit, Role))| {
        // Run-ons are cut before their connectives, so each piece would drag in the one before.
        let can_lean = matches!(role, Role::Prose | Role::Fragment) && !unit.is_cut;
        let points =
            || index > first_content && can_lean && leans_back(&sketch[unit.body..unit.text.end], is_transcript);
        (role, unit.lead_in.map_or_else(|| u8::from(points()), |lead_in| u8::try_from(index - lead_in).unwrap_or(1)))
    };
    units.iter().zip(roles).enumerate().map(verdict).collect()
}

static BACK_MATTER: Lexicon<64> = Lexicon::new(
    "license licence contributing contributors acknowledgements acknowledgments acknowledgement acknowledgment copyright
     about_the_author author_contributions competing_interests conflicts_of_interest",
);

/// Where the sections start that end a document with its credits and terms. Earlier on, such a heading may well be the
/// subject itself, as in a contract.
#[inline(never)]
fn back_matter(sketch: &str, units: &[Unit], standings: &[Standing]) -> usize {
    let headings = (0..units.len()).rev().filter(|&at| standings[at] == Standing::Settled(Role::Heading));
    let start = headings.take_while(|&at| BACK_MATTER.is_all_of(&sketch[units[at].text.clone()])).last();
    start.filter(|&start| units[start].text.start > sketch.len() / 2).unwrap_or(units.len())
}

/// List items and loose lines count as prose in a document that is largely made of them.
fn settle(units: &[Unit], standings: &[Standing]) -> Vec<Role> {
    let words = |wanted: Standing| -> usize {
        units.iter().zip(standings).filter(|(_, standing)| **standing == wanted).map(|(unit, _)| unit.words).sum()
    };
    let (prose, items, loose) = (words(Standing::Settled(Role::Prose)), words(Standing::Item), words(Standing::Loose));
    let role = |standing: &Standing| match *standing {
        Standing::Settled(role) => role,
        Standing::Item if items + loose > prose => Role::Prose,
        Standing::Loose if loose > prose + items => Role::Prose,
        Standing::Item | Standing::Loose => Role::Fragment,
    };
    standings.iter().map(role).collect()
}

fn is_heading(sketch: &str, passages: &[Passage], group: &[Unit]) -> bool {
    let (unit, last) = (&group[0], &group[group.len() - 1]);
    let passage = &passages[unit.passage];
    let is_item = |index: usize| passages.get(index).is_some_and(|other| other.kind == BlockKind::ListItem);
    let is_in_list = passage.kind == BlockKind::ListItem
        && (passage.marker == Some(Marker::Bullet)
            || is_item(unit.passage + 1)
            || is_item(unit.passage.wrapping_sub(1)));
    let is_short = group.iter().map(|unit| unit.words).sum::<usize>() <= MOST_HEADING_WORDS;
    let is_title_case =
        || is_capitalized(&sketch[passage.text.clone()]) && !sketch[..passage.text.end].ends_with(['.', '"', '\'']);
    passage.kind == BlockKind::Heading
        || is_short
            && !is_in_list
            && passage.speaker == 0
            && !last.is_item | last.opens_passage
            && !(unit.is_clause && unit.is_lower_case)
            && match last.ending {
                Ending::Open => (group.len() == 1 || unit.words <= 2) && (!unit.is_lower_case || unit.words <= 4),
                Ending::Stop => group.len() == 1 && unit.words > 2 && is_title_case(),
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

static SMALL_WORDS: Lexicon<32> = Lexicon::new("a an the of and or for in on at by to from with de s");
static VERBS: Lexicon<64> =
    Lexicon::new("is are was were has have had do does did shall may must will would can could should means includes");
static SMALL_TALK: Lexicon<256> = Lexicon::new(
    "yeah yes yep yup no nope ok okay kay right alright all mm hmm mhm uh um huh oh ah er eh well so and but or sure good
     great fine cool nice thanks thank you very much i we it that s is m re t don do know mean think guess see like just a
     the true exactly sorry really there go then now please hello hi bye too yet not what",
);

fn standing(sketch: &str, unit: &Unit, is_transcript: bool) -> Standing {
    let text = &sketch[unit.body..unit.text.end];
    if furniture::is_furniture_sentence(text, unit.words) {
        return Standing::Settled(Role::Furniture);
    }
    if unit.is_clause && is_run_in_heading(text, unit) {
        return Standing::Settled(Role::Heading);
    }
    let is_small_talk = || words(text).filter(|word| !SMALL_TALK.has(word)).nth(1).is_none();
    if unit.is_halved
        || unit.ending == Ending::LeadIn
        || unit.words < 3 && unit.lead_in.is_none()
        || is_transcript && is_small_talk()
    {
        return FRAGMENT;
    }
    if captions::points_at_a_picture(text) || [" the.", " an.", " and.", " or."].iter().any(|end| text.ends_with(end)) {
        return FRAGMENT;
    }
    let is_whole = match unit.ending {
        // Speech is broken off and taken up again. What is long enough still makes its point, if it gets to the end.
        Ending::Stop if is_transcript => unit.words >= if unit.is_lower_case { 12 } else { 6 },
        _ if is_transcript => unit.words >= 12 && unit.is_cut,
        Ending::Stop | Ending::Pause if unit.lead_in.is_some() => true,
        Ending::Stop | Ending::Pause if unit.is_clause && !unit.is_lower_case && unit.words >= 8 => true,
        Ending::Pause if unit.is_cut => text.ends_with(';'),
        Ending::Stop => !(unit.is_lower_case || unit.words <= 8 && is_capitalized(text)),
        _ => false,
    };
    match (is_whole, unit.is_item) {
        (true, false) => Standing::Settled(Role::Prose),
        (true, true) => Standing::Item,
        (false, _) if unit.words >= 5 || unit.is_item => Standing::Loose,
        (false, _) => FRAGMENT,
    }
}

/// Whether a clause opens with its own heading, as in "(a) In general."
#[inline(never)]
fn is_run_in_heading(text: &str, unit: &Unit) -> bool {
    unit.words <= 12
        && unit.ending == Ending::Stop
        && !unit.is_lower_case
        && !words(text).any(|word| VERBS.has(word))
        && !["The ", "A ", "An ", "We ", "I "].iter().any(|article| head(text, 4).starts_with(article))
}
