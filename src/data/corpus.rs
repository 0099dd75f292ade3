//! Which examples to train on, and which to judge by.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Example, inner_extension, is_compressed};
use crate::text::{hash_word, pair_key};

const DEV_PERCENT: usize = 15;
const MOST_DEV_EXAMPLES: usize = 500;

/// One kind of document, and the files that hold it.
#[derive(Debug, Clone, Default)]
pub struct Genre {
    /// The name of its folder.
    pub name: String,
    /// The files to train on.
    pub train: Vec<PathBuf>,
    /// The files to judge by. With none, some training examples are held out.
    pub dev: Vec<PathBuf>,
    /// The files to report on, which training never reads.
    pub test: Vec<PathBuf>,
}

/// The folders of `corpus` that have `train*.jsonl` or `train*.csv` files, plain or compressed, in order of name.
pub fn genres(corpus: &Path) -> Result<Vec<Genre>> {
    let mut genres = Vec::new();
    for folder in entries(corpus)?.iter().filter(|entry| entry.is_dir()) {
        let mut files = entries(folder)?;
        files.retain(|file| ["jsonl", "csv"].contains(&inner_extension(file).as_str()));
        // A file that was unpacked beside its archive counts once.
        files.retain(|file| !(is_compressed(file) && file.with_extension("").exists()));
        let split = |prefix: &str| files.iter().filter(|file| name(file).starts_with(prefix)).cloned().collect();
        genres.push(Genre { name: name(folder), train: split("train"), dev: split("dev"), test: split("test") });
    }
    genres.retain(|genre| !genre.train.is_empty());
    ensure!(!genres.is_empty(), "{} holds no training files: expected GENRE/train*.jsonl", corpus.display());
    Ok(genres)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>();
    let mut entries = list().with_context(|| format!("cannot list {}", folder.display()))?;
    entries.sort();
    Ok(entries)
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// Takes a random 15% of `examples`, up to 500, out of them. Copies of a document all go the same way, so that none is
/// judged by a model that has seen it.
pub fn hold_out(examples: &mut Vec<Example>, seed: u64) -> Result<Vec<Example>> {
    let lot = |example: &Example| pair_key(seed, hash_word(example.text.as_bytes()));
    let mut lots: Vec<_> = examples.iter().map(lot).collect();
    lots.sort_unstable();
    lots.dedup();
    ensure!(
        lots.len() >= 2,
        "training needs at least 2 different documents, one to judge by, and does best with 100 or more"
    );
    let cut = lots[(lots.len() * DEV_PERCENT / 100).clamp(1, MOST_DEV_EXAMPLES)];
    Ok(examples.extract_if(.., |example| lot(example) < cut).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_of_a_document_stay_together_and_the_seed_decides_which() {
        let split = |seed| {
            let example = |number: usize| Example { text: format!("Report {}.", number % 40), ..Example::default() };
            let mut train: Vec<_> = (0..80).map(example).collect();
            let dev = hold_out(&mut train, seed).unwrap();
            assert_eq!((train.len(), dev.len()), (68, 12));
            assert!(dev.iter().all(|held| train.iter().all(|kept| kept.text != held.text)));
            dev.into_iter().map(|example| example.text).collect::<Vec<_>>()
        };
        assert_eq!(split(1), split(1));
        assert_ne!(split(1), split(2));
    }
}
