//! Scores the cuts that `outline` makes where there are no headings, against the headings that were taken out.
//!
//! `cargo run --release --example sections -- FILE.jsonl` reads lines of `{"text": …}` with blank lines between
//! paragraphs, where a short paragraph with no final punctuation is a heading. It prints Pk (Beeferman et al. 1999)
//! and WindowDiff (Pevzner and Hearst 2002) over words. Lower is better.

use std::error::Error;

use nextsum::{Options, Summarizer};

const MOST_HEADING_WORDS: usize = 10;

/// A document without its headings.
struct Article {
    text: String,
    /// How many words come before each heading, other than one at the very start.
    cuts: Vec<usize>,
}

fn words(text: &str) -> usize {
    text.split_ascii_whitespace().count()
}

fn remove_headings(text: &str) -> Article {
    let (mut article, mut before) = (Article { text: String::new(), cuts: Vec::new() }, 0);
    for paragraph in text.split("\n\n") {
        if words(paragraph) > MOST_HEADING_WORDS || paragraph.ends_with(['.', '!', '?', ':', ';', ',', '"', '”', ')'])
        {
            article.text.extend([paragraph, "\n\n"]);
            before += words(paragraph);
        } else if before > article.cuts.last().copied().unwrap_or(0) {
            article.cuts.push(before);
        }
    }
    article.cuts.pop_if(|last| *last == before);
    article
}

/// The shares of windows, half a true section long, that disagree on whether they hold a cut, and on how many.
fn errors(truth: &[usize], found: &[usize], words: usize) -> [f64; 2] {
    let window = words / (truth.len() + 1) / 2;
    let within = |cuts: &[usize], start| cuts.iter().filter(|&&cut| start < cut && cut <= start + window).count();
    let counts: Vec<_> = (0..words - window).map(|start| (within(truth, start), within(found, start))).collect();
    let share =
        |differs: fn(&&(usize, usize)) -> bool| counts.iter().filter(differs).count() as f64 / counts.len() as f64;
    [share(|(a, b)| (*a > 0) != (*b > 0)), share(|(a, b)| a != b)]
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give a JSON Lines file of documents that have headings")?;
    let summarizer = Summarizer::new(Options { sentences: Some(1), ..Options::default() });
    let (mut totals, mut documents) = ([[0.0; 2]; 3], 0.0);
    for line in std::fs::read_to_string(path)?.lines() {
        let row: serde_json::Value = serde_json::from_str(line)?;
        let Article { text, cuts } = remove_headings(row["text"].as_str().ok_or("each line needs a text")?);
        if cuts.len() < 2 {
            continue;
        }
        let length = words(&text);
        let ours = summarizer.outline(&text)?.iter().skip(1).map(|section| words(&text[..section.start])).collect();
        let equal = (1..=cuts.len()).map(|part| length * part / (cuts.len() + 1)).collect();
        for (total, found) in totals.iter_mut().zip([ours, equal, Vec::new()]) {
            let errors = errors(&cuts, &found, length);
            *total = [total[0] + errors[0], total[1] + errors[1]];
        }
        documents += 1.0;
    }
    println!("{documents} documents");
    for (name, [pk, window_diff]) in ["outline", "equal parts, as many as the author's", "no cuts"].iter().zip(totals) {
        println!("{name}: Pk {:.3}, WindowDiff {:.3}", pk / documents, window_diff / documents);
    }
    Ok(())
}
