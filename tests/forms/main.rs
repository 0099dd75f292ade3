//! A document gives the same sentences and the same summary in every ordinary form, and no input breaks a promise.

mod generate;
mod promises;

use fastrand::Rng;
use generate::{Form, LAYOUTS, PDF, SPELLINGS, essence};
use nextsum::{Format, Sentence, Summarizer};

const SAMPLES: [&str; 3] = [
    include_str!("../samples/report.txt"),
    include_str!("../samples/bylaw.txt"),
    include_str!("../samples/meeting.txt"),
];

/// Each sample with each of eight seeded ways of writing it in `form`.
fn variants(form: &Form) -> impl Iterator<Item = (&'static str, String)> {
    let write = form.write;
    SAMPLES
        .into_iter()
        .flat_map(move |sample| (0..8).map(move |seed| (sample, write(sample, &mut Rng::with_seed(seed)))))
}

fn sentences(input: &str) -> Vec<Sentence> {
    Summarizer::default().explain(input).unwrap().sentences
}

fn essences(sentences: &[Sentence]) -> Vec<String> {
    sentences.iter().map(|sentence| essence(&sentence.text)).collect()
}

#[test]
fn every_form_has_the_same_sentences() {
    for form in SPELLINGS.iter().chain(LAYOUTS) {
        for (sample, variant) in variants(form) {
            assert_eq!(essences(&sentences(&variant)), essences(&sentences(sample)), "{}:\n{variant}", form.name);
        }
    }
}

#[test]
fn the_model_sees_no_difference_between_spellings_or_citations() {
    let scores = |input: &str| sentences(input).iter().map(|sentence| sentence.score).collect::<Vec<_>>();
    let chosen = |input: &str| essences(&nextsum::summarize(input).unwrap().sentences);
    for form in SPELLINGS.iter().chain(LAYOUTS.iter().filter(|form| ["cited", "single newlines"].contains(&form.name)))
    {
        for (sample, variant) in variants(form) {
            assert_eq!((scores(&variant), chosen(&variant)), (scores(sample), chosen(sample)), "{}", form.name);
        }
    }
}

#[test]
fn a_span_holds_its_sentence_and_nothing_else() {
    let letters = |text: &str| text.replace(|c: char| c.is_whitespace() || c == '\u{200B}' || c == '-', "");
    for form in SPELLINGS.iter().chain(LAYOUTS).chain([&PDF]) {
        for (_, variant) in variants(form) {
            promises::check(&variant, Format::Text);
            for sentence in sentences(&variant).iter().filter(|_| form.name != "paged") {
                assert_eq!(letters(&sentence.text), letters(&variant[sentence.start..sentence.end]), "{}", form.name);
            }
        }
    }
}

/// Scraps that each set off some rule of reading.
const SCRAPS: &[&str] = &[
    " ",
    " ",
    "\n",
    "\n\n",
    "\r\n",
    "\t",
    "\u{C}",
    "\u{A0}",
    "\u{2029}",
    "\u{200B}",
    "\u{AD}",
    "\u{301}",
    "\u{1}",
    "\u{FFFD}",
    ".",
    ". ",
    " . . . ",
    "…",
    "?",
    "!",
    ",",
    ";",
    ":",
    "-",
    "-\n",
    "—",
    "\"",
    "'",
    "“",
    "”",
    "(",
    ")",
    "[",
    "]",
    "。",
    "「",
    "」",
    "•",
    "- ",
    "1. ",
    "2) ",
    "(a) ",
    "# ",
    "> ",
    "|",
    "```",
    "--",
    "[12]",
    "²",
    "0:15",
    "12",
    "Page 3",
    "Ann: ",
    "Dr.",
    "U.S.",
    "a",
    "A",
    "é",
    "ﬁ",
    "中文",
    "Я",
    "🙂",
    "The pier is shut",
    "and the boats wait outside",
    "We use cookies",
    "Figure 1",
    "<p>",
    "</p>",
    "<b",
    "&amp;",
    "*",
    "http://example.org",
];

#[test]
fn promises_hold_for_any_jumble() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1500 {
        let input: String = (0..rng.usize(..60)).map(|_| SCRAPS[rng.usize(..SCRAPS.len())]).collect();
        for format in promises::FORMATS {
            let outcome = std::panic::catch_unwind(|| promises::check(&input, format));
            assert!(outcome.is_ok(), "{format:?}: {input:?}");
        }
    }
}

/// Work that grew with the square of the input would keep this test from ever ending.
#[test]
fn a_million_hostile_characters_get_a_short_answer() {
    for unit in ["a", ".", "\n", "(", "\"A. ", "[1]", "\u{200B}", "中", "word ", "word-\n", "The pier is shut. "] {
        let input = unit.repeat(1_000_000 / unit.chars().count());
        let summary = nextsum::summarize(&input).unwrap();
        assert!(summary.text.len() < input.len() / 20, "{unit:?}");
    }
}
