//! Signs that a file's rows are not documents and their summaries.

use super::Example;
use crate::text::{Interner, Tokens};

/// A corpus is checked by its first so many rows.
const CHECKED_ROWS: usize = 1000;

/// A remark for each fault that over a tenth of `examples` have. A few odd rows are in every corpus, and do no harm.
pub fn warnings(examples: &[Example]) -> Vec<String> {
    let rows: Vec<_> = examples.iter().filter(|example| !example.summary.is_empty()).take(CHECKED_ROWS).collect();
    let check = |has_fault: fn(&Example) -> bool, fault: &str| {
        let count = rows.iter().filter(|example| has_fault(example)).count();
        (count * 10 > rows.len()).then(|| format!("in {count} of {} rows, {fault}", rows.len()))
    };
    let is_longer = |example: &Example| example.summary.len() > example.text.len();
    let remarks = [
        check(is_longer, "the summary is longer than the text: are the columns swapped?"),
        check(
            shares_nothing,
            "the summary shares no word with the text, so there is nothing to extract: do the rows line up?",
        ),
    ];
    remarks.into_iter().flatten().collect()
}

fn shares_nothing(example: &Example) -> bool {
    let (text, summary) = (Tokens::of_text(&example.text), Tokens::of_text(&example.summary));
    let mut stems = Interner::with_capacity(text.stems.len());
    text.stems.iter().for_each(|&stem| _ = stems.intern(stem));
    let mut content = summary.words.iter().filter(|word| word.is_content);
    content.all(|word| stems.get(summary.stems[word.stem as usize]).is_none())
}
