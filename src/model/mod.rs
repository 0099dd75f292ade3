//! The learned parts of the default recipe, and what they predict about a document.

pub mod analyzed;
pub mod chooser;
pub mod hmm;
pub mod importance;
pub mod prediction;
