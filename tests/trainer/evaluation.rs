//! What `eval` reports.

use crate::tickets::{self, tickets};
use crate::{Desk, assert_says, figure, json_lines};

fn desk() -> Desk {
    Desk::new().with("test.jsonl", tickets::json_lines(&tickets(20, 2, 1)))
}

#[test]
fn scores_the_seven_systems_and_holds_five_to_the_length() {
    let lines = desk().scores("--words 25 test.jsonl");
    let names: Vec<_> = lines.iter().map(|line| line["system"].as_str().unwrap()).collect();
    assert_eq!(names, ["nextsum", "nextsum-l", "lead", "chmm", "transition", "chmm-t", "oracle"]);
    for line in &lines[1..4] {
        assert_eq!(figure(line, "words"), 25.0, "{line}");
    }
    // These two stop early if they reach the document's end.
    assert!(lines[4..6].iter().all(|line| figure(line, "words") <= 25.0));
    // The summaries are extracts, so the oracle finds them exactly.
    let (lead, oracle) = (&lines[2], &lines[6]);
    assert_eq!(
        [figure(oracle, "rouge1"), figure(oracle, "rougeLsum"), figure(oracle, "length_ratio")],
        [100.0, 100.0, 1.0]
    );
    assert!(figure(lead, "rouge2") < 20.0 && figure(oracle, "p_against_lead") < 0.01);
}

#[test]
fn writes_out_the_summaries_of_the_systems_and_length_asked_for() {
    let desk = desk();
    desk.run("eval --systems lead,nextsum,chmm --sentences 3 --summaries out.jsonl test.jsonl");
    let lines = json_lines(&String::from_utf8(desk.file("out.jsonl")).unwrap());
    assert_eq!(lines.len(), 20);
    for (line, ticket) in lines.iter().zip(tickets(20, 2, 1)) {
        assert_eq!(line.as_object().unwrap().len(), 4);
        assert_eq!(line["human"], ticket.summary);
        assert!(ticket.text.starts_with(&line["lead"].as_str().unwrap().replace('\n', " ")));
        assert!(["lead", "nextsum", "chmm"].iter().all(|system| line[system].as_str().unwrap().lines().count() == 3));
    }
}

#[test]
fn too_few_documents_get_no_interval_and_no_p_value() {
    let desk = desk().with("five.jsonl", tickets::json_lines(&tickets(5, 2, 1)));
    let table = desk.run("train --tokens 5000 --out my.model five.jsonl").out;
    assert!(!table.contains('±') && !table.contains("0.002"), "{table}");
    assert_says(&table, &["too few"]);
    let line = &desk.scores("five.jsonl")[0];
    assert!(line["rouge1_interval"].is_null() && line["p_against_lead"].is_null(), "{line}");
    assert!(desk.scores("test.jsonl")[0]["rouge1_interval"].is_array());
}

#[test]
fn rows_that_cannot_be_summaries_are_remarked_on() {
    let unrelated = "{\"text\": \"The pump at the dairy was mended on Friday.\", \"summary\": \"Otters like eels.\"}\n";
    let desk = desk().with("unrelated.jsonl", unrelated);
    assert_says(&desk.run("eval unrelated.jsonl").err, &["unrelated.jsonl", "shares no word"]);
    let swapped = desk.run("eval --text-column summary --summary-column text test.jsonl").err;
    assert_says(&swapped, &["20 of 20", "longer than the text"]);
    assert_eq!(desk.run("eval test.jsonl").err, "");
}
