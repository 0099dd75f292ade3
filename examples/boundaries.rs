//! Scores sentence boundaries against a treebank.
//!
//! `cargo run --release --example boundaries -- FILE.conllu` rebuilds each document from its sentences, with a blank
//! line between paragraphs, and compares the places where sentences end.

use std::collections::BTreeSet;
use std::error::Error;

#[derive(Default)]
struct Tally {
    right: usize,
    found: usize,
    marked: usize,
}

impl Tally {
    fn add(&mut self, found: &BTreeSet<usize>, marked: &BTreeSet<usize>) {
        self.right += found.intersection(marked).count();
        self.found += found.len();
        self.marked += marked.len();
    }

    fn print(&self, name: &str) {
        let share = |whole: usize| 100.0 * self.right as f64 / whole as f64;
        let (precision, recall, f1) = (share(self.found), share(self.marked), 2.0 * share(self.found + self.marked));
        println!("{name}: precision {precision:.1}, recall {recall:.1}, F1 {f1:.1} ({} boundaries)", self.marked);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let treebank = std::fs::read_to_string(std::env::args().nth(1).ok_or("name a CoNLL-U file")?)?;
    let (mut all, mut inner) = (Tally::default(), Tally::default());
    for document in treebank.split("# newdoc").skip(1) {
        let (mut text, mut marked) = (String::new(), BTreeSet::new());
        for line in document.lines() {
            if line.starts_with("# newpar") {
                text += "\n\n";
            } else if let Some(sentence) = line.strip_prefix("# text = ") {
                text += sentence;
                marked.insert(text.len());
                text += " ";
            }
        }
        let mut found: BTreeSet<_> =
            nextsum::Summarizer::default().explain(&text)?.sentences.iter().map(|sentence| sentence.end).collect();
        all.add(&found, &marked);
        let is_inner = |&end: &usize| end + 1 < text.len() && !text[end..].starts_with(" \n");
        found.retain(is_inner);
        marked.retain(is_inner);
        inner.add(&found, &marked);
    }
    all.print("All sentence ends");
    inner.print("Within paragraphs");
    Ok(())
}
