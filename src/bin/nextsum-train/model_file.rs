//! Reading a model, and writing one so that no interruption leaves half a file.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use nextsum::Model;
use nextsum::data::inner_extension;
use tempfile::NamedTempFile;

/// The model at `path`, or else the shipped one.
pub fn load(path: Option<&Path>) -> Result<Model> {
    let Some(path) = path else { return Ok(Model::shipped().clone()) };
    read(path, |bytes| Ok(Model::from_bytes(bytes)?))
}

/// What `parse` makes of the file at `path`.
pub fn read<T>(path: &Path, parse: fn(&[u8]) -> Result<T>) -> Result<T> {
    let read = || parse(&fs::read(path)?);
    read().with_context(|| format!("cannot load {}", path.display()))
}

/// A path that is known to take a file.
pub struct Destination(PathBuf);

impl Destination {
    /// Fails now, rather than after the work, if the file could not be written or would replace one of `inputs`.
    pub fn new<'a>(path: &Path, mut inputs: impl Iterator<Item = &'a PathBuf>) -> Result<Self> {
        // Through a link, it is the file linked to that is replaced.
        let destination = Self(path.canonicalize().unwrap_or_else(|_| path.into()));
        let mut check = || {
            let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
            ensure!(!names_folder && (path.is_file() || !path.exists()), "it is a folder or device: name a file");
            let is_input = inputs.any(|input| input.canonicalize().is_ok_and(|input| input == destination.0));
            ensure!(!is_input, "it is one of the files to read");
            destination.draft()
        };
        check().with_context(|| format!("cannot write {}", path.display()))?;
        Ok(destination)
    }

    /// The same for a model, which must not replace a data file: that is what leaving out its name would do.
    pub fn for_model<'a>(path: &Path, inputs: impl Iterator<Item = &'a PathBuf>) -> Result<Self> {
        let is_data =
            path.exists() && ["jsonl", "ndjson", "json", "csv", "tsv"].contains(&inner_extension(path).as_str());
        ensure!(!is_data, "{} is a data file: give --out a name for the model, such as my.model", path.display());
        Self::new(path, inputs)
    }

    /// Writes a file beside the destination, and then renames it.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let write = || {
            let mut draft = self.draft()?;
            draft.write_all(bytes)?;
            draft.as_file().sync_all()?;
            anyhow::Ok(draft.persist(&self.0).map(drop)?)
        };
        write().with_context(|| format!("cannot write {}", self.0.display()))
    }

    fn draft(&self) -> Result<NamedTempFile> {
        let folder = self.0.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        // A file made this way has the usual permissions, where a temporary one is private to its owner.
        Ok(tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?)
    }
}
