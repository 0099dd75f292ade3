//! Writes outcomes as Markdown, a column a domain. The paper's figure follows ours in brackets.

use super::domains::TOPICS;
use super::next_sentence::Tally;
use super::{Outcome, published};
use crate::data::Example;
use crate::eval::statistics::{interval, interval_of, kendall_tau, mean};
use crate::text::count_words;

pub const LEAD: &str = "Lead";
pub const TOPIC_BASELINES: [&str; 3] = ["CHMM", "Transition", "CHMM-T"];
pub const LIMITED: &str = "NextSum_L";
pub const NEXTSUM: &str = "NextSum";
pub const GENERAL: &str = "General";
pub const ORACLE: &str = "Oracle";
/// Tells a gain from better choices apart from a gain from a better length.
pub const MATCHED_LEAD: &str = "Lead at NextSum's mean length";
pub const BEAM: &str = "Beam search";
pub const DEFAULT: &str = "Default recipe";

const FIGURE_BIN_WORDS: usize = 10;
const FIGURE_BINS: usize = 13;
const FIGURE_BAR: usize = 40;

struct Table<'a> {
    outcomes: &'a [Outcome],
    text: String,
}

impl<'a> Table<'a> {
    fn new(title: &str, outcomes: &'a [Outcome]) -> Self {
        let names: Vec<_> = outcomes.iter().map(|outcome| outcome.domain.name).collect();
        let text = format!("### {title}\n\n| | {} |\n|---|{}\n", names.join(" | "), "---|".repeat(names.len()));
        Self { outcomes, text }
    }

    /// Adds a row, if every domain has a cell for it.
    fn row(&mut self, name: &str, published: &[&str], cell: impl Fn(&Outcome) -> Option<String>) {
        let beside = |(at, outcome)| {
            Some(cell(outcome)? + &published.get(at).map_or(String::new(), |it: &&str| format!(" ({it})")))
        };
        if let Some(cells) = self.outcomes.iter().enumerate().map(beside).collect::<Option<Vec<_>>>() {
            self.text += &format!("| {name} | {} |\n", cells.join(" | "));
        }
    }
}

pub fn all(outcomes: &[Outcome]) -> String {
    [sizes, lengths, next_sentence, rouge, length_prediction, figure].map(|table| table(outcomes)).join("\n")
}

fn with_margin(value: f64, (low, high): (f64, f64), decimals: usize) -> String {
    format!("{value:.decimals$} ±{:.decimals$}", (high - low) / 2.0)
}

fn tau(x: &[f64], y: &[f64]) -> String {
    let pick = |values: &[f64], drawn: &[usize]| drawn.iter().map(|&at| values[at]).collect::<Vec<_>>();
    with_margin(kendall_tau(x, y), interval_of(x.len(), |drawn| kendall_tau(&pick(x, drawn), &pick(y, drawn))), 2)
}

/// The words of each source, and of each summary.
fn words<'a>(examples: impl Iterator<Item = &'a Example>) -> [Vec<f64>; 2] {
    let counts = |example: &Example| (count_words(&example.text) as f64, count_words(&example.summary) as f64);
    <(Vec<_>, Vec<_>)>::from_iter(examples.map(counts)).into()
}

fn sizes(outcomes: &[Outcome]) -> String {
    let mut table = Table::new("Table 2: pairs of an article and its summary", outcomes);
    for (split, name) in ["Training", "Dev", "Test"].into_iter().enumerate() {
        table.row(name, &published::SIZES[split], |Outcome { domain, .. }| {
            Some([&domain.train, &domain.dev, &domain.test][split].len().to_string())
        });
    }
    table.row("Topics, chosen on dev", &[], |outcome| Some(outcome.topics.to_string()));
    table.text
}

fn lengths(outcomes: &[Outcome]) -> String {
    let mut table = Table::new("Table 3: lengths in words", outcomes);
    for (side, text) in ["Source", "Summary"].into_iter().enumerate() {
        for (kind, name) in ["least", "most", "mean"].into_iter().enumerate() {
            table.row(&format!("{text}, {name}"), &published::LENGTHS[3 * side + kind], |outcome| {
                let words = &words(outcome.domain.examples())[side];
                let extreme = |pick: fn(f64, f64) -> f64| words.iter().copied().reduce(pick);
                Some(format!("{:.0}", [extreme(f64::min)?, extreme(f64::max)?, mean(words)][kind]))
            });
        }
    }
    table.row("Tau between them", &published::LENGTHS[6], |outcome| {
        let [sources, summaries] = words(outcome.domain.examples());
        Some(tau(&sources, &summaries))
    });
    table.text
}

fn next_sentence(outcomes: &[Outcome]) -> String {
    let mut table = Table::new("Table 4: next-sentence prediction, in percent", outcomes);
    let mut row = |name, published: &[&str], share: fn(&Tally) -> (f64, f64)| {
        table.row(name, published, |Outcome { tallies, .. }| {
            let percent = |drawn: &[usize]| {
                let (parts, wholes): (Vec<_>, Vec<_>) = drawn.iter().map(|&at| share(&tallies[at])).unzip();
                100.0 * mean(&parts) / mean(&wholes)
            };
            Some(with_margin(percent(&Vec::from_iter(0..tallies.len())), interval_of(tallies.len(), percent), 1))
        })
    };
    row("Binary accuracy", &published::BINARY, |it| (it.binary, it.steps));
    row("1 of 11", &published::ONE_OF_ELEVEN, |it| (it.right, it.steps));
    row("1 of 11, where the answer is a sentence", &[], |it| (it.right_sentences, it.steps - it.ends));
    row("Always guessing End", &[], |it| (it.ends, it.steps));
    row("Always guessing the following sentence", &[], |it| (it.adjacent, it.steps));
    row("Oracle sentences in the window", &published::IN_WINDOW, |it| (it.steps - it.ends, it.oracle_sentences));
    table.text
}

/// Table 5, and the differences on which the paper's claims rest. Systems that were not run have no rows.
pub fn rouge(outcomes: &[Outcome]) -> String {
    let scores =
        |outcome: &Outcome, system| Some(Vec::from_iter(outcome.system(system)?.rouge2.iter().map(|it| it / 100.0)));
    let mut table = Table::new("Table 5: ROUGE-2 F", outcomes);
    let published = published::ROUGE.iter().map(|(system, figures)| (*system, &figures[..]));
    for (system, figures) in published.chain([(MATCHED_LEAD, &[][..]), (BEAM, &[]), (DEFAULT, &[])]) {
        table
            .row(system, figures, |outcome| scores(outcome, system).map(|it| with_margin(mean(&it), interval(&it), 3)));
    }
    let mut differences = Table::new("Differences in Table 5, in bold where the interval excludes zero", outcomes);
    let against_lead = TOPIC_BASELINES.into_iter().chain([LIMITED, NEXTSUM, DEFAULT]).map(|system| (system, LEAD));
    for (first, second) in
        against_lead.chain([(NEXTSUM, MATCHED_LEAD), (NEXTSUM, LIMITED), (NEXTSUM, GENERAL), (BEAM, NEXTSUM)])
    {
        differences.row(&format!("{first} − {second}"), &[], |outcome| {
            let gains: Vec<_> =
                scores(outcome, first)?.iter().zip(scores(outcome, second)?).map(|(a, b)| a - b).collect();
            let (low, high) = interval(&gains);
            let bold = if low > 0.0 || high < 0.0 { "**" } else { "" };
            Some(format!("{bold}{}{bold}", with_margin(mean(&gains), (low, high), 3)))
        });
    }
    table.text + "\n" + &differences.text
}

pub fn length_prediction(outcomes: &[Outcome]) -> String {
    let mut table = Table::new("Table 6: Kendall's tau with the length of the person's summary", outcomes);
    for (system, figures) in [(NEXTSUM, &published::LENGTH_TAU[..]), (DEFAULT, &[])] {
        table.row(system, figures, |outcome| outcome.system(system).map(|it| tau(&it.words, &it.human_words)));
    }
    table.row("The source's length", &[], |outcome| {
        let [sources, summaries] = words(outcome.domain.test.iter());
        Some(tau(&sources, &summaries))
    });
    for system in [NEXTSUM, BEAM, DEFAULT] {
        let ratio = |outcome: &Outcome| Some(format!("{:.2}", outcome.system(system)?.length_ratio()));
        table.row(&format!("{system}, words over the person's"), &[], ratio);
    }
    table.text
}

fn figure(outcomes: &[Outcome]) -> String {
    let mut counts = [[0usize; 2]; FIGURE_BINS];
    let topical = outcomes.iter().filter(|outcome| TOPICS.contains(&outcome.domain.name));
    for scores in topical.filter_map(|outcome| outcome.system(NEXTSUM)) {
        for (side, words) in [&scores.words, &scores.human_words].into_iter().enumerate() {
            words.iter().for_each(|&words| counts[(words as usize / FIGURE_BIN_WORDS).min(FIGURE_BINS - 1)][side] += 1);
        }
    }
    let most = counts.as_flattened().iter().fold(1, |most, &count| count.max(most));
    let line = |(bin, counts): (usize, &[usize; 2])| {
        let [ours, theirs] =
            counts.map(|count| format!("{count:3} {}", "█".repeat((count * FIGURE_BAR).div_ceil(most))));
        let from = bin * FIGURE_BIN_WORDS;
        let range =
            if bin + 1 < FIGURE_BINS { format!("{from}-{}", from + FIGURE_BIN_WORDS - 1) } else { format!("{from}+") };
        format!("{range:>7} {ours:<0$} {theirs}", FIGURE_BAR + 4).trim_end().to_owned() + "\n"
    };
    let lines: String = counts.iter().enumerate().map(line).collect();
    let title = "Figure 1: lengths of summaries in the crime, assassination and bombs domains";
    format!("### {title}\n\n```text\n  words {NEXTSUM:<0$} People\n{lines}```\n", FIGURE_BAR + 4)
}
