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
use crate::text::{BlockKind, count_words};
use attributions::{Attribution, attribution};
use headers::{Header, header, is_banner};

/// A reply of fewer words is a note, such as "FYI", that only points to the message below it.
const NOTE_WORDS: usize = 8;

/// Whether a line is reason enough to look for messages.
#[inline(never)]
pub fn is_sign(text: &str) -> bool {
    let could_be_attribution =
        || text.ends_with([':', '：']) && (text.has_digit() || text.contains('@') || text.ends_with("wrote:"));
    text == "--"
        || headers::is_sender(text)
        || signatures::is_greeting(text)
        || signatures::sign_off(text).is_some()
        || could_be_attribution()
        || attributions::poster(text).is_some()
}

#[derive(Default)]
struct Message {
    sender: String,
    /// It is quoted or forwarded within the last message before it that is not.
    is_quoted: bool,
    /// Only a header sets it off from the message above: no banner, no attribution and no `>`.
    is_bare: bool,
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
    is_forum: bool,
}

impl<'a> Thread<'a> {
    /// Sorts the lines into messages.
    #[inline(never)]
    pub fn new(quoted: &[Line<'a>]) -> Self {
        let lines = quoting::unquote(quoted);
        let mut thread = Self { messages: vec![Message::default()], is_forum: is_forum(&lines), ..Self::default() };
        // The message that each depth of quotation belongs to, with the deepest last.
        let mut open = vec![(0, 0)];
        let mut first_header: Option<Header> = None;
        let (mut index, mut banner, mut in_fence) = (0, None, false);
        while let Some(&line) = lines.get(index) {
            let rest = &lines[index..];
            in_fence = line.text.starts_with("```") != in_fence && thread.is_forum;
            let (message, depth, length) = if in_fence {
                (None, 0, 0)
            } else if let Some(header) = header(rest) {
                let is_quoted = line.quotes > 0
                    || banner == Some(true)
                    || first_header.as_ref().map_or(thread.has_text(), |first| header.is_quoted_below(first));
                let is_bare = line.quotes == 0 && banner != Some(true);
                let message = Message { sender: header.sender.into(), is_quoted, is_bare, date: header.date };
                thread.subject = thread.subject.or_else(|| header.subject.clone());
                let length = header.lines;
                // A forwarded message may be quoted where its header is not.
                let depth = if banner == Some(true) { rest.get(length).map_or(0, |next| next.quotes) } else { 0 };
                first_header = first_header.or((!is_quoted).then_some(header));
                (Some(message), depth.max(line.quotes), length)
            } else if let Some(found) = attribution(rest).filter(|found| thread.believes(found, rest)) {
                let is_post = thread.is_forum && found.is_post && line.quotes == 0;
                // The picture of a post's author is copied as their name.
                if thread
                    .body
                    .last()
                    .is_some_and(|above| is_post && above.line.text.strip_prefix('@') == Some(&found.sender))
                {
                    thread.body.pop();
                }
                let depth = if is_post { 0 } else { rest[found.lines].quotes.max(line.quotes) };
                (Some(Message { sender: found.sender, is_quoted: !is_post, ..Message::default() }), depth, found.lines)
            } else {
                (None, 0, 0)
            };
            banner = None;
            if let Some(message) = message {
                while open.last().is_some_and(|&(open_depth, _)| open_depth >= depth) {
                    open.pop();
                }
                open.push((depth, thread.messages.len()));
                thread.messages.push(message);
                index += length;
                continue;
            }
            index += 1;
            if is_banner(line.text) && header(&lines[index..]).is_some() {
                banner = Some(line.text.has_words());
                continue;
            }
            let (depth, message) = open[open.partition_point(|&(depth, _)| depth <= line.quotes).max(1) - 1];
            thread.body.push(BodyLine { line, message, is_excerpt: line.quotes > depth });
        }
        thread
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
        // A reply with no header of its own, and one bare header below it, is one mail and not a thread.
        let is_lone_reply = matches!(&self.messages[..], [_, below] if below.is_bare) && sizes[0] >= NOTE_WORDS;
        let (turns, turn_of) = self.turns(&sizes);
        let mut lines: Vec<Line> = Vec::with_capacity(self.body.len());
        for &BodyLine { mut line, message, is_excerpt } in &self.body {
            line.turn = turn_of[message];
            // In Markdown a quotation is as often from a manual or a log, and is the writer's own point.
            if is_excerpt && line.skipped > 0 || is_lone_reply && message == 1 {
                line.kind = BlockKind::Aside;
            }
            if lines.last().is_some_and(|above| above.quotes != line.quotes) {
                line.link = Link::Parted;
            }
            lines.push(line);
        }
        Some((lines, Conversation { turns: turns.list, is_transcript: false, subject: self.subject }))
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

/// Whether the document is a series of posts, each under a line such as "ana commented on 3 March".
#[inline(never)]
fn is_forum(lines: &[Line]) -> bool {
    let (mut posts, mut first, mut are_handles) = (0, lines.len(), true);
    for index in (0..lines.len()).filter(|&index| lines[index].quotes == 0) {
        if first == lines.len() && header(&lines[index..]).is_some() {
            return false;
        }
        if let Some(post) = attribution(&lines[index..]).filter(|found| found.is_post) {
            // Mail has its quotation right under the attribution.
            let is_above_text = lines.get(index + 1).is_some_and(|next| next.quotes == 0 || next.gap > 0 && index < 3);
            posts += usize::from(is_above_text || posts > 0);
            first = first.min(index);
            are_handles &= !lines[index].text.ends_with(':')
                || !post.sender.starts_capital() && (index == 0 || lines[index].gap > 0);
        }
    }
    // One post is enough under a title, where the name is no more than a handle.
    (posts >= 2 || posts == 1 && first <= 1 && are_handles)
        && (are_handles
            || lines[..first]
                .iter()
                .all(|line| line.text.len() <= 100 && !line.text.ends_with('.') || line.kind == BlockKind::Heading)
                && first < 8)
}
