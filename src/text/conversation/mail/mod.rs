//! Mail, and the threads of forums and issue trackers: messages that a header or a "name wrote:" introduces, and that
//! quote each other.

mod attributions;
mod headers;
mod quoting;
mod repeats;
mod signatures;

use super::turns::Turns;
use crate::text::blocks::Conversation;
use crate::text::lines::{Line, Link};
use crate::text::scan::Shape;
use crate::text::search::Search;
use crate::text::{BlockKind, count_words};
use attributions::{Attribution, attribution};
use headers::{HeaderKind, header, is_banner};

/// A reply of fewer words is a note, such as "FYI", that only points to the message below it.
const NOTE_WORDS: usize = 8;
/// So is one that is this many times shorter than that message.
const NOTE_RATIO: usize = 5;

/// Whether a line is reason enough to look for messages.
#[inline(never)]
pub fn is_sign(text: &str) -> bool {
    text == "--"
        || headers::is_sender(text)
        || headers::is_recipients(text)
        || signatures::is_greeting(text)
        || signatures::sign_off(text).is_some()
        || attributions::could_end_one(text)
}

#[derive(Default)]
struct Message {
    sender: String,
    /// It is quoted or forwarded within the last message before it that is not.
    is_quoted: bool,
    /// A number that grows with the time at which it was sent, or 0.
    date: u32,
}

/// A line of a message's text.
#[derive(Clone, Copy)]
struct BodyLine<'a> {
    line: Line<'a>,
    message: usize,
    /// It is quoted, and nothing says from whom.
    is_excerpt: bool,
}

#[derive(Default)]
pub struct Thread<'a> {
    /// The first is whatever stands above the first header.
    messages: Vec<Message>,
    body: Vec<BodyLine<'a>>,
    subject: Option<String>,
    /// That of the first message that is not quoted.
    first_header: Option<HeaderKind>,
    is_forum: bool,
    /// A banner or a subject says that it passes a message on.
    is_forward: bool,
}

impl<'a> Thread<'a> {
    /// Sorts the lines into messages.
    #[inline(never)]
    pub fn new(quoted: &[Line<'a>]) -> Self {
        let lines = quoting::unquote(quoted);
        let mut thread = Self { messages: vec![Message::default()], is_forum: is_forum(&lines), ..Self::default() };
        // The message that each depth of quotation belongs to, with the deepest last.
        let mut open = vec![(0, 0)];
        let (mut index, mut is_below_banner, mut in_fence) = (0, false, false);
        while let Some(&line) = lines.get(index) {
            in_fence = line.text.starts_with("```") != in_fence && thread.is_forum;
            let opened = if in_fence { None } else { thread.open(&lines, index, is_below_banner) };
            is_below_banner = false;
            if let Some((depth, length)) = opened {
                open.truncate(open.partition_point(|&(open_depth, _)| open_depth < depth));
                open.push((depth, thread.messages.len() - 1));
                index += length;
                continue;
            }
            index += 1;
            if is_banner(line.text) && header(&lines, index).is_some() {
                // A rule alone may part the messages of an archive.
                is_below_banner = line.text.has_words();
                thread.is_forward |= line.text.has_text("orward");
            } else if !(thread.is_forum && is_event(line.text)) {
                let (depth, message) = open[open.partition_point(|&(depth, _)| depth <= line.quotes).max(1) - 1];
                thread.body.push(BodyLine { line, message, is_excerpt: line.quotes > depth });
            }
        }
        thread
    }

    /// Adds the message that starts at `index`, if one does. Gives its depth of quotation, and the lines above its text.
    #[inline(never)]
    fn open(&mut self, lines: &[Line], index: usize, is_below_banner: bool) -> Option<(u16, usize)> {
        let (rest, quotes) = (&lines[index..], lines[index].quotes);
        let depth_below = |length: usize| rest.get(length).map_or(0, |next| next.quotes).max(quotes);
        if let Some(header) = header(lines, index) {
            let is_written_in =
                || self.first_header.map_or(self.has_text(), |first| header.kind.is_quoted_below(first));
            let is_quoted = quotes > 0 || is_below_banner || !header.kind.is_displayed() && is_written_in();
            self.first_header = self.first_header.or((!is_quoted).then_some(header.kind));
            self.subject = self.subject.take().or(header.subject);
            self.is_forward |= header.is_forward;
            self.messages.push(Message { sender: header.sender.into(), is_quoted, date: header.kind.date });
            // A forwarded message may be quoted where its header is not.
            return Some((if is_below_banner { depth_below(header.lines) } else { quotes }, header.lines));
        }
        let found = attribution(rest).filter(|found| self.believes(found, rest))?;
        let is_post = self.is_forum && found.is_post && quotes == 0;
        self.is_forward |= rest[0].text.has_text("Forwarded");
        self.messages.push(Message { sender: found.sender, is_quoted: !is_post, date: 0 });
        Some((if is_post { 0 } else { depth_below(found.lines) }, found.lines))
    }

    pub fn has_replies(&self) -> bool {
        self.messages.len() > 2
    }

    /// Whether more than a title has come so far.
    fn has_text(&self) -> bool {
        self.messages.len() > 1
            || self.body.iter().any(|body| body.line.kind != BlockKind::Heading && body.line.text.has_words())
    }

    /// Whether an attribution introduces a message, unlike the "Orwell wrote:" of an essay.
    fn believes(&self, attribution: &Attribution, lines: &[Line]) -> bool {
        let Some(next) = lines.get(attribution.lines) else { return false };
        let is_above_quote = next.quotes > lines[0].quotes;
        self.is_forum && attribution.is_post
            || attribution.is_dated && (is_above_quote || attribution.has_verb)
            || attribution.has_verb && is_above_quote && (self.messages.len() > 1 || next.gap == 0 && next.skipped > 0)
    }

    /// The lines that are left when each message stands once and without its signature. `None` if that changes nothing.
    #[inline(never)]
    pub fn read(mut self) -> Option<(Vec<Line<'a>>, Conversation)> {
        let is_thread = self.messages.len() > 1;
        let is_mail = is_thread
            || self
                .body
                .iter()
                .take(2)
                .any(|body| body.line.kind != BlockKind::Heading && signatures::is_greeting(body.line.text));
        let repeated = if is_thread { repeats::find(&self.messages, &self.body) } else { vec![false; self.body.len()] };
        let mut is_signed = false;
        for run in self.body.chunk_by_mut(|a, b| (a.message, a.is_excerpt) == (b.message, b.is_excerpt)) {
            is_signed |= signatures::set_aside(run, &self.messages[run[0].message].sender, is_mail);
        }
        if !is_mail && !is_signed {
            return None;
        }
        let mut repeated = repeated.into_iter();
        self.body.retain(|_| repeated.next() == Some(false));
        let mut sizes = vec![0; self.messages.len()];
        for body in self.body.iter().filter(|body| body.line.kind != BlockKind::Aside && !body.is_excerpt) {
            sizes[body.message] += count_words(body.line.text);
        }
        // What stands above the first message that is not quoted is the thread's title, and no one's turn.
        if self.messages.get(1).is_some_and(|first| !first.is_quoted) || !is_thread {
            sizes[0] = 0;
        }
        let answered = self.answered(&sizes);
        let (turns, turn_of) = self.turns(&sizes);
        let mut lines: Vec<Line> = Vec::with_capacity(self.body.len());
        for &BodyLine { mut line, message, is_excerpt } in &self.body {
            line.turn = turn_of[message];
            // In Markdown a quotation is as often from a manual or a log, and is the writer's own point.
            if is_excerpt && line.skipped > 0 || answered == Some(message) {
                line.kind = BlockKind::Aside;
            }
            if lines.last().is_some_and(|above| above.quotes != line.quotes) {
                line.link = Link::Parted;
            }
            lines.push(line);
        }
        Some((lines, Conversation { turns: turns.list, is_transcript: false, subject: self.subject }))
    }

    /// The message that the document answers, if the document is one full reply and that is all it quotes. Such a mail
    /// is summarized by what its own writer says.
    fn answered(&self, sizes: &[usize]) -> Option<usize> {
        let mut written = (0..sizes.len()).filter(|&message| sizes[message] > 0);
        let (reply, quoted) = (written.next()?, written.next()?);
        let is_single = written.next().is_none() && !self.messages[reply].is_quoted && self.messages[quoted].is_quoted;
        let is_full = sizes[reply] >= NOTE_WORDS && sizes[reply] * NOTE_RATIO >= sizes[quoted];
        (is_single && is_full && !self.is_forward).then_some(quoted)
    }

    /// A turn for each message that has words, and each message's turn.
    fn turns(&self, sizes: &[usize]) -> (Turns, Vec<Option<u32>>) {
        let mut turns = Turns::default();
        let turn = |(message, &size): (&Message, &usize)| (size > 0).then(|| turns.add(&message.sender));
        let turn_of: Vec<_> = self.messages.iter().zip(sizes).map(turn).collect();
        let mut dates = self.messages.iter().filter(|it| !it.is_quoted && it.date > 0).map(|it| it.date);
        let is_newest_first = dates.next().zip(dates.next_back()).is_some_and(|(first, last)| first > last);
        let (mut start, mut earlier) = (0, 0);
        // A message comes after those that it quotes, and they stand newest first.
        for group in self.messages.chunk_by(|_, next| next.is_quoted || is_newest_first) {
            for &turn in turn_of[start..start + group.len()].iter().rev().flatten() {
                turns.list[turn as usize].order = earlier;
                earlier += 1;
            }
            start += group.len();
        }
        (turns, turn_of)
    }
}

/// Whether a line is an issue tracker's own: an author's picture, copied as "@ana", or "@ana ana added a label".
fn is_event(text: &str) -> bool {
    let pictured = text.strip_prefix('@').map(|rest| rest.split_any(" ").unwrap_or((rest, rest)));
    pictured.is_some_and(|(name, rest)| rest.starts_with(name))
        || text.len() <= 120 && text.has_text(" opened this issue")
}

/// Whether the document is a series of posts, each under a line such as "ana commented on 3 March".
#[inline(never)]
fn is_forum(lines: &[Line]) -> bool {
    let (mut posts, mut first, mut are_handles) = (0, lines.len(), true);
    for index in (0..lines.len()).filter(|&index| lines[index].quotes == 0) {
        if first == lines.len() && header(lines, index).is_some() {
            return false;
        }
        if let Some(post) = attribution(&lines[index..]).filter(|found| found.is_post) {
            // Mail has its quotation right under the attribution.
            let is_above_text = lines.get(index + 1).is_some_and(|next| next.quotes == 0 || next.gap > 0 && index < 3);
            posts += usize::from(is_above_text || posts > 0);
            first = first.min(index);
            are_handles &= !lines[index].text.ends_in(":")
                || !post.sender.starts_capital() && (index == 0 || lines[index].gap > 0);
        }
    }
    // One post is enough under a title, where the name is no more than a handle.
    (posts >= 2 || posts == 1 && first <= 1 && are_handles)
        && (are_handles
            || lines[..first]
                .iter()
                .all(|line| line.text.len() <= 100 && !line.text.ends_in(".") || line.kind == BlockKind::Heading)
                && first < 8)
}
