//! Markdown and HTML. These look at every sentence that is read, so they hold for any weights.

mod articles;
mod html;
mod limits;
mod markdown;

use nextsum::{Error, Format, Options, Sentence, Summarizer};

const FERRY: &str = "The night ferry returns to the island in May after two winters in dry dock.";
const CREW: &str = "A crew of nine will work the crossing, which takes about four hours in calm weather.";
const FARES: &str = "Fares for residents stay at twelve pounds until the council meets again next year.";
const STRAY: &str = "Nobody wants this long and otherwise ordinary sentence to turn up in a summary.";

/// Spells out `FERRY`, `CREW`, `FARES` and `STRAY` in a fixture.
fn fill(fixture: &str) -> String {
    fixture.replace("FERRY", FERRY).replace("CREW", CREW).replace("FARES", FARES).replace("STRAY", STRAY)
}

fn read(format: Format, input: &str) -> Result<Vec<Sentence>, Error> {
    Ok(Summarizer::new(Options { format, ..Default::default() }).explain(input)?.sentences)
}

#[track_caller]
fn assert_reads(format: Format, fixture: &str, expected: &[&str]) {
    let texts: Vec<_> = read(format, &fill(fixture)).unwrap().into_iter().map(|sentence| sentence.text).collect();
    assert_eq!(texts, expected, "in {fixture:?}");
}

#[track_caller]
fn assert_spans(format: Format, input: &str, expected: &[&str]) {
    let spans: Vec<_> = read(format, input).unwrap().iter().map(|found| &input[found.start..found.end]).collect();
    assert_eq!(spans, expected);
}
