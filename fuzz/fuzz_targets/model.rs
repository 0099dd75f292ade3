//! Any model file is either refused or safe to summarize with.

#![no_main]

use nextsum::{Model, Options, Summarizer};

const TEXT: &str =
    "Harbour works\n\nThe pier shuts in March. Its piles are rotten, a survey found. Boats will use the quay.";
/// Where the header keeps the body's length and checksum.
const SEAL: std::ops::Range<usize> = 8..16;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut file = bytes.to_vec();
    // Hardly any mutation would get past the checksum, so the file is tried again with a true one.
    if Model::from_bytes(&file).is_err() && file.len() >= SEAL.end {
        let body = &bytes[SEAL.end..];
        file[SEAL].copy_from_slice(&[(body.len() as u32).to_le_bytes(), crc32fast::hash(body).to_le_bytes()].concat());
    }
    if let Ok(model) = Model::from_bytes(&file) {
        let explanation = Summarizer::with_model(&model, Options::default()).explain(TEXT).unwrap();
        assert!(!explanation.summary.sentences.is_empty());
        assert!(explanation.sentences.iter().all(|sentence| (0.0..=1.0).contains(&sentence.score)));
    }
});
