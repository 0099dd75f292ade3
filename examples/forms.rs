//! Measures how often a document gives the same summary in each of its forms.
//!
//! `cargo run --release --example forms -- FILE...` reads JSON Lines of `{text}`, with blank lines between paragraphs.

#[path = "../tests/forms/generate.rs"]
mod generate;

use std::error::Error;

use generate::{LAYOUTS, PDF, SPELLINGS, essence};

fn main() -> Result<(), Box<dyn Error>> {
    let mut texts = Vec::new();
    for path in std::env::args().skip(1) {
        for line in std::fs::read_to_string(path)?.lines() {
            let row: serde_json::Value = serde_json::from_str(line)?;
            texts.push(row["text"].as_str().ok_or("a row has no \"text\"")?.to_owned());
        }
    }
    let summary = |text: &str| nextsum::summarize(text).map(|summary| essence(&summary.text));
    let clean = texts.iter().map(|text| summary(text)).collect::<Result<Vec<_>, _>>()?;
    for form in SPELLINGS.iter().chain(LAYOUTS).chain([&PDF]) {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut same = 0;
        for (text, clean) in texts.iter().zip(&clean) {
            same += usize::from(summary(&(form.write)(text, &mut rng))? == *clean);
        }
        println!("{same:4} of {}  {}", texts.len(), form.name);
    }
    Ok(())
}
