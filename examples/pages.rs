//! Measures article finding on saved web pages, given as JSON Lines of `{html, article}`.
//!
//! ```sh
//! cargo run --release --example pages -- pages.jsonl [--misses]
//! ```
//!
//! `--misses` lists what went wrong on the even rows, which are the ones to tune on.

use nextsum::{Format, Options, Sentence, Summarizer};
use std::collections::HashSet;
use std::error::Error;

/// Texts are compared by their runs of this many letters and digits, which spacing and punctuation do not disturb.
const SHINGLE: usize = 12;
/// A sentence comes from a text that has this share of its runs.
const MATCH: f64 = 0.8;

fn letters(text: &str) -> Vec<char> {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether a sentence comes from `text`.
fn finder(text: &[char]) -> impl Fn(&Sentence) -> bool {
    let shingles: HashSet<_> = text.windows(SHINGLE).collect();
    move |sentence| match letters(&sentence.text) {
        short if short.len() < SHINGLE => short.is_empty() || text.windows(short.len()).any(|window| window == short),
        long => {
            let found = long.windows(SHINGLE).filter(|window| shingles.contains(window)).count();
            found as f64 >= MATCH * (long.len() + 1 - SHINGLE) as f64
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give the path of a JSON Lines file of {html, article}")?;
    let list_misses = std::env::args().any(|argument| argument == "--misses");
    let html = Summarizer::new(Options { format: Format::Html, ..Default::default() });
    // For even and odd rows, and for each measure: hits and tries.
    let mut counts = [[(0, 0); 3]; 2];
    for (row, line) in std::fs::read_to_string(path)?.lines().enumerate() {
        let page: serde_json::Value = serde_json::from_str(line)?;
        let field = |name: &str| page[name].as_str().ok_or(format!("row {row} has no {name}"));
        let read = html.explain(field("html")?)?;
        let article = Summarizer::default().explain(field("article")?)?;
        let read_letters: Vec<_> = read.sentences.iter().flat_map(|sentence| letters(&sentence.text)).collect();
        let article_letters = letters(field("article")?);
        let measures = [
            ("chosen", &read.summary.sentences, finder(&article_letters)),
            ("read", &read.sentences, finder(&article_letters)),
            ("lost", &article.sentences, finder(&read_letters)),
        ];
        for ((name, sentences, is_found), (hits, tries)) in measures.iter().zip(&mut counts[row % 2]) {
            let misses: Vec<_> = sentences.iter().filter(|sentence| !is_found(sentence)).collect();
            *hits += sentences.len() - misses.len();
            *tries += sentences.len();
            for miss in misses.iter().filter(|_| list_misses && row % 2 == 0) {
                println!("{row}\t{name}\t{}/{}\t{}\t{}", misses.len(), sentences.len(), miss.start, miss.text);
            }
        }
    }
    println!("rows  chosen from the article  read from the article  article read");
    for (name, halves) in [("even", &counts[..1]), ("odd", &counts[1..]), ("all", &counts[..])] {
        let share = |measure: usize| {
            let (hits, tries) =
                halves.iter().fold((0, 0), |sum, half| (sum.0 + half[measure].0, sum.1 + half[measure].1));
            format!("{:.1}% of {tries}", 100.0 * hits as f64 / tries as f64)
        };
        println!("{name:4}  {:>23}  {:>21}  {:>12}", share(0), share(1), share(2));
    }
    Ok(())
}
