//! What training learns. Each model is scored on tickets that it has not seen.

use serde_json::Value;

use crate::tickets::{Ticket, csv, json_lines, tickets, translated};
use crate::{Desk, assert_says, figure};

/// Trains with no flags on all but the last 20 tickets, and scores the model and Lead on those.
fn train_and_score(tickets: &[Ticket]) -> [Value; 2] {
    let (train, test) = tickets.split_at(tickets.len() - 20);
    let desk = Desk::new().with("train.jsonl", json_lines(train)).with("test.jsonl", json_lines(test));
    desk.run("train --out my.model train.jsonl");
    desk.scores("--model my.model --systems nextsum,lead test.jsonl").try_into().unwrap()
}

#[track_caller]
fn assert_learned([model, lead]: &[Value; 2]) {
    assert!(figure(model, "rouge2") > 70.0 && figure(lead, "rouge2") < 30.0, "{model}\n{lead}");
    for line in [model, lead] {
        assert!((0.8..1.25).contains(&figure(line, "length_ratio")), "{line}");
    }
}

#[test]
fn the_same_documents_teach_short_or_long_summaries() {
    assert_learned(&train_and_score(&tickets(120, 1, 1)));
    assert_learned(&train_and_score(&tickets(120, 4, 1)));
}

#[test]
fn another_language_is_learned_as_well() {
    assert_learned(&train_and_score(&translated(&tickets(120, 2, 1))));
}

#[test]
fn the_seed_alone_decides_the_file() {
    let desk = Desk::new().with("data.jsonl", json_lines(&tickets(40, 2, 1)));
    for start in ["", "--scratch"] {
        let model = |seed: u64, threads: &str| {
            let mut command =
                desk.command(&format!("train {start} --seed {seed} --tokens 30000 --out my.model data.jsonl"));
            assert!(command.env("RAYON_NUM_THREADS", threads).output().unwrap().status.success());
            desk.file("my.model")
        };
        let first = model(7, "1");
        assert!(first == model(7, "3"), "{start}");
        assert!(first != model(8, "3"), "{start}");
    }
}

#[test]
fn two_documents_are_enough_to_give_a_model() {
    let desk = Desk::new().with("data.jsonl", json_lines(&tickets(2, 2, 1)));
    for start in ["", "--scratch"] {
        desk.run(&format!("train {start} --out my.model data.jsonl"));
        assert!(figure(&desk.scores("--model my.model data.jsonl")[0], "words") > 0.0);
    }
}

#[test]
fn every_command_of_the_guide_runs() {
    let desk = Desk::new()
        .with("tickets.jsonl", json_lines(&tickets(60, 2, 1)))
        .with("test.jsonl", json_lines(&tickets(10, 2, 2)))
        .with("export.csv", csv("Description,Resolution", &tickets(20, 2, 3)))
        .with("corpus/brief/train-1.jsonl", json_lines(&tickets(10, 1, 4)))
        .with("corpus/brief/train-2.jsonl", json_lines(&tickets(10, 1, 5)))
        .with("corpus/brief/dev.jsonl", json_lines(&tickets(5, 1, 6)))
        .with("corpus/full/train.jsonl", json_lines(&tickets(20, 4, 7)))
        .with("corpus/unseen/test.jsonl", "not to be read");
    let commands =
        include_str!("../../docs/training.md").lines().filter_map(|line| line.strip_prefix("nextsum-train "));
    let printed: String =
        commands.map(|arguments| desk.run(arguments)).map(|printed| printed.err + &printed.out).collect();
    assert_says(&printed, &["51 to train on, 9 to judge by", "new model", "shipped model", "\nlead "]);
    assert_says(
        &printed,
        &["\nchmm-t ", "\"system\":\"nextsum\"", "37 to train on, 8 to judge by", "brief: 5.", "full: 3."],
    );
}
