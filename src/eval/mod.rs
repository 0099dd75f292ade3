//! Scoring summaries against those that people wrote.

pub mod oracle;
