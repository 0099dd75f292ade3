//! The trainer's command line.

mod clusters;
mod data;
mod eval;
mod model_file;
mod paper;
mod questions;
mod report;
mod train;

use std::process::ExitCode;

use clap::Parser;
use nextsum::train::progress::log;

/// Trains NextSum models on documents and their summaries, and scores them.
#[derive(Parser)]
#[command(name = "nextsum-train", version)]
enum Command {
    /// Train a model, and compare it with the shipped one and Lead on held-out documents
    Train(train::Arguments),
    /// Score a model and the baselines against people's summaries
    Eval(eval::Arguments),
    /// Score summaries of several documents
    Clusters(clusters::Arguments),
    /// Score answers to questions, beside BM25
    Questions(questions::Scoring),
    /// Remake the ranker that answers queries
    Ranker(questions::Training),
    /// Run the paper's experiments, and print its tables as Markdown
    Paper(paper::Tables),
    /// Train General, the paper's neural comparison system
    General(paper::GeneralTraining),
    /// Remake the tagger that the paper recipe uses, and print its accuracy
    Tagger(paper::TaggerTraining),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Train(arguments) => train::run(&arguments),
        Command::Eval(arguments) => eval::run(&arguments),
        Command::Clusters(arguments) => clusters::run(&arguments),
        Command::Questions(arguments) => questions::score(&arguments),
        Command::Ranker(arguments) => questions::train(&arguments),
        Command::Paper(arguments) => paper::tables(&arguments),
        Command::General(arguments) => paper::general(&arguments),
        Command::Tagger(arguments) => paper::tagger(&arguments),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            log(format!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` has seen all that it wants. Files are written before anything is printed.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
}
