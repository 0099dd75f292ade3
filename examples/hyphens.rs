//! Measures how often a hyphen at the end of a line is rightly kept or dropped.
//!
//! `cargo run --release --example hyphens -- FILE [--misses]` reads JSON Lines of `{text}`, and wraps each text with
//! hyphens. A row may bring its own wrapping, as `wrapped`.

#[allow(dead_code)]
#[path = "../tests/forms/generate.rs"]
mod generate;

use std::collections::BTreeMap;
use std::error::Error;

/// For each hyphen that ends a line of `wrapped` between two letters: its offset, and whether `joined` has it.
fn kept_hyphens(wrapped: &str, joined: &str) -> Vec<(usize, bool)> {
    let mut rest = joined.chars().filter(|c| !c.is_whitespace()).peekable();
    let mut hyphens = Vec::new();
    for (at, c) in wrapped.char_indices().filter(|(_, c)| !c.is_whitespace()) {
        let is_kept = rest.next_if_eq(&c).is_some();
        let starts_word = |next: &str| next.starts_with(char::is_alphabetic);
        if wrapped[at..].strip_prefix("-\n").is_some_and(starts_word) && wrapped[..at].ends_with(char::is_alphabetic) {
            hyphens.push((at, is_kept));
        } else if !is_kept {
            break;
        }
    }
    hyphens
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give the path of a JSON Lines file of {text}")?;
    let list_misses = std::env::args().any(|argument| argument == "--misses");
    let form = generate::LAYOUTS.iter().find(|form| form.name == "hyphenated").ok_or("no form has hyphens")?;
    let mut rng = fastrand::Rng::with_seed(1);
    // For broken words and for real hyphens: hits and tries.
    let mut counts = [(0, 0); 2];
    for line in std::fs::read_to_string(path)?.lines() {
        let row: serde_json::Value = serde_json::from_str(line)?;
        let text = row["text"].as_str().ok_or("a row has no \"text\"")?;
        let wrapped = row["wrapped"].as_str().map_or_else(|| (form.write)(text, &mut rng), String::from);
        let truth: BTreeMap<_, _> = kept_hyphens(&wrapped, text).into_iter().collect();
        for sentence in nextsum::Summarizer::default().explain(&wrapped)?.sentences {
            for (at, is_kept) in kept_hyphens(&wrapped[sentence.start..sentence.end], &sentence.text) {
                let (before, after) = wrapped.split_at(sentence.start + at);
                let Some(&is_real) = truth.get(&before.len()) else { continue };
                let (hits, tries) = &mut counts[usize::from(is_real)];
                (*hits, *tries) = (*hits + usize::from(is_kept == is_real), *tries + 1);
                if list_misses && is_kept != is_real {
                    let (left, right) = (before.split_whitespace().last(), after.split_whitespace().nth(1));
                    println!(
                        "{}\t{}-{}",
                        if is_real { "lost" } else { "left" },
                        left.unwrap_or(""),
                        right.unwrap_or("")
                    );
                }
            }
        }
    }
    for (name, (hits, tries)) in ["Broken words joined", "Real hyphens kept"].into_iter().zip(counts) {
        println!("{name}: {:.1}% of {tries}", 100.0 * hits as f64 / f64::from(tries));
    }
    Ok(())
}
