//! Runs the native crate on JSON Lines of `{function, texts, options}`, and prints each result in the JavaScript
//! package's shape, but with byte offsets, beside the time it took. The parity test and the benchmark both use it.
//!
//! ```sh
//! echo '{"function": "summarize", "texts": ["Some text."], "options": {}}' | cargo run --example batch
//! ```

use std::error::Error;
use std::time::Instant;

use nextsum::{Explanation, Format, Length, Options, Sentence, Step, Summarizer, Summary};
use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let texts: Vec<String> = serde_json::from_value(request["texts"].clone())?;
        let texts: Vec<_> = texts.iter().map(String::as_str).collect();
        let summarizer = Summarizer::new(options(&request["options"]));
        let start = Instant::now();
        let (elapsed, result) = match (request["function"].as_str(), &texts[..]) {
            (Some("summarize"), [text]) => summarizer.summarize(text).map(|done| (start.elapsed(), summary(&done))),
            (Some("summarizeMany"), _) => {
                summarizer.summarize_many(&texts).map(|done| (start.elapsed(), summary(&done)))
            }
            (Some("explain"), [text]) => summarizer.explain(text).map(|done| (start.elapsed(), explanation(&done))),
            _ => return Err("function must be summarizeMany, or summarize or explain with one text".into()),
        }?;
        println!("{}", json!({ "milliseconds": elapsed.as_secs_f64() * 1e3, "result": result }));
    }
    Ok(())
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
        format: match given["format"].as_str() {
            Some("markdown") => Format::Markdown,
            Some("html") => Format::Html,
            Some("lines") => Format::Lines,
            _ => Format::Text,
        },
        query: given["query"].as_str().map(String::from),
    }
}

fn summary(Summary { text, sentences, truncated }: &Summary) -> Value {
    json!({ "text": text, "sentences": Value::from_iter(sentences.iter().map(sentence)), "truncated": truncated })
}

fn sentence(Sentence { text, start, end, index, score, document }: &Sentence) -> Value {
    json!({ "text": text, "start": start, "end": end, "index": index, "score": score, "document": document })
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

fn step(Step { chosen, end, candidates, .. }: &Step) -> Value {
    let candidates = candidates.iter().map(|each| json!({ "index": each.index, "probability": each.probability }));
    json!({ "chosen": chosen.map_or(json!("end"), Value::from), "end": end, "candidates": Value::from_iter(candidates) })
}
