//! The systems that the paper compares, each run with any model.

use super::baselines::{Baseline, Method};
use crate::data::Example;
use crate::data::oracle::cosine_oracle;
use crate::model::analyzed::AnalyzedDocument;
use crate::select::{Rules, chosen, decode};
use crate::text::{Document, count_words};
use crate::{Model, Options, Summarizer, Summary};

/// A way of summarizing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum System {
    /// The model as users get it, choosing its own length
    #[value(name = "nextsum")]
    NextSum,
    /// The model, held to a fixed length
    #[value(name = "nextsum-l")]
    NextSumL,
    /// The document's first words
    Lead,
    /// A sentence of each topic, the most important topic first
    Chmm,
    /// At each step, the sentence whose topic is likeliest to come next
    Transition,
    /// Transition, weighted by the topic's importance
    ChmmT,
    /// The sentence most like each of the person's own
    Oracle,
}

/// The length of the summaries that do not choose their own.
#[derive(Debug, Clone, Default)]
pub struct Settings {
    /// The words at which they are cut. By default, the mean length of the model's training summaries.
    pub words: Option<usize>,
    /// In place of `words`, this many whole sentences from every system but the oracle.
    pub sentences: Option<usize>,
    /// Whether NextSum is told each row's title.
    pub titles: bool,
}

impl Settings {
    /// The summary that a user would get.
    pub(super) fn summarize(&self, model: &Model, example: &Example) -> Summary {
        let title = Some(example.title.clone()).filter(|title| self.titles && !title.is_empty());
        let options = Options { sentences: self.sentences, format: example.format, title, ..Options::default() };
        Summarizer::with_model(model, options).summarize(&example.text).unwrap_or_default()
    }

    /// The words at which summaries by `model` are cut, unless they are measured in sentences.
    pub fn word_limit(&self, model: &Model) -> Option<usize> {
        self.sentences.is_none().then(|| self.words.unwrap_or(model.hmm.summary_words as usize))
    }
}

impl System {
    /// Every system, in the order of a report.
    pub const ALL: [Self; 7] =
        [Self::NextSum, Self::NextSumL, Self::Lead, Self::Chmm, Self::Transition, Self::ChmmT, Self::Oracle];

    /// Its name on the command line and in reports.
    pub fn name(self) -> String {
        clap::ValueEnum::to_possible_value(&self).expect("no system is hidden").get_name().into()
    }

    /// Its summary of an example, of which `source` is the reading, with one sentence a line.
    pub(super) fn summarize(
        self,
        model: &Model,
        example: &Example,
        analyzed: &AnalyzedDocument,
        settings: &Settings,
    ) -> String {
        let summarizer = Summarizer::with_model(model, Options { sentences: settings.sentences, ..Options::default() });
        let limit = settings.word_limit(model);
        let rules = || Rules::bare(analyzed).until_words(limit.unwrap_or(0));
        let baseline = |method| {
            let scorer = Baseline { method, analyzed, hmm: &model.hmm, sentences: settings.sentences };
            chosen(&decode(&scorer, analyzed, &mut rules()))
        };
        let chosen = match self {
            Self::NextSumL if limit.is_some() => summarizer.choose(analyzed, rules()),
            Self::NextSum | Self::NextSumL => {
                let sentences = settings.summarize(model, example).sentences;
                return sentences.into_iter().map(|sentence| sentence.text).collect::<Vec<_>>().join("\n");
            }
            Self::Lead => baseline(Method::Lead),
            Self::Chmm => baseline(Method::Chmm),
            Self::Transition => baseline(Method::Transition),
            Self::ChmmT => baseline(Method::ChmmT),
            Self::Oracle => {
                return write_up(&analyzed.document, &cosine_oracle(&analyzed.tokens, &example.summary), None);
            }
        };
        write_up(&analyzed.document, &chosen, limit)
    }
}

/// The `chosen` sentences in document order, one a line. As in the paper, the one whose choice passed the limit of
/// words is cut there.
pub fn write_up(document: &Document, chosen: &[usize], limit: Option<usize>) -> String {
    let mut left = limit.unwrap_or(usize::MAX);
    let cut = |&sentence: &usize| {
        let text = first_words(document.sentence(sentence), left);
        left -= count_words(text);
        (sentence, text)
    };
    let mut lines: Vec<_> = chosen.iter().map(cut).filter(|line| !line.1.is_empty()).collect();
    lines.sort_unstable();
    lines.iter().map(|line| line.1).collect::<Vec<_>>().join("\n")
}

fn first_words(text: &str, words: usize) -> &str {
    if count_words(text) <= words {
        return text;
    }
    let ends: Vec<_> = text.char_indices().map(|(end, _)| end).collect();
    text[..ends[ends.partition_point(|&end| count_words(&text[..end]) <= words) - 1]].trim_end()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text;
    use crate::text::Format;

    #[test]
    fn the_last_choice_is_the_one_that_is_cut() {
        let document =
            text::read("The bridge is shut. Work starts in May. It will cost little.", Format::Text).unwrap();
        assert_eq!(write_up(&document, &[2, 0], Some(6)), "The bridge\nIt will cost little.");
        assert_eq!(write_up(&document, &[2, 0], Some(4)), "It will cost little.");
        assert_eq!(write_up(&document, &[2, 0], None), "The bridge is shut.\nIt will cost little.");
        assert_eq!(first_words("大桥五月关闭。", 2), "大桥五月");
    }
}
