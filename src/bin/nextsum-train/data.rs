//! The flags that say how to read data files, and what becomes of bad rows.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use nextsum::data::Example;
use nextsum::data::{self, Columns};
use nextsum::train::progress::log;

const MOST_ROWS_LISTED: usize = 10;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct Reader {
    /// The field or column that holds the document
    #[arg(long, value_name = "NAME", default_value_t = Columns::default().text)]
    text_column: String,
    /// The field or column that holds its summary
    #[arg(long, value_name = "NAME", default_value_t = Columns::default().summary)]
    summary_column: String,
    /// The field or column that holds its title, if there is one
    #[arg(long, value_name = "NAME", default_value_t = Columns::default().title)]
    title_column: String,
    /// Report rows that cannot be read and go on, instead of stopping
    #[arg(long)]
    skip_bad_rows: bool,
}

impl Reader {
    /// The examples of all `files`, each of which must have some.
    pub fn read(&self, files: &[PathBuf]) -> Result<Vec<Example>> {
        let [text, summary, title] = [&self.text_column, &self.summary_column, &self.title_column].map(String::clone);
        let columns = Columns { text, summary, title };
        let mut examples = Vec::new();
        for file in files {
            let contents = data::read(file, &columns)?;
            match (contents.bad_rows.is_empty(), contents.examples.is_empty()) {
                (false, true) => bail!("{}", list(&contents.bad_rows)),
                (false, false) if !self.skip_bad_rows => {
                    bail!("{}\nMend the file, or pass --skip-bad-rows.", list(&contents.bad_rows))
                }
                _ => {}
            }
            for rows in [&contents.bad_rows, &contents.blank_rows].into_iter().filter(|rows| !rows.is_empty()) {
                log(format!("skipped: {}", list(rows)));
            }
            ensure!(!contents.examples.is_empty(), "{} has no rows with a text and a summary", file.display());
            for warning in data::warnings(&contents.examples) {
                log(format!("warning: {}: {warning}", file.display()));
            }
            examples.extend(contents.examples);
        }
        Ok(examples)
    }
}

fn list(remarks: &[String]) -> String {
    let (listed, others) = remarks.split_at(remarks.len().min(MOST_ROWS_LISTED));
    let more = if others.is_empty() { String::new() } else { format!("\n  and {} more", others.len()) };
    listed.join("\n  ") + &more
}
