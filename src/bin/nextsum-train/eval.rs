//! The `eval` command.

use std::collections::BTreeSet;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use nextsum::data::Example;
use nextsum::eval::reader::reader_scores;
use nextsum::eval::{self, Scores, Settings, System, statistics};
use nextsum::paper::experiments::comparisons;
use nextsum::paper::train::general::General;
use serde_json::{Map, Value};

use crate::data::Reader;
use crate::model_file::{self, Destination};
use crate::report;

#[derive(clap::Args)]
pub struct Arguments {
    /// JSON Lines or CSV files of documents and their summaries, plain or .xz
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The model to score [default: the shipped one]
    #[arg(long)]
    model: Option<PathBuf>,
    /// Print a line of JSON for each system, instead of a table
    #[arg(long)]
    json: bool,
    /// The systems to score, with commas between them [default: all]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    systems: Vec<System>,
    /// Cut the fixed-length systems at this many words [default: the mean of the model's training summaries]
    #[arg(long, value_name = "N")]
    words: Option<NonZeroUsize>,
    /// Take this many whole sentences from every system but the oracle
    #[arg(long, value_name = "N", conflicts_with = "words")]
    sentences: Option<NonZeroUsize>,
    /// Give NextSum each row's title, as the `title` option does
    #[arg(long)]
    titles: bool,
    /// Also score General, with these weights from the `general` command
    #[arg(long, value_name = "WEIGHTS")]
    general: Option<PathBuf>,
    /// Also score beam search of this width, beside greedy search (beam-1); both go by the paper's rules alone
    #[arg(long, value_name = "WIDTH", conflicts_with = "sentences")]
    beam: Option<NonZeroUsize>,
    /// Also write each document's summaries, the person's and the systems', to this file as JSON Lines
    #[arg(long, value_name = "FILE")]
    summaries: Option<PathBuf>,
    #[command(flatten)]
    reader: Reader,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let inputs = arguments.files.iter().chain(&arguments.model).chain(&arguments.general);
    let destination = arguments.summaries.as_ref().map(|path| Destination::new(path, inputs)).transpose()?;
    let model = model_file::load(arguments.model.as_deref())?;
    let general = arguments.general.as_deref().map(|path| model_file::read(path, General::from_bytes)).transpose()?;
    let mut examples = arguments.reader.read(&arguments.files)?;
    let systems = if arguments.systems.is_empty() { &System::ALL[..] } else { &arguments.systems };
    let settings = Settings {
        words: arguments.words.map(usize::from),
        sentences: arguments.sentences.map(usize::from),
        titles: arguments.titles,
    };
    if let Some(scores) = reader_scores(&model, &examples, &settings) {
        let printed =
            if arguments.json { report::reader_json(&scores) } else { report::reader_table(&[("nextsum", scores)]) };
        std::io::stdout().write_all(printed.as_bytes())?;
    }
    examples.retain(|example| !example.summary.is_empty());
    if examples.is_empty() {
        return Ok(());
    }
    let mut scores = eval::evaluate(&model, &examples, systems, &settings);
    scores.extend(general.map(|general| comparisons::general(&general, &model, &examples, &settings)));
    let widths = BTreeSet::from_iter(arguments.beam.into_iter().flat_map(|width| [1, width.get()]));
    scores.extend(widths.into_iter().map(|width| comparisons::beam(&model, &examples, width)));
    if let Some(destination) = destination {
        destination.write(summaries(&examples, &scores).as_bytes())?;
    }
    let printed = match arguments.json {
        true => report::json(&scores),
        false => report::table(&scores) + &footnote(&scores[0], settings.word_limit(&model)),
    };
    Ok(std::io::stdout().write_all(printed.as_bytes())?)
}

fn footnote(scores: &Scores, limit: Option<usize>) -> String {
    let (documents, human) = (scores.summaries.len(), statistics::mean(&scores.human_words));
    let cut =
        limit.map(|words| format!(" Systems that do not choose their length are cut at {words} words (--words)."));
    format!("\nDocuments: {documents}. People's summaries average {human:.0} words.{}\n", cut.unwrap_or_default())
}

fn summaries(examples: &[Example], systems: &[Scores]) -> String {
    let line = |(at, example): (usize, &Example)| {
        let mut line: Map<_, _> =
            systems.iter().map(|scores| (scores.system.clone(), scores.summaries[at].clone().into())).collect();
        line.insert("human".into(), example.summary.clone().into());
        format!("{}\n", Value::Object(line))
    };
    examples.iter().enumerate().map(line).collect()
}
