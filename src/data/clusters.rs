//! Sets of documents on one subject, each with several people's summaries of the whole set.

use serde::Deserialize;

/// One line of a JSON Lines file.
#[derive(Debug, Clone, Deserialize)]
pub struct Cluster {
    /// The documents, in plain text.
    pub texts: Vec<String>,
    /// Each sums up all of them.
    pub summaries: Vec<String>,
    /// The data set that it is from, by which results are grouped.
    #[serde(default)]
    pub source: String,
}
