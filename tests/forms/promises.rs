//! What must hold of the sentences of any input. The fuzzer checks the same.

use nextsum::{Format, Options, Summarizer};

pub const FORMATS: [Format; 4] = [Format::Text, Format::Lines, Format::Markdown, Format::Html];

pub fn check(input: &str, format: Format) {
    let explanation = match Summarizer::new(Options { format, ..Options::default() }).explain(input) {
        Ok(explanation) => explanation,
        Err(error) => return assert!(error.to_string().contains("nesting"), "{error}"),
    };
    let is_plain = matches!(format, Format::Text | Format::Lines);
    let mut last_end = 0;
    for (index, sentence) in explanation.sentences.iter().enumerate() {
        let span = input.get(sentence.start..sentence.end).expect("a span lies between characters of the input");
        assert_eq!(sentence.index, index);
        assert!(!span.is_empty() && !sentence.text.is_empty());
        assert_eq!(sentence.text, collapse(&sentence.text));
        if is_plain {
            assert!(last_end <= sentence.start, "spans overlap at {span:?}");
            // In a conversation, a cue's tags and entities and a repeated speaker's name can lie within a sentence.
            // So can a terminal's colour codes anywhere.
            if sentence.time.is_none() && sentence.speaker.is_none() && !span.contains('\x1B') {
                check_text(&sentence.text, span);
            }
        }
        last_end = sentence.end;
    }
    let summary = &explanation.summary.sentences;
    assert!(summary.is_sorted_by(|a, b| a.index < b.index));
    assert!(summary.iter().all(|chosen| explanation.sentences[chosen.index].text == chosen.text));
    // The letters and digits of a colour code are not words.
    let has_words = input.split('\x1B').next().is_some_and(|start| start.contains(char::is_alphanumeric));
    assert!(!(is_plain && has_words && summary.is_empty()), "words gave no sentence");
    assert!(!input.trim().is_empty() || summary.is_empty());
}

/// Within a line only white space, and a hyphen and space inside a broken word, may differ. Across lines, hyphens and page furniture may be left out too.
fn check_text(text: &str, span: &str) {
    if span.contains(['\n', '\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}']) {
        let mut source = span.chars();
        assert!(text.chars().all(|c| c == ' ' || source.any(|found| found == c)), "{text:?} is not in {span:?}");
        assert_eq!((text.chars().next(), text.chars().last()), (span.chars().next(), span.chars().last()));
    } else {
        assert_eq!(text.replace("- ", ""), collapse(span).replace("- ", ""));
    }
}

fn collapse(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
