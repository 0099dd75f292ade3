//! Finds who says what in mail, forum threads, chats and transcripts. The readers here work on lines: they take out
//! labels, headers and repeats, and note each remaining line's turn and time.

mod chat;
mod labels;
mod mail;
mod markup;
mod stamps;
mod transcript;
mod turns;

pub use labels::is_speaker_name;
pub use markup::read_blocks;
pub use turns::Turns;

use crate::text::blocks::Conversation;
use crate::text::lines::Line;
use crate::text::scan::{self, Shape, head};

/// A label's colon or a time stamp lies within this many bytes of the start of its line.
const LABEL_BYTES: usize = 64;

/// Reads `lines` as a conversation if they are one, and otherwise leaves them alone.
pub fn read(lines: &mut Vec<Line>) -> Conversation {
    match has_signs(lines) {
        true => read_any_kind(lines),
        false => Conversation::default(),
    }
}

/// The cheap test that spares most articles all the rest.
fn has_signs(lines: &[Line]) -> bool {
    let is_sign = |line: &&Line| {
        let start = head(line.text, LABEL_BYTES);
        scan::find(start.as_bytes(), 0, |lanes| lanes.any_of(b":>\xEF")).is_some()
            || line.text.ends_with(':')
            || start.len() == line.text.len() && (start.len() <= 40 || start.has_digit())
    };
    lines.iter().any(|line| is_sign(&line))
}

#[inline(never)]
fn read_any_kind(lines: &mut Vec<Line>) -> Conversation {
    let thread = mail::Thread::new(lines);
    // A transcript may be sent by mail, but a thread's own lines often look like labels.
    let spoken = if thread.has_replies() { None } else { transcript::read(lines) };
    match spoken.or_else(|| thread.read()) {
        Some((kept, conversation)) if kept.iter().any(|line| line.text.has_words()) => {
            *lines = kept;
            conversation
        }
        _ => Conversation::default(),
    }
}
