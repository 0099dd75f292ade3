//! The paper's recipe, its comparison systems and its tables.

use std::collections::BTreeSet;

use nextsum::{Model, Options, Summarizer};
use serde_json::json;

use crate::tickets::{self, Ticket, tickets};
use crate::{Desk, assert_says, figure};

/// A random vector for each word of the tickets, in word2vec's text format.
fn vectors() -> String {
    let text: String = tickets(20, 4, 0).iter().map(|ticket| ticket.text.to_lowercase()).collect();
    let words: BTreeSet<_> = text.split([' ', '.']).filter(|word| !word.is_empty()).collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let line =
        |word: &&str| (0..15).fold(word.to_string(), |line, _| format!("{line} {}", rng.f32() * 2.0 - 1.0)) + "\n";
    format!("{} 15\n", words.len()) + &words.iter().map(line).collect::<String>()
}

/// Tickets whose summary is the cause and then the repair, both within the paper's window of ten sentences.
fn orderly_tickets(count: usize, seed: u64) -> Vec<Ticket> {
    let is_orderly = |ticket: &Ticket| {
        let place = |word| ticket.text.split('.').position(|sentence| sentence.contains(word)).unwrap();
        place("cause") < 10 && (1..=10).contains(&place("fixed").saturating_sub(place("cause")))
    };
    tickets(10 * count, 2, seed).into_iter().filter(is_orderly).take(count).collect()
}

#[test]
fn a_paper_model_learns_what_to_take_and_when_to_end() {
    let test = orderly_tickets(20, 2);
    let desk = Desk::new()
        .with("train.jsonl", tickets::json_lines(&orderly_tickets(40, 1)))
        .with("test.jsonl", tickets::json_lines(&test))
        .with("vectors.txt", vectors());
    let printed = desk.run("train --recipe paper --vectors vectors.txt --out paper.model train.jsonl");
    assert_says(&printed.err, &["10 topics", "word importance", "network, epoch 1"]);
    desk.run("general --out general.weights train.jsonl");

    let scores = desk.scores("--model paper.model --general general.weights --beam 3 test.jsonl");
    let of = |system: &str| scores.iter().find(|line| line["system"] == system).unwrap();
    for system in ["nextsum", "beam-1", "beam-3"] {
        assert!(figure(of(system), "rouge2") > 90.0, "{}", of(system));
    }
    assert!(figure(of("lead"), "rouge2") < 20.0);
    assert_eq!(figure(of("general"), "words"), figure(of("lead"), "words"));

    assert_says(&desk.error("train --from paper.model --out other.model train.jsonl"), &["paper recipe"]);
    let resumed = "train --recipe paper --vectors vectors.txt --from paper.model --out other.model train.jsonl";
    assert_says(&desk.error(resumed), &["--from", "paper recipe"]);

    // More sentences than the window will ever reach.
    let model = Model::from_bytes(&desk.file("paper.model")).unwrap();
    let summarizer = Summarizer::with_model(&model, Options { sentences: Some(16), ..Options::default() });
    assert_eq!(summarizer.summarize(&test[0].text).unwrap().sentences.len(), 16);
}

#[test]
fn mistakes_are_named() {
    let desk =
        Desk::new().with("data.jsonl", tickets::json_lines(&tickets(4, 1, 1))).with("bad.txt", "pump 1 2\nfan 1\n");
    assert_says(&desk.expect(2, "train --recipe paper --out m data.jsonl").err, &["--vectors"]);
    assert_says(&desk.error("train --vectors bad.txt --out m data.jsonl"), &["bad.txt", "line 2"]);
    assert_says(&desk.error("train --recipe paper --vectors gone.txt --out m data.jsonl"), &["gone.txt"]);
    assert_says(&desk.error("train --recipe paper --vectors bad.txt --out m data.jsonl"), &["bad.txt", "line 2"]);
    assert_says(&desk.error("eval --general bad.txt data.jsonl"), &["bad.txt", "nextsum-train general"]);
}

#[test]
fn one_command_prints_every_table() {
    let rows = |count: usize, seed: u64| -> String {
        let row = |(number, ticket): (usize, &Ticket)| {
            let topics = [&["crime"][..], &["assassination"], &["bombs", "crime"], &[]][number % 4];
            // Short documents keep the six trainings quick.
            let text = ticket.text.split_inclusive('.').take(2).collect::<String>() + " " + &ticket.summary;
            format!("{}\n", json!({ "text": text, "summary": ticket.summary, "topics": topics }))
        };
        tickets(count, 1, seed).iter().enumerate().map(row).collect()
    };
    let mut desk = Desk::new().with("vectors.txt", vectors());
    for (genre, count) in [("news", 8), ("briefs", 3), ("bills", 3)] {
        desk = desk.with(&format!("c/{genre}/train.jsonl"), rows(count, 1));
        desk = desk.with(&format!("c/{genre}/test.jsonl"), rows(count, 2));
    }
    let tables = desk.run("paper --corpus c --vectors vectors.txt --models kept").out;
    assert_says(&tables, &["Table 2", "Table 3", "Table 4", "Table 5", "Table 6", "Figure 1", "| General |"]);
    assert_says(&tables, &["| Test | 4 (123) | 2 (136) | 2 (180) | 6 (200) | 3 | 3 |"]);
    let again = desk.run("paper --corpus c --vectors gone.txt --models kept");
    assert_eq!(again.out, tables);
    let shipped = desk.run("paper --corpus c --shipped-only").out;
    assert!(shipped.contains("| Default recipe |") && shipped.lines().all(|line| tables.contains(line)), "{shipped}");
}
