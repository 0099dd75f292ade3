//! A reader for each format. Each gives [`Blocks`](super::Blocks) of clean text that map back to the input.

pub mod html;
pub mod markdown;
pub mod plain;
mod subtitles;
pub mod terminal;
