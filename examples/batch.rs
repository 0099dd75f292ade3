//! Runs the native crate on JSON Lines of `{function, texts, options}`, and prints each result in the JavaScript
//! package's shape, but with byte offsets, beside the time it took. The parity test and the benchmark both use it.
//!
//! ```sh
//! echo '{"function": "summarize", "texts": ["Some text."], "options": {}}' | cargo run --example batch
//! ```

use std::error::Error;
use std::time::{Duration, Instant};

use nextsum::{Explanation, Format, Input, Keyword, Length, Options, Section, Sentence, Step, Summarizer, Summary};
use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let texts = request["texts"].as_array().ok_or("texts must be an array")?;
        let inputs = texts.iter().map(input).collect::<Option<Vec<_>>>().ok_or("each document must have a text")?;
        let summarizer = Summarizer::new(options(&request["options"]));
        let (elapsed, result) = match (request["function"].as_str().unwrap_or_default(), &inputs[..]) {
            ("summarize", [input]) => timed(|| summarizer.summarize(input.text), summary),
            ("summarizeMany", _) => timed(|| summarizer.summarize_inputs(&inputs), summary),
            ("explain", [input]) => timed(|| summarizer.explain(input.text), explanation),
            ("explainMany", _) => timed(|| summarizer.explain_inputs(&inputs), explanation),
            ("describe", [input]) => timed(|| summarizer.describe(input.text), summary),
            ("outline", [input]) => timed(|| summarizer.outline(input.text), |all| all.iter().map(section).collect()),
            ("keywords", [input]) => {
                let count = request["options"]["count"].as_u64().unwrap_or(8) as usize;
                timed(|| summarizer.keywords(input.text, count), |all| all.iter().map(keyword).collect())
            }
            _ => return Err("function must be one of the package's, with one text unless it takes many".into()),
        }?;
        println!("{}", json!({ "milliseconds": elapsed.as_secs_f64() * 1e3, "result": result }));
    }
    Ok(())
}

/// The time that `call` takes, and its result as JSON.
fn timed<T>(
    call: impl FnOnce() -> Result<T, nextsum::Error>,
    write: impl FnOnce(&T) -> Value,
) -> Result<(Duration, Value), nextsum::Error> {
    let start = Instant::now();
    call().map(|result| (start.elapsed(), write(&result)))
}

fn input(given: &Value) -> Option<Input<'_>> {
    let text = given.as_str().or(given["text"].as_str())?;
    Some(Input { text, format: format(&given["format"]), title: given["title"].as_str() })
}

fn format(given: &Value) -> Option<Format> {
    given.as_str().map(|name| match name {
        "markdown" => Format::Markdown,
        "html" => Format::Html,
        "lines" => Format::Lines,
        _ => Format::Text,
    })
}

fn options(given: &Value) -> Options {
    let count = |name: &str| given[name].as_u64().map(|count| count as usize);
    Options {
        length: match given["length"].as_str() {
            Some("short") => Length::Short,
            Some("long") => Length::Long,
            _ => Length::Normal,
        },
        sentences: count("sentences"),
        max_words: count("maxWords"),
        max_chars: count("maxChars"),
        format: format(&given["format"]).unwrap_or_default(),
        ratio: given["ratio"].as_f64().map(|ratio| ratio as f32),
        title: given["title"].as_str().map(String::from),
        query: given["query"].as_str().map(String::from),
    }
}

/// Leaves out the named fields of `object` where they are null or empty lists, as the package does.
fn without_absent(mut object: Value, optional: &[&str]) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|name, value| !(optional.contains(&name.as_str()) && (value.is_null() || *value == json!([]))));
    }
    object
}

fn summary(Summary { text, sentences, truncated, title, matched }: &Summary) -> Value {
    let sentences = Value::from_iter(sentences.iter().map(sentence));
    let all =
        json!({ "text": text, "sentences": sentences, "truncated": truncated, "title": title, "matched": matched });
    without_absent(all, &["title", "matched"])
}

fn sentence(sentence: &Sentence) -> Value {
    let Sentence { text, start, end, index, score, document, headings, speaker, time, relevance, support } = sentence;
    let all = json!({
        "text": text, "start": start, "end": end, "index": index, "score": score, "document": document,
        "headings": headings, "speaker": speaker, "time": time, "relevance": relevance, "support": support,
    });
    without_absent(all, &["headings", "speaker", "time", "relevance", "support"])
}

fn section(Section { heading, level, start, end, time, summary: own }: &Section) -> Value {
    let all = json!({ "heading": heading, "level": level, "start": start, "end": end, "time": time, "summary": summary(own) });
    without_absent(all, &["time"])
}

fn keyword(Keyword { text, score }: &Keyword) -> Value {
    json!({ "text": text, "score": score })
}

fn explanation(explanation: &Explanation) -> Value {
    let sentences = explanation.sentences.iter().zip(&explanation.topics).map(|(each, &topic)| {
        let mut value = sentence(each);
        value["topic"] = topic.into();
        value
    });
    json!({
        "summary": summary(&explanation.summary),
        "sentences": Value::from_iter(sentences),
        "steps": Value::from_iter(explanation.steps.iter().map(step)),
        "topics": explanation.topic_words,
    })
}

fn step(Step { chosen, end, candidates, reasons }: &Step) -> Value {
    let candidates = candidates.iter().map(|each| json!({ "index": each.index, "probability": each.probability }));
    let reasons = reasons.iter().map(|each| json!({ "name": each.name, "weight": each.weight }));
    json!({
        "chosen": chosen.map_or(json!("end"), Value::from),
        "end": end,
        "candidates": Value::from_iter(candidates),
        "reasons": Value::from_iter(reasons),
    })
}
