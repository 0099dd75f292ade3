//! Any text, in any format, keeps the promises about sentences and offsets, and no function panics on it.

#![no_main]

#[path = "../../tests/forms/promises.rs"]
mod promises;

use nextsum::{Options, Summarizer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let format = promises::FORMATS[bytes.len() % promises::FORMATS.len()];
    let text = String::from_utf8_lossy(bytes);
    promises::check(&text, format);

    let (start, rest) = text.split_at(text.floor_char_boundary(text.len() / 3));
    let options = Options { format, ..Options::default() };
    match bytes.len() / promises::FORMATS.len() % 5 {
        0 => _ = Summarizer::new(Options { max_chars: Some(40), ..options }).describe(&text),
        1 => _ = Summarizer::new(options).outline(&text),
        2 => _ = Summarizer::new(options).keywords(&text, 8),
        3 => _ = Summarizer::new(Options { query: Some(start.into()), ..options }).explain(rest),
        _ => _ = Summarizer::new(options).summarize_many(&text.split('.').collect::<Vec<_>>()),
    }
});
