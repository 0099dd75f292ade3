//! Position: of the summary's last sentence, of the candidate, and the distance between them.

use crate::paper::weights::BINS;
use crate::paper::weights::network::{ABSENT, Row};

pub fn describe(sentences: usize, candidate: Option<usize>, last: Option<usize>, row: &mut Row) {
    for sentence in [last, candidate] {
        row.add_choice(BINS, sentence.map(|sentence| sentence * BINS / sentences));
    }
    let from = last.map_or(-1.0, |last| last as f32);
    let numbers = |at: usize| [libm::logf(1.0 + at as f32), (at as f32 - from) / sentences as f32];
    row.numbers.extend_from_slice(&candidate.map_or([ABSENT; 2], numbers));
}
