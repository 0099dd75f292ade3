//! Conversations in, and who said what out.

mod chats;
mod generated;
mod mail;
mod subtitles;
mod transcripts;

use crate::text::{Document, Format, read};

/// Each sentence that a summary could take, after its speaker's name if it has one.
fn said_in(document: &Document) -> Vec<String> {
    let offered = (0..document.sentences.len()).filter(|&at| document.sentences[at].role.is_content());
    let line = |at: usize| match document.turn(at).and_then(|turn| turn.speaker.as_deref()) {
        Some(speaker) => format!("{speaker}> {}", document.sentence(at)),
        None => document.sentence(at).into(),
    };
    offered.map(line).collect()
}

/// The same must come of the text however it was saved.
#[track_caller]
fn said(input: &str) -> Vec<String> {
    let plain = said_in(&read(input, Format::Text).unwrap());
    let saved = format!("\u{FEFF}{}", input.replace('\n', "\r\n"));
    assert_eq!(said_in(&read(&saved, Format::Text).unwrap()), plain);
    plain
}

fn times(input: &str) -> Vec<Option<u32>> {
    super::document(input).sentences.iter().map(|sentence| sentence.time).collect()
}
