//! The six domains: the paper's four, cut from the news by its `topics` field, and two whose summaries are prose.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::data;
use crate::data::{Columns, Example};

/// The paper's three topics. Mixed has the rows of them all.
pub const TOPICS: [&str; 3] = ["crime", "assassination", "bombs"];
const PROSE_GENRES: [&str; 2] = ["briefs", "bills"];
/// That of the paper's largest training set.
const MOST_TRAINING_ROWS: usize = 1600;
const GENERAL_ROWS: usize = 20_000;

pub struct Domain {
    pub name: &'static str,
    pub train: Vec<Example>,
    pub dev: Vec<Example>,
    pub test: Vec<Example>,
}

/// The domains, and news on none of their topics for General to learn from.
pub fn read(corpus: &Path) -> Result<(Vec<Domain>, Vec<Example>)> {
    let genres = data::genres(corpus)?;
    let genre = |name: &str| {
        let found = genres.iter().find(|genre| genre.name == name && !genre.test.is_empty());
        found.with_context(|| format!("{} needs {name}/train*.jsonl and {name}/test*.jsonl", corpus.display()))
    };
    let (news, mut domains) = (genre("news")?, Vec::new());
    let (mut news, news_test) = (rows(&news.train)?, rows(&news.test)?);
    for name in TOPICS.into_iter().chain(["mixed"]) {
        let is_wanted = |topic: &str| topic == name || name == "mixed" && TOPICS.contains(&topic);
        let select = |rows: &[(String, Example)]| -> Vec<_> {
            rows.iter().filter(|row| row.0.lines().any(is_wanted)).map(|row| row.1.clone()).collect()
        };
        domains.push(Domain::new(name, select(&news), Vec::new(), select(&news_test))?);
    }
    for name in PROSE_GENRES {
        let examples = |files| anyhow::Ok(rows(files)?.into_iter().map(|row| row.1).collect());
        let genre = genre(name)?;
        domains.push(Domain::new(name, examples(&genre.train)?, examples(&genre.dev)?, examples(&genre.test)?)?);
    }
    news.retain(|row| row.0.is_empty());
    Ok((domains, sample(news.into_iter().map(|row| row.1).collect(), GENERAL_ROWS)))
}

impl Domain {
    fn new(name: &'static str, mut train: Vec<Example>, dev: Vec<Example>, test: Vec<Example>) -> Result<Self> {
        ensure!(!train.is_empty() && !test.is_empty(), "the corpus lacks training or test rows for {name}");
        let dev = if dev.is_empty() { data::hold_out(&mut train, 0).context(name)? } else { dev };
        Ok(Self { name, train: sample(train, MOST_TRAINING_ROWS), dev, test })
    }

    pub fn examples(&self) -> impl Iterator<Item = &Example> {
        self.train.iter().chain(&self.dev).chain(&self.test)
    }
}

fn sample(mut examples: Vec<Example>, most: usize) -> Vec<Example> {
    fastrand::Rng::with_seed(0).shuffle(&mut examples);
    examples.truncate(most);
    examples
}

/// Each example after its topics, one a line.
fn rows(files: &[PathBuf]) -> Result<Vec<(String, Example)>> {
    // No system here reads titles, so the reader's one optional column is free to bring the topics.
    let columns = Columns { title: "topics".into(), ..Columns::default() };
    let mut rows = Vec::new();
    for file in files {
        let contents = data::read(file, &columns)?;
        if let Some(remark) = contents.bad_rows.first() {
            bail!("{remark}");
        }
        rows.extend(contents.examples.into_iter().map(|mut example| (std::mem::take(&mut example.title), example)));
    }
    Ok(rows)
}
