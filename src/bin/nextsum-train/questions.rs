//! The `ranker` and `questions` commands.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use nextsum::data::questions;
use nextsum::{eval, train};

use crate::model_file::{self, Destination};

#[derive(clap::Args)]
pub struct Training {
    /// JSON Lines of {text, source, questions: [{query, start, end}]}, plain or .xz
    file: PathBuf,
    /// Where to write the weights: models/ranker.bin, for the next build to compile in
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Sources not to learn from, with commas between them
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    without: Vec<String>,
    /// Seeds the first weights and the order of the questions
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Args)]
pub struct Scoring {
    /// JSON Lines of {text, source, questions: [{query, start, end}]}, plain or .xz
    file: PathBuf,
    /// The model that summarizes [default: the shipped one]
    #[arg(long)]
    model: Option<PathBuf>,
}

pub fn train(arguments: &Training) -> Result<()> {
    let destination = Destination::for_model(&arguments.out, [&arguments.file].into_iter())?;
    let mut rows = questions::read(&arguments.file)?;
    for name in &arguments.without {
        ensure!(rows.iter().any(|row| row.source == *name), "no document has the source {name:?}");
        rows.retain(|row| row.source != *name);
    }
    ensure!(rows.len() > 1, "--without leaves fewer than two documents");
    destination.write(&train::ranker::train(&rows, arguments.seed).to_bytes())
}

pub fn score(arguments: &Scoring) -> Result<()> {
    let (model, rows) = (model_file::load(arguments.model.as_deref())?, questions::read(&arguments.file)?);
    let mut table = format!("{:<14}questions     in 1     in 3   BM25 1   BM25 3  matched elsewhere\n", "source");
    for (source, tally) in eval::questions::evaluate(&model, &rows) {
        let percent = |&count: &usize| format!("{:9.1}", 100.0 * count as f64 / tally.questions as f64);
        let cells: String =
            [tally.found, tally.found_by_bm25, tally.matched].as_flattened().iter().map(percent).collect();
        table += &format!("{source:<14}{:9}{cells}\n", tally.questions);
    }
    Ok(std::io::stdout().write_all(table.as_bytes())?)
}
