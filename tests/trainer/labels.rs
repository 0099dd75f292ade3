//! Rows with formats, titles and labelled sentences.

use serde_json::json;

use crate::tickets::{json_lines, tickets};
use crate::{Desk, assert_says, figure};

/// Tickets whose point is the sentence about inspections, which none of their summaries has.
fn labelled(count: usize, seed: u64) -> String {
    let row = |text: String| {
        let sentences: Vec<_> = text.split_inclusive('.').map(str::trim_start).collect();
        let span = |sentence: &&str| text.find(sentence).map(|start| [start, start + sentence.len()]);
        let having = |word: &str| Vec::from_iter((0..sentences.len()).filter(|&at| sentences[at].contains(word)));
        let spans = Vec::from_iter(sentences.iter().map(span));
        format!(
            "{}\n",
            json!({ "text": text, "spans": spans, "point": having("inspections"), "junk": having("Coffee") })
        )
    };
    tickets(count, 1, seed).into_iter().map(|ticket| row(ticket.text)).collect()
}

#[test]
fn labels_teach_what_the_point_is() {
    let rows = json_lines(&tickets(40, 1, 1));
    let desk = Desk::new()
        .with("plain.jsonl", &rows)
        .with("labelled.jsonl", rows + &labelled(300, 2))
        .with("test.jsonl", labelled(20, 3));
    let point = |data: &str| {
        desk.run(&format!("train --tokens 20000 --out my.model {data}"));
        figure(&desk.scores("--model my.model test.jsonl")[0], "point")
    };
    let (without, with) = (point("plain.jsonl"), point("labelled.jsonl"));
    assert!(without < 40.0 && with > 80.0, "{without} and {with}");
    assert_says(&desk.run("eval test.jsonl").out, &["showable", "point", "covered"]);
}

#[test]
fn a_row_is_read_in_its_own_format() {
    let sentence = "The pump at the dairy was mended on Friday.";
    let row = json!({ "text": format!("<p>{sentence}</p><script>Other(words);</script>"), "format": "html", "summary": sentence });
    let desk = Desk::new().with("page.jsonl", row.to_string());
    assert_eq!(figure(&desk.scores("page.jsonl")[0], "rouge2"), 100.0);
}

#[test]
fn bad_labels_are_named() {
    for (labels, cause) in [
        (r#""spans": [[0, 99]], "point": [0]"#, "offsets into the text"),
        (r#""spans": [[0, 5]], "point": [3]"#, "names sentence 3"),
        (r#""spans": [[0, 5]], "point": ["first"]"#, "labels are malformed"),
    ] {
        let desk = Desk::new().with("rows.jsonl", format!(r#"{{"text": "Rain fell.", {labels}}}"#));
        assert_says(&desk.error("eval rows.jsonl"), &["rows.jsonl:1", cause]);
    }
    let desk = Desk::new().with("rows.jsonl", labelled(9, 1));
    assert_says(&desk.error("train --out my.model rows.jsonl"), &["needs documents with summaries"]);
}
