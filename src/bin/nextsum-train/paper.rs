//! The commands that only the paper's experiments need: `paper`, `general` and `tagger`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use nextsum::paper::experiments::{reproduce, shipped_rows};
use nextsum::paper::train::general::General;
use nextsum::paper::train::tagger;
use nextsum::train::progress::log;

use crate::data::Reader;
use crate::model_file::Destination;

#[derive(clap::Args)]
pub struct Tables {
    /// Holds news, briefs and bills folders, each with train*.jsonl and test*.jsonl; news rows have `topics`
    #[arg(long, value_name = "DIR")]
    corpus: PathBuf,
    /// Word vectors in word2vec's text format
    #[arg(long, value_name = "FILE", required_unless_present = "shipped_only")]
    vectors: Option<PathBuf>,
    /// Keep the trained models in this folder, and use those that are already there
    #[arg(long, value_name = "DIR")]
    models: Option<PathBuf>,
    /// Print only the shipped model's rows, beside Lead and Oracle, which needs no training
    #[arg(long, conflicts_with_all = ["vectors", "models"])]
    shipped_only: bool,
}

pub fn tables(arguments: &Tables) -> Result<()> {
    let store = |name: &str, make: &dyn Fn() -> Result<Vec<u8>>| {
        let Some(folder) = &arguments.models else { return make() };
        let path = folder.join(name);
        if path.exists() {
            log(format!("Using {}; remove it to train anew.", path.display()));
        } else {
            std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
            Destination::new(&path, [].into_iter())?.write(&make()?)?;
        }
        std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
    };
    let tables = match &arguments.vectors {
        Some(vectors) => reproduce(&arguments.corpus, vectors, &store, &log)?,
        None => shipped_rows(&arguments.corpus)?,
    };
    Ok(std::io::stdout().write_all(tables.as_bytes())?)
}

#[derive(clap::Args)]
pub struct GeneralTraining {
    /// JSON Lines or CSV files of documents and their summaries, plain or .xz
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Where to write the weights, for `eval --general`
    #[arg(long, value_name = "WEIGHTS")]
    out: PathBuf,
    /// The same seed and data give the same weights
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    reader: Reader,
}

pub fn general(arguments: &GeneralTraining) -> Result<()> {
    let destination = Destination::for_model(&arguments.out, arguments.files.iter())?;
    destination.write(&General::learn(&arguments.reader.read(&arguments.files)?, arguments.seed).to_bytes())
}

#[derive(clap::Args)]
pub struct TaggerTraining {
    #[command(flatten)]
    files: tagger::Files,
    /// Where to write the weights. Builds take them from models/tagger.bin
    #[arg(long, value_name = "WEIGHTS")]
    out: PathBuf,
}

pub fn tagger(arguments: &TaggerTraining) -> Result<()> {
    let tagger::Files { treebank, treebank_test, entities, entities_test } = &arguments.files;
    let inputs = [treebank, treebank_test, entities, entities_test].into_iter().flatten();
    let destination = Destination::for_model(&arguments.out, inputs)?;
    let (weights, accuracy) = tagger::learn(&arguments.files)?;
    destination.write(&weights)?;
    Ok(writeln!(std::io::stdout(), "{accuracy}")?)
}
