//! Any text, in any format, keeps the promises about sentences and offsets.

#![no_main]

#[path = "../../tests/forms/promises.rs"]
mod promises;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let format = promises::FORMATS[bytes.len() % promises::FORMATS.len()];
    promises::check(&String::from_utf8_lossy(bytes), format);
});
