//! How long a summary should be: what End is worth, and the lengths that the caller can ask for instead.

use crate::Length;
use crate::model::prediction::Prediction;

pub const USUAL_SENTENCE_TOKENS: f32 = 20.0;
/// The multiple of the human length at which End's gain is zero. Extracts are wordier than what people write.
pub const USUAL_OVERRUN: f32 = 1.17;
/// Times the square root of an everyday document's tokens, this is its summary's: 65 for 800, and 190 for 6,800.
const EVERYDAY_TOKENS_PER_ROOT: f32 = 2.3;
/// The same for the least that any document gets. No training document is as long as a book, so the network's own
/// prediction stops growing.
const FEWEST_TOKENS_PER_ROOT: f32 = 1.4;
const SHORT_TOKENS: f32 = 1500.0;
const LONG_TOKENS: f32 = 5000.0;
/// How much End's gain rises as the summary grows by a factor of e. Charging this to sentences by their tokens would
/// also change which of them are chosen, for the worse.
const END_GAIN_SLOPE: f32 = 12.0;
/// How sharply End's probability rises around a length that the caller asked for. It does not move where the summary ends.
const TARGET_SHARPNESS: f32 = 4.0;

/// The tokens that a summary should have. For a document with a settled form of summary that is what a person would write,
/// as the network predicts it. For an everyday one it grows with the square root of the document, and in between the two
/// are blended geometrically. A model that a user trained goes by its own prediction alone.
pub fn aim(prediction: &Prediction) -> f32 {
    let human = prediction.length * USUAL_OVERRUN;
    if !prediction.is_general {
        return human.min(prediction.longest);
    }
    let root = libm::sqrtf(prediction.tokens);
    let blended = human * libm::expf(prediction.everyday * libm::logf(EVERYDAY_TOKENS_PER_ROOT * root / human));
    blended.max(FEWEST_TOKENS_PER_ROOT * root).min(prediction.longest)
}

/// End's gain in word overlap, once the summary has so many tokens: `12 · ln((tokens + 10) / aim)`, which is zero half a
/// sentence short of the aim. The chooser starts from this, as it starts from a sentence's gain.
pub fn end_gain(tokens: f32, aim: f32) -> f32 {
    END_GAIN_SLOPE * libm::logf((tokens + USUAL_SENTENCE_TOKENS / 2.0) / aim).max(-0.8)
}

/// How much [`end_gain`] counts in End's score. In a short everyday document it counts as little as word overlap does, so
/// the chooser ends where nothing worth saying is left. Labelled documents are short, so the chooser cannot know how much
/// a long one is worth, and there the aim counts in full.
pub fn end_weight(prediction: &Prediction, overlap_weight: f32) -> f32 {
    let longness = ((prediction.tokens - SHORT_TOKENS) / (LONG_TOKENS - SHORT_TOKENS)).clamp(0.0, 1.0);
    overlap_weight + (1.0 - overlap_weight) * longness
}

/// The length to aim for, as a multiple of the summary that the model ends by itself. `None` leaves End to the model.
/// A query changes the scale of the scores, so its summary is given the plain one's length.
pub fn target_multiple(length: Length, has_query: bool) -> Option<f32> {
    match length {
        Length::Short => Some(0.5),
        Length::Normal => has_query.then_some(1.0),
        Length::Long => Some(2.0),
    }
}

/// End's lead over the best sentence, when the summary is to have `target` words. The sentence wins if at least half of
/// it falls within the target, which ends the summary as near to the target as whole sentences allow.
pub fn end_margin(words_so_far: usize, sentence_words: u32, target: f32) -> f32 {
    let middle = words_so_far as f32 + sentence_words as f32 / 2.0;
    TARGET_SHARPNESS * libm::logf(middle.max(1.0) / target.max(1.0))
}

/// The length of one summary of several documents, which grows with the logarithm of their number.
pub fn joint_length(parts: &[Prediction]) -> f32 {
    let mean = parts.iter().map(|part| part.length).sum::<f32>() / parts.len() as f32;
    mean * (1.0 + 0.5 * libm::logf(parts.len() as f32))
}
