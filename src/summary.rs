//! What a caller gets back.

/// The author's own sentences that best stand for the whole.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Summary {
    /// The sentences joined by a space, or by nothing in Chinese and Japanese. A sentence that lacks a stop gets one
    /// before the next, and each change of speaker starts a line with the speaker's name.
    pub text: String,
    /// The sentences, in document order.
    pub sentences: Vec<Sentence>,
    /// No whole sentence fitted a ceiling, so the best was cut at a word and ends in "…".
    pub truncated: bool,
    /// The given title, or the one found in the document.
    pub title: Option<String>,
    /// With a query, whether anything in the text bears on it.
    pub matched: Option<bool>,
}

/// One sentence of a document.
#[derive(Debug, Clone, PartialEq)]
pub struct Sentence {
    /// The author's words: white space collapsed, markup gone, broken words rejoined.
    pub text: String,
    /// The byte offset at which it starts in the input as given.
    pub start: usize,
    /// The byte offset at which it ends.
    pub end: usize,
    /// Its place among its document's sentences.
    pub index: usize,
    /// Its worth at the first step, from 0 to 1.
    pub score: f32,
    /// Which of the inputs it comes from: 0 unless there are several.
    pub document: usize,
    /// The headings that it stands under, outermost first.
    pub headings: Vec<String>,
    /// Who said or wrote it, in a conversation.
    pub speaker: Option<String>,
    /// Seconds into the recording, where the input has time stamps.
    pub time: Option<f64>,
    /// With a query, how far it bears on that, from 0 to 1.
    pub relevance: Option<f32>,
    /// In a summary of several documents, every one of them that says about the same, its own included.
    pub support: Vec<usize>,
}

/// One part of a document, and its summary.
#[derive(Debug, Clone, PartialEq)]
pub struct Section {
    /// The author's heading, or where there is none, the section's key phrase.
    pub heading: String,
    /// One more than the number of headings that its own stands under.
    pub level: usize,
    /// The byte offset at which it starts in the input, which is where the section before ends.
    pub start: usize,
    /// The byte offset at which it ends.
    pub end: usize,
    /// Seconds into the recording, where the input has time stamps.
    pub time: Option<f64>,
    /// It has no sentences if there is no prose before the next heading.
    pub summary: Summary,
}

/// A word or phrase that a document is about.
#[derive(Debug, Clone, PartialEq)]
pub struct Keyword {
    /// One to four words, as the author wrote them.
    pub text: String,
    /// Its worth, from 0 to 1.
    pub score: f32,
}

/// A summary, and how the model came to it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Explanation {
    /// What [`Summarizer::summarize`](crate::Summarizer::summarize) gives.
    pub summary: Summary,
    /// Every sentence of the documents. Sorting by score ranks them.
    pub sentences: Vec<Sentence>,
    /// The content model's topic for each of `sentences`.
    pub topics: Vec<usize>,
    /// For each topic, the phrases that set its sentences apart in this document. One that it lacks has none.
    pub topic_words: Vec<Vec<String>>,
    /// The choices, in the order made.
    pub steps: Vec<Step>,
}

/// One choice between the remaining sentences and End.
#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    /// The place in [`Explanation::sentences`] of the sentence taken, or `None` for End.
    pub chosen: Option<usize>,
    /// End's share of the distribution.
    pub end: f32,
    /// The ten best candidates, best first.
    pub candidates: Vec<Candidate>,
    /// What put the winner ahead of the runner-up, weightiest first.
    pub reasons: Vec<Reason>,
}

/// One cause of a step's choice.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reason {
    /// One of the names in the API's table of reasons, such as `point` or `query`.
    pub name: &'static str,
    /// How much of the winner's lead in score it accounts for. Always above zero.
    pub weight: f32,
}

/// A sentence that could come next.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Candidate {
    /// Its place in [`Explanation::sentences`].
    pub index: usize,
    /// Its share of the step's distribution.
    pub probability: f32,
}
