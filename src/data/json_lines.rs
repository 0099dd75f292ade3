//! One JSON object a line.

use serde::Deserialize;
use serde_json::Value;

use super::labels::Labels;
use super::{Columns, Example, Row, format_named};

const ADVICE: &str = "each line must be one JSON object (`jq -c '.[]'` makes that of an array)";

pub fn rows(text: &str, columns: &Columns) -> Vec<Row> {
    if text.trim_start().starts_with('[') && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok() {
        return vec![(1, Err(format!("the file is one JSON array: {ADVICE}")))];
    }
    // Files that were joined keep their byte-order marks.
    let lines = (1..).zip(text.lines().map(|line| line.trim_start_matches('\u{FEFF}')));
    lines.filter(|line| !line.1.trim().is_empty()).map(|(number, line)| (number, example(line, columns))).collect()
}

fn example(line: &str, columns: &Columns) -> Result<Example, String> {
    let value: Value = serde_json::from_str(line).map_err(|error: serde_json::Error| {
        format!("not valid JSON: {}", error.to_string().replace(" at line 1 column ", " at column "))
    })?;
    let Value::Object(object) = &value else { return Err(format!("found {}: {ADVICE}", kind(&value))) };
    let (names, values): (Vec<_>, Vec<_>) = object.iter().map(|(name, value)| (name.as_str(), value)).unzip();
    let has_labels = ["spans", "point"].iter().all(|&name| object.get(name).is_some_and(Value::is_array));
    let places = columns.locate(&names, has_labels)?;
    let field = |at: usize| {
        paragraphs(values[at])
            .map_err(|found| format!("{:?} must be a string or a list of strings, not {found}", names[at]))
    };
    let optional = |at: Option<usize>| at.and_then(|at| field(at).ok()).unwrap_or_default();
    let (text, summary) = (field(places.text)?, places.summary.map(field).transpose()?.unwrap_or_default());
    let labels =
        || Labels::deserialize(&value).map_err(|error| format!("its labels are malformed: {error}"))?.for_text(&text);
    let labels = has_labels.then(labels).transpose()?;
    Ok(Example {
        text,
        summary,
        labels,
        title: optional(places.title),
        format: format_named(&optional(places.format)),
        genre: 0,
    })
}

/// The text of a string, or of a list of sentences or paragraphs; otherwise the kind of value found.
fn paragraphs(value: &Value) -> Result<String, &'static str> {
    match value {
        Value::Null => Ok(String::new()),
        Value::String(text) => Ok(text.clone()),
        Value::Array(parts) => Ok(parts.iter().map(paragraphs).collect::<Result<Vec<_>, _>>()?.join("\n\n")),
        _ => Err(kind(value)),
    }
}

fn kind(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "a boolean",
        Value::Number(_) => "a number",
        Value::String(_) => "a string",
        Value::Array(_) => "an array",
        Value::Object(_) => "an object",
    }
}
