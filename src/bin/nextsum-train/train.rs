//! The `train` command.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use nextsum::Model;
use nextsum::data::Example;
use nextsum::data::{self, Genre};
use nextsum::eval::reader::reader_scores;
use nextsum::eval::{self, Scores, System};
use nextsum::paper::train as paper;
use nextsum::train::progress::log;
use nextsum::train::{content_model, default_recipe};

use crate::data::Reader;
use crate::model_file::{self, Destination};
use crate::report;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Recipe {
    /// Small, quick and the more accurate; the kind that ships
    Default,
    /// As Liu, Cheung and Louis describe it
    Paper,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// JSON Lines or CSV files of documents and their summaries, plain or .xz
    #[arg(value_name = "FILE", required_unless_present = "corpus")]
    files: Vec<PathBuf>,
    /// Where to write the model. A file already there is replaced only by a finished model
    #[arg(long, value_name = "MODEL")]
    out: PathBuf,
    /// Which kind of model to train
    #[arg(long, value_enum, default_value_t = Recipe::Default)]
    recipe: Recipe,
    /// Word vectors in word2vec's text format. The paper recipe needs them; with them the default one starts from no model
    #[arg(long, value_name = "FILE", required_if_eq("recipe", "paper"))]
    vectors: Option<PathBuf>,
    /// Judge by this file's documents [default: hold out 15% of the documents, up to 500]
    #[arg(long, value_name = "FILE")]
    dev: Vec<PathBuf>,
    /// Train on DIR/GENRE/train*.jsonl and judge by dev*.jsonl, balancing the genres; from scratch unless --from is given
    #[arg(long, value_name = "DIR", conflicts_with_all = ["files", "dev"])]
    corpus: Option<PathBuf>,
    /// The model to start from, if it knows the documents' language [default: the shipped one]
    #[arg(long, value_name = "MODEL")]
    from: Option<PathBuf>,
    /// Start from no model
    #[arg(long, conflicts_with = "from")]
    scratch: bool,
    /// How many words to train on, counting repeats [default: chosen from the data]
    #[arg(long, value_name = "N")]
    tokens: Option<NonZeroUsize>,
    /// The same seed and data give the same model file
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    reader: Reader,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    ensure!(arguments.tokens.is_none() || arguments.recipe == Recipe::Default, "--tokens needs the default recipe");
    ensure!(
        arguments.from.is_none() || arguments.recipe == Recipe::Default,
        "--from needs the default recipe: the paper recipe always starts from no model"
    );
    ensure!(
        arguments.from.is_none() || arguments.vectors.is_none(),
        "--from cannot be used with --vectors, which starts from no model"
    );
    let genres = match &arguments.corpus {
        Some(corpus) => data::genres(corpus)?,
        None => vec![Genre { train: arguments.files.clone(), dev: arguments.dev.clone(), ..Genre::default() }],
    };
    let inputs = genres.iter().flat_map(|genre| genre.train.iter().chain(&genre.dev)).chain(&arguments.vectors);
    let destination = Destination::for_model(&arguments.out, inputs)?;
    let from_scratch =
        arguments.scratch || arguments.vectors.is_some() || (arguments.corpus.is_some() && arguments.from.is_none());
    let start = (!from_scratch).then(|| model_file::load(arguments.from.as_deref())).transpose()?;
    let (train, dev) = read(&genres, arguments)?;
    log(format!("Documents: {} to train on, {} to judge by.", train.len(), dev.len()));

    let tokens = arguments.tokens.map(usize::from);
    let (seed, vectors) = (arguments.seed, arguments.vectors.as_deref());
    let bytes = match (arguments.recipe, vectors) {
        (Recipe::Paper, Some(vectors)) => paper::learn(&train, &dev, vectors, seed, &log)?,
        _ => default_recipe::train(
            &train,
            &dev,
            &default_recipe::Settings { seed, start: start.as_ref(), tokens, vectors },
        )?,
    }
    .to_bytes();

    // What is scored is what users will load.
    let model = Model::from_bytes(&bytes).context("training gave a model that does not load")?;
    destination.write(&bytes)?;
    log(format!("Wrote {} ({} kB).", arguments.out.display(), bytes.len().div_ceil(1000)));
    for (number, genre) in genres.iter().enumerate() {
        let of_genre = |example: &&Example| example.genre == number;
        let dev: Vec<_> = dev.iter().filter(of_genre).cloned().collect();
        let words = content_model::mean_summary_words(train.iter().filter(of_genre)) as usize;
        let name = if genre.name.is_empty() { "Held-out documents" } else { &genre.name };
        let mut out = std::io::stdout();
        write!(out, "\n{name}: {}.", dev.len())?;
        let summarized: Vec<_> = dev.iter().filter(|example| !example.summary.is_empty()).cloned().collect();
        match summarized.is_empty() {
            true => writeln!(out)?,
            false => {
                write!(out, " Lead takes {words} words.\n{}", report::table(&compare(&model, &summarized, words)))?
            }
        }
        let assess = |model| reader_scores(model, &dev, &eval::Settings::default());
        if let Some((new, shipped)) = assess(&model).zip(assess(Model::shipped())) {
            write!(out, "{}", report::reader_table(&[("new model", new), ("shipped model", shipped)]))?;
        }
    }
    Ok(())
}

/// The examples to train on and to judge by, numbered by genre.
fn read(genres: &[Genre], arguments: &Arguments) -> Result<(Vec<Example>, Vec<Example>)> {
    let (mut all_train, mut all_dev) = (Vec::new(), Vec::new());
    for (number, genre) in genres.iter().enumerate() {
        let mut train = arguments.reader.read(&genre.train)?;
        let dev = match genre.dev.is_empty() {
            true => data::hold_out(&mut train, arguments.seed).with_context(|| genre.train[0].display().to_string())?,
            false => arguments.reader.read(&genre.dev)?,
        };
        let numbered = |example| Example { genre: number, ..example };
        all_train.extend(train.into_iter().map(numbered));
        all_dev.extend(dev.into_iter().map(numbered));
    }
    Ok((all_train, all_dev))
}

fn compare(model: &Model, dev: &[Example], lead_words: usize) -> Vec<Scores> {
    let settings = eval::Settings { words: Some(lead_words), ..eval::Settings::default() };
    let score = |model, system| eval::evaluate(model, dev, &[system], &settings).remove(0);
    vec![
        Scores { system: "new model".into(), ..score(model, System::NextSum) },
        Scores { system: "shipped model".into(), ..score(Model::shipped(), System::NextSum) },
        score(model, System::Lead),
    ]
}
