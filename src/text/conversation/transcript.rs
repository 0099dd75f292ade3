//! Transcripts, minutes and chat logs: documents in which labels give the speakers, or time stamps the times.

use super::chat;
use super::labels::{Form, Label, label};
use super::turns::{Turns, name_key};
use crate::text::blocks::Conversation;
use crate::text::ending::{Ending, ending};
use crate::text::lexicon::{Lexicon, words};
use crate::text::lines::{Line, Link, is_unfinished};
use crate::text::scan::{Shape, head};
use crate::text::search::Search;
use crate::text::{BlockKind, Interner, openings};

/// Words that people say to each other, and that glossaries and specifications seldom have.
static TALK: Lexicon<64> = Lexicon::new(include_str!("words/transcript_talk.txt"));

/// Speech runs at about 15 bytes a second. Stamps that give a rate far from that count something else.
const BYTES_A_SECOND: std::ops::Range<usize> = 3..60;
const HOUR: u32 = 3_600_000;

/// What a document's time stamps count.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Clock {
    None,
    Recording,
    TimeOfDay,
}

#[inline(never)]
pub fn read<'a>(lines: &[Line<'a>]) -> Option<(Vec<Line<'a>>, Conversation)> {
    let mut labels = labels(lines);
    let form = keep_speakers(lines, &mut labels);
    let clock = if form == Form::Nick { Clock::TimeOfDay } else { clock(lines, &labels) };
    let stamps = labels.iter().filter(|label| label.stamp.is_some()).count();
    if form == Form::Nameless && (clock != Clock::Recording || stamps * 6 < lines.len() || stamps < 3) {
        return None;
    }
    Some(attribute(lines, &labels, form, clock))
}

fn labels<'a>(lines: &[Line<'a>]) -> Vec<Label<'a>> {
    let mut labels: Vec<Label> = Vec::with_capacity(lines.len());
    let mut in_fence = false;
    for line in lines {
        in_fence ^= line.text.starts_with("```");
        let label = if in_fence || line.kind == BlockKind::Aside { Label::default() } else { label(line.text) };
        // Slack and Teams put the time under the name. Among captions, a line between two stamps is speech.
        let is_caption =
            labels.len() >= 2 && labels[labels.len() - 2].stamp_length == lines[labels.len() - 2].text.len();
        if let Some(name) = labels.last_mut().filter(|above| above.form == Form::Alone)
            && label.stamp_length == line.text.len()
            && !is_caption
        {
            (name.form, name.stamp) = (Form::Stamped, label.stamp);
        }
        labels.push(label);
    }
    labels
}

/// How the document's names are written: whether with a capital, and whether with any small letter.
fn style(name: &str) -> u8 {
    1 << (u8::from(name.starts_capital()) * 2 + u8::from(name.has_small()))
}

/// Takes the names off the labels that name no speaker, which may be all. Gives the form that most of the rest have.
#[inline(never)]
fn keep_speakers(lines: &[Line], labels: &mut [Label]) -> Form {
    const FORMS: [Form; 5] = [Form::Alone, Form::Dash, Form::Colon, Form::Stamped, Form::Nick];
    let mut names = Interner::with_capacity(16);
    // For each name, how often it has each form.
    let mut counts: Vec<[usize; 6]> = Vec::new();
    let mut person = |label: &Label| names.intern(name_key(label.name)) as usize;
    for label in labels.iter() {
        let person = person(label);
        counts.resize(counts.len().max(person + 1), [0; 6]);
        counts[person][label.form as usize] += 1;
    }
    // Names that come back count for more, and any short line looks like a name alone.
    let weight = |form: Form| -> usize {
        let uses = counts.iter().map(|count| count[form as usize]);
        uses.map(|uses| if uses > 1 { uses * 3 } else { uses * usize::from(form != Form::Alone) }).sum()
    };
    let form = FORMS.into_iter().max_by_key(|&form| weight(form)).unwrap_or_default();
    let has_nicks = weight(Form::Nick) >= 6;
    let regulars = labels.iter().filter(|label| counts[person(label)][form as usize] > 1);
    let styles = regulars.fold(0, |styles, label| styles | style(label.name));
    let is_log = labels.iter().filter(|label| label.stamp.is_some()).count() * 2 > lines.len();
    for (index, label) in labels.iter_mut().enumerate() {
        let count = counts[person(label)];
        let is_regular = count[form as usize] > 0 && count.iter().sum::<usize>() > 1;
        // A wrapped line can start with a word and a colon by chance.
        let is_wrapped = || index > 0 && lines[index].gap == 0 && is_unfinished(lines[index - 1].text);
        let fits = || {
            let is_full_name = label.name.has_any(" ") && label.name.starts_capital();
            (styles == 0 || styles & style(label.name) != 0 || is_full_name) && !is_wrapped()
        };
        let is_speaker = match label.form {
            Form::Nick => has_nicks || form == Form::Nick,
            Form::Stamped => form == Form::Stamped || is_regular,
            // A message may be no more than the name of the one it calls for.
            Form::Alone if form != Form::Alone => is_regular && form == Form::Colon,
            Form::Alone => is_regular || lines[index].kind == BlockKind::Paragraph && fits(),
            // Minutes taken on IRC have the scribe's "Ana:" among the nicks.
            Form::Colon => is_regular || (form == Form::Colon || form == Form::Nick && !is_log) && fits(),
            Form::Dash => is_regular || form == Form::Dash && fits(),
            Form::Nameless => false,
        };
        if !is_speaker {
            unname(label);
        }
    }
    if takes_turns(lines, labels, form) {
        return form;
    }
    labels.iter_mut().for_each(unname);
    Form::Nameless
}

fn unname(label: &mut Label) {
    let stamp = label.stamp.filter(|_| label.stamp_length > 0);
    *label = Label { stamp, stamp_length: label.stamp_length, ..Label::default() };
}

/// Whether the labels are those of people who answer each other, and not of a glossary's terms or a form's fields.
#[inline(never)]
fn takes_turns(lines: &[Line], labels: &[Label], form: Form) -> bool {
    let mut people = Interner::with_capacity(16);
    let (mut order, mut first, mut last) = (Vec::new(), lines.len(), 0);
    // How many turns have words of talk, have an "I" or a question, are as short as a form's values, and are long.
    let (mut talking, mut personal, mut short, mut long) = (0, 0, 0, 0);
    for (index, label) in labels.iter().enumerate().filter(|(_, label)| label.form != Form::Nameless) {
        order.push(people.intern(name_key(label.name)));
        let mut said =
            (index..lines.len()).take(3).map(|at| &lines[at].text[labels[at].length.max(labels[at].stamp_length)..]);
        let said = head(said.find(|said| !said.is_empty()).unwrap_or(""), 300);
        talking += usize::from(said.has_any("?？") || words(said).any(|word| TALK.has(word)));
        personal += usize::from(said.has_any("?") || words(said).any(|word| word == "I"));
        long += usize::from(said.len() > 200);
        short += usize::from(said.len() < 24 && ending(said) != Ending::Stop);
        (first, last) = (first.min(index), index);
    }
    // A heading may have another right under it, but a speaker says something.
    let silent =
        (1..lines.len()).filter(|&at| labels[at - 1].form == Form::Alone && labels[at].form == Form::Alone).count();
    let (turns, people) = (order.len(), people.keys().len());
    let paragraphs = 1 + lines.iter().skip(1).filter(|line| line.gap > 0).count();
    let is_dense = turns * 3 >= lines.len() || paragraphs > turns / 2 && turns * 2 >= paragraphs;
    let is_throughout = last.saturating_sub(first) * 2 >= lines.len() && turns * 40 >= lines.len();
    let is_talk = talking * 3 >= turns;
    let come_back = turns >= 3 && people * 5 <= turns * 4;
    // The fields of records come round in the same order every time.
    let is_cycle = people > 2 && turns >= people * 2 && order.iter().zip(&order[people..]).all(|(a, b)| a == b);
    let is_dated =
        labels.iter().any(|label| label.form == Form::Stamped && label.stamp.is_some_and(|it| it.is_time_of_day));
    turns >= 2
        && match form {
            Form::Nick => is_dense || is_throughout,
            Form::Stamped => {
                (is_dense || is_throughout)
                    && (come_back && (people > 1 || is_dense) || is_talk && (is_dated || talking * 2 > turns))
            }
            Form::Colon if come_back && people > 1 => {
                is_talk && (is_dense || is_throughout) || is_dense && !is_cycle && short * 2 < turns
            }
            // Where no one speaks twice, the labels must stand together and the talk be plain.
            Form::Colon => {
                people > 1
                    && is_dense
                    && (last - first) * 2 < turns * 3
                    && personal > 0
                    && long * 2 < turns
                    && talking * 3 >= turns * 2
            }
            _ => {
                people > 1
                    && silent * 8 <= turns
                    && personal * 5 >= turns
                    && people * 3 <= turns * 2
                    && is_talk
                    && is_throughout
                    && turns * 12 >= lines.len()
            }
        }
}

#[inline(never)]
fn clock(lines: &[Line], labels: &[Label]) -> Clock {
    let (mut count, mut of_day, mut backward, mut close, mut first, mut last) = (0, 0, 0, 0, None, (0, 0));
    for (line, label) in lines.iter().zip(labels) {
        let Some(stamp) = label.stamp else { continue };
        count += 1;
        of_day += usize::from(stamp.is_time_of_day);
        backward += usize::from(stamp.milliseconds < last.0);
        close += usize::from(stamp.milliseconds.wrapping_sub(last.0) <= 1000);
        last = (stamp.milliseconds, line.start);
        first = first.or(Some(last));
    }
    let Some(first) = first else { return Clock::None };
    let seconds = (last.0.saturating_sub(first.0) / 1000) as usize;
    // Messages come within the same minute far more often than turns do within the same second.
    let is_spoken = BYTES_A_SECOND.contains(&((last.1 - first.1) / seconds.max(1))) && close * 5 < count;
    // "10:32" is ten minutes in, or half past ten. "10:32:05" is more likely the morning than a very long recording.
    let is_recording = first.0 < HOUR / 12 || first.0 < 5 * HOUR && (is_spoken || first.0 >= HOUR);
    if of_day * 4 < count && backward * 8 < count && is_recording { Clock::Recording } else { Clock::TimeOfDay }
}

/// The lines without their labels, each with its turn and time.
#[inline(never)]
fn attribute<'a>(lines: &[Line<'a>], labels: &[Label], form: Form, clock: Clock) -> (Vec<Line<'a>>, Conversation) {
    let is_chat = clock == Clock::TimeOfDay;
    let first = labels.iter().position(|label| label.form != Form::Nameless).unwrap_or(0);
    // Where a story quotes some talk, the paragraphs without a label are the teller's.
    let is_told = labels.iter().any(|label| matches!(label.name, "Me" | "me" | "ME"));
    let is_in_story = clock == Clock::None
        && form != Form::Alone
        && lines[..first].iter().filter(|line| line.gap > 0 && ending(line.text) == Ending::Stop).count()
            >= if is_told { 0 } else { 3 };
    let mut turns = Turns::default();
    let mut kept: Vec<Line> = Vec::with_capacity(lines.len());
    let (mut speaker, mut time, mut is_labelled) = ((form == Form::Nameless).then_some(""), None, false);
    for (line, label) in lines.iter().zip(labels) {
        let length = label.length.max(label.stamp_length);
        let mut said = line.skip(length);
        if let Some(stamp) = label.stamp.filter(|_| clock == Clock::Recording) {
            time = Some(stamp.milliseconds);
        }
        is_labelled |= length > 0;
        if label.form != Form::Nameless {
            speaker = Some(label.name);
        } else if form != Form::Nameless && !is_chat && (ends_turn(line) || is_in_story && line.gap > 0 && !is_labelled)
        {
            speaker = None;
        }
        if is_chat {
            // In a log, what has a stamp and no sender comes from the program.
            let is_event = label.stamp.is_some() || form == Form::Nick && line.text.starts_in("*-<=");
            said.text = chat::unedited(said.text);
            if label.form == Form::Nameless && is_event || chat::is_notice(said.text) {
                continue;
            }
        }
        if said.text.is_empty() {
            continue;
        }
        said.turn = speaker.map(|name| turns.speak(name));
        said.time = time.filter(|_| speaker.is_some());
        if std::mem::take(&mut is_labelled) {
            said.kind = BlockKind::Paragraph;
            let goes_on = |above: &Line| {
                let is_open = matches!(ending(above.text), Ending::Open | Ending::Pause);
                let is_cut = clock == Clock::Recording
                    && (said.text.starts_small()
                        || said.time.zip(above.time).is_some_and(|(now, then)| now < then.saturating_add(8000)));
                above.turn == said.turn && is_open && (is_cut || !is_chat && is_unfinished(above.text))
            };
            said.link = if kept.last().is_some_and(goes_on) { Link::Joined } else { Link::Parted };
        } else if is_chat && !kept.last().is_some_and(|above| is_unfinished(above.text)) {
            said.link = Link::Parted;
        }
        kept.push(said);
    }
    let is_transcript = turns.list.len() > 1;
    (kept, Conversation { turns: turns.list, is_transcript, subject: None })
}

static MINUTED: Lexicon<64> = Lexicon::new(include_str!("words/transcript_minuted.txt"));

/// Whether the line is a heading, or a decision in the words of whoever took the minutes.
fn ends_turn(line: &Line) -> bool {
    let label = openings::speaker(line.text).map_or(line.text, |length| line.text.up_to(length));
    line.kind == BlockKind::Heading
        || line.text.starts_with("##")
        || line.text.starts_capital() && MINUTED.is_all_of(head(label, 40))
}
