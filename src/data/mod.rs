//! Reads documents and summaries from JSON Lines and CSV files, plain or compressed with xz.

pub mod clusters;
mod corpus;
mod example;
mod json_lines;
pub mod labels;
pub mod oracle;
pub mod questions;
mod table;
pub(crate) mod vectors;
mod warnings;

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};

pub use corpus::{Genre, genres, hold_out};
pub use example::Example;
pub use warnings::warnings;

use crate::text::utf16_len;
use crate::{Error, Format, MAX_INPUT_UNITS};

/// The names of the fields or columns to read. Case and surrounding spaces do not matter.
#[derive(Debug, Clone)]
pub struct Columns {
    /// Of the document.
    pub text: String,
    /// Of its summary.
    pub summary: String,
    /// Of its title, which a file need not have.
    pub title: String,
}

impl Default for Columns {
    fn default() -> Self {
        Self { text: "text".into(), summary: "summary".into(), title: "title".into() }
    }
}

impl Columns {
    /// Where each column is among a row's `names`. A row with labelled sentences need have no summary.
    fn locate(&self, names: &[&str], has_labels: bool) -> Result<Places, String> {
        let find = |wanted: &str| {
            let is_wanted = |&at: &usize| names[at].trim().to_lowercase() == wanted.trim().to_lowercase();
            match (0..names.len()).filter(is_wanted).collect::<Vec<_>>()[..] {
                [] => Ok(None),
                [at] => Ok(Some(at)),
                _ => Err(format!("more than one field is named {wanted:?}")),
            }
        };
        let require = |wanted: &str, flag: &str| {
            find(wanted)?.ok_or_else(|| {
                let names: Vec<String> = names.iter().take(12).map(|name| name.chars().take(30).collect()).collect();
                format!("no field is named {wanted:?}, only {names:?}: name the right one with {flag}")
            })
        };
        let text = require(&self.text, "--text-column")?;
        let summary = if has_labels { find(&self.summary)? } else { Some(require(&self.summary, "--summary-column")?) };
        let other = |wanted| Ok::<_, String>(find(wanted)?.filter(|&at| at != text && Some(at) != summary));
        Ok(Places { text, summary, title: other(&self.title)?, format: other("format")? })
    }
}

#[derive(Clone, Copy)]
struct Places {
    text: usize,
    summary: Option<usize>,
    title: Option<usize>,
    format: Option<usize>,
}

/// The format of this name. A column called "format" may be about something else, so any other value is plain text.
fn format_named(name: &str) -> Format {
    match name.trim().to_lowercase().as_str() {
        "markdown" => Format::Markdown,
        "html" => Format::Html,
        "lines" => Format::Lines,
        _ => Format::Text,
    }
}

/// What a file held. Each remark starts with the file and line.
#[derive(Debug, Default)]
pub struct Contents {
    /// The rows that can be learned from.
    pub examples: Vec<Example>,
    /// A remark on each row that is sound but lacks a text or a summary.
    pub blank_rows: Vec<String>,
    /// A remark on each row that could not be read.
    pub bad_rows: Vec<String>,
}

/// A row's line number, and what it holds or what is wrong with it.
type Row = (usize, Result<Example, String>);

/// Reads a file as JSON Lines if its name or its first character says so, and otherwise as CSV.
pub fn read(path: &Path, columns: &Columns) -> Result<Contents> {
    let name = path.display();
    let text = read_text(path).with_context(|| format!("cannot read {name}"))?;
    let rows = match inner_extension(path).as_str() {
        "csv" | "tsv" => table::rows(&text, columns),
        "jsonl" | "ndjson" | "json" => json_lines::rows(&text, columns),
        _ if text.trim_start().starts_with(['{', '[']) => json_lines::rows(&text, columns),
        _ => table::rows(&text, columns),
    };
    let mut contents = Contents::default();
    let is_blank = |text: &str| !text.contains(char::is_alphanumeric);
    for (line, row) in rows {
        let (remarks, cause) = match row {
            Err(cause) => (&mut contents.bad_rows, cause),
            Ok(row) if utf16_len(&row.text) > MAX_INPUT_UNITS => (&mut contents.bad_rows, Error::TooLong.to_string()),
            Ok(row) if is_blank(&row.text) => (&mut contents.blank_rows, format!("{:?} is empty", columns.text)),
            Ok(row) if row.labels.is_none() && is_blank(&row.summary) => {
                (&mut contents.blank_rows, format!("{:?} is empty", columns.summary))
            }
            Ok(row) => {
                contents.examples.push(row);
                continue;
            }
        };
        remarks.push(format!("{name}:{line}: {cause}"));
    }
    Ok(contents)
}

/// Reads a JSON Lines file in which every line must be a `Record`.
pub fn read_records<Record: serde::de::DeserializeOwned>(path: &Path) -> Result<Vec<Record>> {
    let name = path.display();
    let text = read_text(path).with_context(|| format!("cannot read {name}"))?;
    let lines = (1..).zip(text.lines()).filter(|line| !line.1.trim().is_empty());
    lines.map(|(number, line)| serde_json::from_str(line).with_context(|| format!("{name}:{number}"))).collect()
}

/// The extension of a file's name, in lower case, under any `.xz`.
pub fn inner_extension(path: &Path) -> String {
    let inner = if is_compressed(path) { path.with_extension("") } else { path.into() };
    inner.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_compressed(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xz"))
}

/// A file's text, with `\n` for every line end.
fn read_text(path: &Path) -> Result<String> {
    let (mut file, mut bytes) = (BufReader::new(File::open(path)?), Vec::new());
    match is_compressed(path) {
        true => lzma_rust2::XzReader::new(file, true).read_to_end(&mut bytes).context("it is not a whole xz file")?,
        false => file.read_to_end(&mut bytes)?,
    };
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        let line = text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count() + 1;
        bail!("line {line} is not UTF-8 text: save the file as JSON Lines or CSV, in UTF-8");
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
