//! English rewritten as a language that the stemmer and the word lists do not know. The training questions are all
//! English, and this is how the ranker learns what its features are worth in other languages.

use fastrand::Rng;

use crate::model::analyzed::AnalyzedDocument;
use crate::select::query::cues;
use crate::text::{Marks, Token, Tokens, pair_key};

/// How a disguised language is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Script {
    /// In Cyrillic letters, with endings that vary from one use of a word to the next.
    Inflected,
    /// In one or two ideographs a word.
    Ideographic,
}

const ENDINGS: [&str; 8] = ["", "", "", "", "а", "ом", "ых", "ами"];
const IDEOGRAPHS: f32 = 2500.0;

pub fn document(analyzed: &AnalyzedDocument, script: Script, rng: &mut Rng) -> AnalyzedDocument {
    let mut document = analyzed.document.clone();
    document.text.clear();
    for (at, sentence) in document.sentences.iter_mut().enumerate() {
        let start = document.text.len();
        document.text += &words(&analyzed.tokens, at, script, rng);
        // Only English pronouns and connectives are known.
        (sentence.text, sentence.antecedent_distance) = (start..document.text.len(), 0);
    }
    AnalyzedDocument::without_topics(document)
}

pub fn words(tokens: &Tokens, sentence: usize, script: Script, rng: &mut Rng) -> String {
    let mut text = String::new();
    // The list of question words covers many languages, but not all their words.
    let knows_question_words = rng.f32() < 0.8;
    for &token in tokens.sentence(sentence) {
        let spelling = String::from_utf8_lossy(tokens.spelling(token.word as usize));
        let asks = cues::cue(tokens.words[token.word as usize].key) & cues::ASKS != 0;
        if token.marks.0 & Marks::NUMBER != 0 || knows_question_words && (asks || spelling == "many") {
            text += &spelling;
        } else if script == Script::Inflected {
            let first = if token.marks.0 & Marks::CAPITAL != 0 { 'А' } else { 'а' };
            let letter = |(at, c): (usize, char)| {
                char::from_u32(u32::from(if at == 0 { first } else { 'а' }) + u32::from(c) % 32).unwrap_or(c)
            };
            text.extend(spelling.chars().enumerate().map(letter));
            text += if tokens.is_content(token) { ENDINGS[rng.usize(..ENDINGS.len())] } else { "" };
        } else if !matches!(&*spelling, "the" | "a" | "an" | "to" | "did" | "do" | "does") {
            text.extend(ideographs(tokens, token));
        }
        text += if token.marks.0 & Marks::BEFORE_QUESTION != 0 { "? " } else { " " };
    }
    text
}

/// A few ideographs are in many words, and most in few.
fn ideographs(tokens: &Tokens, token: Token) -> impl Iterator<Item = char> {
    let stem = tokens.stems[tokens.stem(token) as usize];
    (0..1 + u64::from(tokens.is_content(token))).filter_map(move |place| {
        let evenly = (pair_key(stem, place) >> 48) as f32 / 65536.0;
        char::from_u32(0x5000 + (evenly * evenly * IDEOGRAPHS) as u32)
    })
}
