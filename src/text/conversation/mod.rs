//! Finds who says what in mail, forum threads, chats and transcripts. The readers here work on lines: they take out
//! labels, headers and repeats, and note each remaining line's turn and time.

mod chat;
mod labels;
mod mail;
mod markup;
mod signs;
mod stamps;
mod transcript;
mod turns;

pub use labels::is_speaker_name;
pub use markup::read_blocks;
pub use turns::Turns;

use crate::text::blocks::Conversation;
use crate::text::lines::Line;
use crate::text::scan::Shape;
use signs::Signs;

/// Reads `lines` as a conversation if they are one, and otherwise leaves them alone.
pub fn read(lines: &mut Vec<Line>) -> Conversation {
    let signs = Signs::of(lines);
    if signs.any() { read_by(signs, lines) } else { Conversation::default() }
}

#[inline(never)]
fn read_by(signs: Signs, lines: &mut Vec<Line>) -> Conversation {
    let thread = signs.of_messages.then(|| mail::Thread::new(lines));
    // A transcript may be sent by mail, but a thread's own lines often look like labels.
    let may_be_spoken = signs.of_labels && !thread.as_ref().is_some_and(mail::Thread::has_replies);
    let spoken = if may_be_spoken { transcript::read(lines) } else { None };
    match spoken.or_else(|| thread?.read()) {
        Some((kept, conversation)) if kept.iter().any(|line| line.text.has_words()) => {
            *lines = kept;
            conversation
        }
        _ => Conversation::default(),
    }
}
