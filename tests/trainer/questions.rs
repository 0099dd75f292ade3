//! The commands for questions and for sets of documents.

use serde_json::json;

use crate::{Desk, assert_says};

const PLACES: [&str; 6] = ["harbour", "library", "orchard", "bakery", "viaduct", "theatre"];

/// A document about each place, with a question whose answer comes after some letters that take two UTF-16 units.
fn questions() -> String {
    let row = |(number, place): (usize, &&str)| {
        let opening = format!("{} Visitors come from far away in summer. ", "𝔸".repeat(30));
        let answer = format!("The {place} opened in {}.", 1900 + number);
        let start = opening.encode_utf16().count();
        let question =
            json!({ "query": format!("When did the {place} open?"), "start": start, "end": start + answer.len() });
        let text = format!("{opening}{answer} Nobody has counted them since.");
        format!(
            "{}\n",
            json!({ "text": text, "source": if number < 4 { "town" } else { "city" }, "questions": [question] })
        )
    };
    PLACES.iter().enumerate().map(row).collect()
}

/// The figures in a table's row.
fn figures(table: &str, source: &str) -> Vec<f64> {
    let row = table.lines().find_map(|line| line.strip_prefix(source)).unwrap();
    row.split_whitespace().map(|cell| cell.parse().unwrap()).collect()
}

#[test]
fn questions_are_scored_by_source() {
    let table = Desk::new().with("questions.jsonl", questions()).run("questions questions.jsonl").out;
    assert_eq!(figures(&table, "town")[0], 4.0);
    assert_eq!(figures(&table, "all")[..6], [6.0, 100.0, 100.0, 100.0, 100.0, 100.0], "{table}");
}

#[test]
fn a_ranker_depends_on_its_seed_and_its_sources_alone() {
    let desk = Desk::new().with("questions.jsonl", questions());
    let train = |flags: &str| {
        desk.run(&format!("ranker questions.jsonl --out ranker.bin {flags}"));
        desk.file("ranker.bin")
    };
    assert_eq!(train(""), train(""));
    assert_ne!(train(""), train("--seed 2"));
    assert_ne!(train(""), train("--without city"));
    assert_says(&desk.error("ranker questions.jsonl --out ranker.bin --without vilage"), &["vilage"]);
}

#[test]
fn a_row_of_the_wrong_shape_is_named() {
    let desk = Desk::new().with("questions.jsonl", questions() + "{\"text\": \"No questions.\"}\n");
    assert_says(&desk.error("questions questions.jsonl"), &["questions.jsonl:7", "`questions`"]);
    assert_says(&desk.error("clusters questions.jsonl"), &["questions.jsonl:1", "`texts`"]);
}

#[test]
fn a_set_of_documents_is_scored_against_its_summaries() {
    let shared = "The night ferry was cancelled by the storm.";
    let texts = ["Gulls nested on every roof along our quay.", "Tea costs more than it did last year."];
    let row = json!({ "texts": texts.map(|own| format!("{own} {shared}")), "summaries": [shared], "source": "port" });
    let table = Desk::new().with("sets.jsonl", row.to_string()).run("clusters sets.jsonl").out;
    assert_eq!(figures(&table, "port"), [100.0, 100.0, 0.0, 0.0]);
}
