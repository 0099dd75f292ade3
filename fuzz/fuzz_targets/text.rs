//! Any text, in any format, keeps the promises about sentences and offsets.

#![no_main]

#[path = "../../tests/forms/promises.rs"]
mod promises;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let input = String::from_utf8_lossy(bytes);
    for format in promises::FORMATS {
        promises::check(&input, format);
    }
});
