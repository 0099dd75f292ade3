//! Training never costs the user a file.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::tickets::{json_lines, tickets};
use crate::{Desk, assert_says};

fn desk() -> Desk {
    Desk::new().with("data.jsonl", json_lines(&tickets(20, 2, 1)))
}

#[test]
fn an_interrupted_run_leaves_the_old_model_and_nothing_else() {
    let desk = desk();
    desk.run("train --tokens 5000 --out my.model data.jsonl");
    let good = desk.file("my.model");
    let mut endless = desk.command("train --seed 1 --tokens 1000000000 --out my.model data.jsonl");
    let mut run = endless.stderr(Stdio::piped()).spawn().unwrap();
    let mut messages = BufReader::new(run.stderr.take().unwrap()).lines();
    assert_says(&messages.next().unwrap().unwrap(), &["to train on"]);
    run.kill().unwrap();
    assert!(!run.wait().unwrap().success());
    assert!(desk.file("my.model") == good);
    assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 2);
}

#[test]
fn the_old_model_is_replaced_whole_and_never_written_into() {
    let desk = desk().with("my.model", "old");
    fs::hard_link(desk.0.path().join("my.model"), desk.0.path().join("same-file")).unwrap();
    desk.run("train --tokens 5000 --out my.model data.jsonl");
    assert_eq!(desk.file("same-file"), b"old");
    assert!(nextsum::Model::from_bytes(&desk.file("my.model")).is_ok());
}

#[test]
fn a_bad_destination_is_refused_before_training() {
    let desk = desk().with("more.csv", "text,summary\n").with("notes", "text,summary\n");
    for (arguments, cause) in [
        ("--out missing/my.model data.jsonl", "there is no folder missing"),
        ("--out . data.jsonl", "folder"),
        ("--out new/ data.jsonl", "folder"),
        ("--out more.csv data.jsonl", "is a data file"),
        ("--out ./notes data.jsonl notes", "one of the files to read"),
    ] {
        let message = desk.error(&format!("train {arguments}"));
        assert_says(&message, &[cause]);
        assert_eq!(message.lines().count(), 1, "{message}");
    }
    assert_says(&desk.error("eval --summaries data.jsonl data.jsonl"), &["one of the files to read"]);
}

#[test]
fn one_document_is_too_few() {
    let desk = Desk::new().with("one.jsonl", json_lines(&tickets(1, 2, 1)));
    assert_says(&desk.error("train --out my.model one.jsonl"), &["one.jsonl", "at least 2"]);
}

#[test]
fn a_closed_pipe_costs_nothing() {
    let (desk, (reader, writer)) = (desk(), std::io::pipe().unwrap());
    drop(reader);
    let mut command = desk.command("train --tokens 5000 --out my.model data.jsonl");
    assert!(command.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap().success());
    assert!(nextsum::Model::from_bytes(&desk.file("my.model")).is_ok());
}
