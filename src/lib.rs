//! Extractive summaries on the device. NextSum picks the author's own sentences one at a time, each in light of the
//! summary so far, and decides for itself when to stop.
//!
//! ```
//! let text = "The town library reopens on Monday after a year of repairs. A storm tore off its roof last spring.";
//! for sentence in nextsum::summarize(text)?.sentences {
//!     assert_eq!(&text[sentence.start..sentence.end], sentence.text);
//! }
//! # Ok::<(), nextsum::Error>(())
//! ```

mod description;
mod error;
mod model;
mod model_file;
mod nn;
mod options;
mod outline;
mod output;
pub mod paper;
mod phrases;
mod select;
mod summarizer;
mod summary;
mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::{Error, MAX_INPUT_UNITS};
pub use model_file::Model;
pub use options::{Input, Length, Options};
pub use summarizer::Summarizer;
pub use summary::{Candidate, Explanation, Keyword, Reason, Section, Sentence, Step, Summary};
pub use text::{Format, count_words};

/// Summarizes plain text with the shipped model, at the length the model chooses. See [`Summarizer`] for options.
pub fn summarize(text: &str) -> Result<Summary, Error> {
    Summarizer::default().summarize(text)
}

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
mod api_examples {}

#[cfg(feature = "train")]
pub mod data;
#[cfg(feature = "train")]
pub mod eval;
#[cfg(feature = "train")]
pub mod train;
