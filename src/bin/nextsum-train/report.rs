//! Systems' scores, as a table or as JSON Lines.

use nextsum::eval::reader::ReaderScores;
use nextsum::eval::statistics::{interval, mean, paired_p};
use nextsum::eval::{Scores, System};
use serde::Serialize;

/// A bootstrap of fewer documents has too few different resamples to say how far its mean may be off.
const FEWEST_FOR_INTERVALS: usize = 10;

fn has_enough(scores: &Scores) -> bool {
    scores.summaries.len() >= FEWEST_FOR_INTERVALS
}

#[derive(Serialize)]
struct Line<'a> {
    system: &'a str,
    rouge1: f64,
    rouge2: f64,
    #[serde(rename = "rougeLsum")]
    rouge_lsum: f64,
    words: f64,
    length_ratio: f64,
    length_tau: Option<f64>,
    documents: usize,
    rouge1_interval: Option<[f64; 2]>,
    rouge2_interval: Option<[f64; 2]>,
    p_against_lead: Option<f64>,
}

fn lines(systems: &[Scores]) -> impl Iterator<Item = Line<'_>> {
    let lead = systems.iter().find(|scores| scores.system == System::Lead.name());
    let round = |value: f64| (value * 100.0).round() / 100.0;
    systems.iter().map(move |scores| Line {
        system: &scores.system,
        rouge1: round(mean(&scores.rouge1)),
        rouge2: round(mean(&scores.rouge2)),
        rouge_lsum: round(mean(&scores.rouge_lsum)),
        words: round(mean(&scores.words)),
        length_ratio: round(scores.length_ratio()),
        length_tau: Some(round(scores.length_tau())).filter(|tau| tau.is_finite()),
        documents: scores.summaries.len(),
        rouge1_interval: has_enough(scores).then(|| <[f64; 2]>::from(interval(&scores.rouge1)).map(round)),
        rouge2_interval: has_enough(scores).then(|| <[f64; 2]>::from(interval(&scores.rouge2)).map(round)),
        p_against_lead: lead
            .filter(|lead| lead.system != scores.system && has_enough(scores))
            .map(|lead| (paired_p(&scores.rouge2, &lead.rouge2) * 1000.0).round() / 1000.0),
    })
}

pub fn json(systems: &[Scores]) -> String {
    lines(systems).map(|line| serde_json::to_string(&line).expect("a line is plain data") + "\n").collect()
}

pub fn table(systems: &[Scores]) -> String {
    let header = ["system", "ROUGE-1", "ROUGE-2", "ROUGE-Lsum", "words", "x human", "tau", "p vs lead"];
    let with_margin = |mean: f64, interval: Option<[f64; 2]>| match interval {
        Some([low, high]) => format!("{mean:.1} ±{:.1}", (high - low) / 2.0),
        None => format!("{mean:.1}"),
    };
    let cells = |line: Line| {
        [
            line.system.into(),
            with_margin(line.rouge1, line.rouge1_interval),
            with_margin(line.rouge2, line.rouge2_interval),
            format!("{:.1}", line.rouge_lsum),
            format!("{:.0}", line.words),
            format!("{:.2}", line.length_ratio),
            line.length_tau.map_or("-".into(), |tau| format!("{tau:.2}")),
            line.p_against_lead.map_or("-".into(), |p| format!("{p:.3}")),
        ]
    };
    let caution = format!(
        "Under {FEWEST_FOR_INTERVALS} documents are too few for intervals or p-values, so these figures may be far off.\n"
    );
    align(header, lines(systems).map(cells)) + if systems.iter().all(has_enough) { "" } else { &caution }
}

pub fn reader_json(scores: &ReaderScores) -> String {
    serde_json::to_string(scores).expect("the scores are plain data") + "\n"
}

pub fn reader_table(systems: &[(&str, ReaderScores)]) -> String {
    let header = ["by the labels", "showable", "point", "outcome", "useful", "covered", "junk", "stray", "words"];
    let cells = |(system, scores): &(&str, ReaderScores)| {
        let ReaderScores { showable, point, outcome, useful, covered, junk, stray, words, .. } = *scores;
        let figures =
            [None, Some(showable), point, outcome, Some(useful), covered, Some(junk), Some(stray), Some(words)];
        let mut cells = figures.map(|figure| figure.map_or("-".into(), |figure| format!("{figure:.1}")));
        cells[0] = system.to_string();
        cells
    };
    align(header, systems.iter().map(cells))
}

fn align<const COLUMNS: usize>(header: [&str; COLUMNS], rows: impl Iterator<Item = [String; COLUMNS]>) -> String {
    let rows: Vec<_> = [header.map(String::from)].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let cell = |(column, text): (usize, &String)| match column {
        0 => format!("{text:<0$}", width(column)),
        _ => format!("  {text:>0$}", width(column)),
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<String>() + "\n").collect()
}
