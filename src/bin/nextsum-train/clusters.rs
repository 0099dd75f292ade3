//! The `clusters` command.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use nextsum::{data, eval};

use crate::model_file;

#[derive(clap::Args)]
pub struct Arguments {
    /// JSON Lines of {texts, summaries, source}, plain or .xz
    file: PathBuf,
    /// The model to score [default: the shipped one]
    #[arg(long)]
    model: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (model, clusters) = (model_file::load(arguments.model.as_deref())?, data::read_records(&arguments.file)?);
    let mut table = format!("{:<14}  ROUGE-1  ROUGE-2   lead 1   lead 2\n", "source");
    for (source, scores) in eval::clusters::evaluate(&model, &clusters) {
        table += &format!("{source:<14}{}\n", scores.map(|score| format!("{score:9.2}")).concat());
    }
    Ok(std::io::stdout().write_all(table.as_bytes())?)
}
