//! The trainer's command line.

mod data;
mod eval;
mod model_file;
mod report;
mod train;

use std::process::ExitCode;

use clap::Parser;

/// Trains NextSum models on documents and their summaries, and scores them.
#[derive(Parser)]
#[command(name = "nextsum-train", version)]
enum Command {
    /// Train a model, and compare it with the shipped one and Lead on held-out documents
    Train(train::Arguments),
    /// Score a model and the baselines against people's summaries
    Eval(eval::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Train(arguments) => train::run(&arguments),
        Command::Eval(arguments) => eval::run(&arguments),
    };
    if let Err(error) = &outcome {
        eprintln!("error: {error:#}");
    }
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
