//! Documents with questions about them, and where each answer lies.

use std::path::Path;

use anyhow::{Result, ensure};
use serde::Deserialize;

/// A document and its questions: one line of a JSON Lines file.
#[derive(Debug, Clone, Deserialize)]
pub struct Questioned {
    /// Plain text.
    pub text: String,
    /// The data set that it is from, by which results are grouped.
    #[serde(default)]
    pub source: String,
    /// At least one.
    pub questions: Vec<Question>,
}

/// A question, with the span of its answer in UTF-16 units.
#[derive(Debug, Clone, Deserialize)]
pub struct Question {
    /// As it was asked.
    pub query: String,
    start: usize,
    end: usize,
}

impl Question {
    /// The byte of `text` in the middle of the answer. The sentence that has it counts as the answer.
    pub fn middle(&self, text: &str) -> usize {
        let mut units = 0;
        let is_past = |(_, c): &(usize, char)| {
            units += c.len_utf16();
            units > self.start.midpoint(self.end)
        };
        text.char_indices().find(is_past).map_or(text.len(), |(at, _)| at)
    }
}

/// Reads a JSON Lines file of them, plain or compressed with xz.
pub fn read(path: &Path) -> Result<Vec<Questioned>> {
    let mut rows: Vec<Questioned> = super::read_records(path)?;
    rows.retain(|row| !row.questions.is_empty());
    ensure!(rows.len() > 1, "{} needs at least two documents with questions", path.display());
    Ok(rows)
}

/// The next document of the same source after the one at `index`, or failing that the next of any. Its questions are
/// in the same style and language, and about something else.
pub fn another(rows: &[Questioned], index: usize, skip: usize) -> usize {
    let others = (1..rows.len()).map(|step| (index + step) % rows.len());
    let alike: Vec<usize> = others.filter(|&other| rows[other].source == rows[index].source).collect();
    if alike.is_empty() { (index + 1) % rows.len() } else { alike[skip % alike.len()] }
}
