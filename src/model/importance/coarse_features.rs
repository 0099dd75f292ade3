//! The inputs of the network's first pass: each distinct word and each sentence.

use wide::i16x8;

use super::counts::{Counts, LEAD_SENTENCES, Tally};
use super::{CoarseInputs, Members};
use crate::nn::matrix::{Fixed, Matrix};
use crate::nn::scale::{flag, log, logs, push_fixed};
use crate::nn::vocabulary::Vocabulary;
use crate::text::{Marks, Role};

/// In any language, words shorter than this many bytes are mostly grammar.
const LONG_WORD: usize = 4;
const OPENING_WORDS: usize = 4;

pub fn coarse_inputs<'a>(counts: &'a Counts, vocabulary: &Vocabulary) -> CoarseInputs<'a> {
    let words = &counts.analyzed.tokens.words;
    let (mut openings, mut headings) = (Members::default(), Members::default());
    let (mut heading, mut sections) = (None, 0);
    for (place, &at) in counts.body.iter().enumerate() {
        counts.token_words[counts.span(place)].iter().take(OPENING_WORDS).for_each(|&word| openings.push(word, place));
        if counts.analyzed.document.sentences[at as usize].role == Role::Heading {
            heading = Some(place as u32);
            sections += 1;
        }
        heading.inspect(|&heading| headings.push(heading, place));
    }
    CoarseInputs {
        openings,
        headings,
        embedding_rows: words.iter().map(|word| vocabulary.row_or_last(word.key)).collect(),
        words: word_features(counts),
        sentences: sentence_features(counts),
        size: size_features(counts, sections),
        token_words: &counts.token_words,
        token_sentences: &counts.token_sentences,
    }
}

/// How long the document is, and how much of that is new: what the summary's length most depends on.
fn size_features(counts: &Counts, sections: usize) -> Matrix<Fixed> {
    let (size, mut data) = (log(counts.token_count()), Vec::new());
    push_fixed(
        &mut data,
        &[
            size - 10.0,
            (size - 10.0).max(0.0),
            (size - 12.0).max(0.0),
            (9.0 - size).max(0.0),
            (log(counts.stems.len()) - size * 0.75 - 1.0) * 4.0,
            (log(counts.pairs.len()) - size + 0.4) * 5.0,
            (log(counts.body.len()) - size + 4.4) * 3.0,
            log(sections) - 2.0,
        ],
    );
    Matrix { data, columns: CoarseInputs::SIZE_FEATURES }
}

#[inline(never)]
fn word_features(counts: &Counts) -> Matrix<Fixed> {
    let tokens = &counts.analyzed.tokens;
    let (per_sentence, size) = (1.0 / counts.body.len() as f32, log(counts.token_count()));
    let mut data = Vec::with_capacity(tokens.words.len() * CoarseInputs::WORD_FEATURES);
    for (number, word) in tokens.words.iter().enumerate() {
        let tally = &counts.stems[word.stem as usize];
        let lanes = tally.counts.to_array();
        let (per_occurrence, count) = (1.0 / f32::from(lanes[0].max(1)), log(lanes[0] as usize));
        let spelling = tokens.spelling(number);
        // A word that only boilerplate has was never counted, and its row is never used.
        let [first, last] = [tally.first, tally.last].map(|at| (at as usize).min(counts.body.len()));
        data.extend_from_slice(&logs(tally.counts).to_array());
        push_fixed(
            &mut data,
            &[
                count / 2.0 - 1.0,
                log(tally.sentences as usize) / 2.0 - 1.0,
                flag(tally.sentences == 1),
                (tally.sentences as f32 * per_sentence * 4.0).min(3.0),
                log(first) / 2.0 - 1.5,
                flag(first == 0) * 2.0,
                first as f32 * per_sentence * 3.0 - 1.0,
                last as f32 * per_sentence * 3.0 - 2.0,
                f32::from(lanes[Tally::CAPITALS]) * per_occurrence * 2.0,
                f32::from(lanes[Tally::QUOTED]) * per_occurrence * 2.0,
                f32::from(lanes[0]) / tally.sentences.max(1) as f32 / 4.0,
                spelling.len().min(14) as f32 / 3.0 - 2.0,
                flag(spelling.len() < LONG_WORD),
                flag(spelling[0].is_ascii_digit()) * 2.0,
                (count - size) / 2.0 + 4.0,
                size / 2.0 - 5.0,
            ],
        );
    }
    Matrix { data, columns: CoarseInputs::WORD_FEATURES }
}

#[inline(never)]
fn sentence_features(counts: &Counts) -> Matrix<Fixed> {
    let sentences = &counts.analyzed.document.sentences;
    let (count, total) = (counts.body.len(), counts.token_count());
    let mut data = Vec::with_capacity(count * CoarseInputs::SENTENCE_FEATURES);
    let (mut since_heading, mut since_paragraph, mut headings) = (None, 0, 0);
    for (place, &at) in counts.body.iter().enumerate() {
        let (sentence, span) = (&sentences[at as usize], counts.span(place));
        let is_heading = sentence.role == Role::Heading;
        let next = counts.body.get(place + 1).map(|&next| &sentences[next as usize]);
        since_heading = if is_heading { Some(0) } else { since_heading.map(|since| since + 1) };
        since_paragraph = if sentence.opens_paragraph { 0 } else { since_paragraph + 1 };
        headings += usize::from(is_heading);
        push_fixed(
            &mut data,
            &[
                log(span.len()) - 4.0,
                log(place) / 2.0 - 2.0,
                log(span.start) / 3.0 - 2.5,
                log(count - 1 - place) / 2.0 - 2.0,
                span.start as f32 / total as f32 * 3.0 - 1.5,
                flag(place == 0) * 2.0,
                flag(place == 1) * 2.0,
                log(total) / 2.0 - 5.0,
                flag(is_heading) * 2.0,
                flag(sentence.role == Role::Fragment) * 2.0,
                flag(sentence.antecedent_distance > 0),
                log(since_paragraph) / 2.0,
                flag(next.is_none_or(|next| next.opens_paragraph)),
                since_heading.map_or(0.0, |since| 3.0 / (1 + since) as f32),
                since_heading.map_or(-1.0, |since| log(since) / 4.0),
                log(headings) / 2.0,
            ],
        );
        push_fixed(&mut data, &overlaps(counts, place));
    }
    Matrix { data, columns: CoarseInputs::SENTENCE_FEATURES }
}

/// The shares of a sentence's long words and of its pairs that occur elsewhere, and of its tokens that have each mark.
fn overlaps(counts: &Counts, place: usize) -> [f32; 16] {
    const MARKS: [u16; 8] = [
        Marks::CAPITAL,
        Marks::NUMBER,
        Marks::QUOTED,
        Marks::BRACKETED,
        Marks::BEFORE_COMMA,
        Marks::BEFORE_COLON,
        Marks::BEFORE_QUESTION,
        Marks::BEFORE_SIGN,
    ];
    let (tokens, span, sentence) = (&counts.analyzed.tokens, counts.span(place), place as u32);
    let lead = LEAD_SENTENCES.min(sentence);
    let mut marked = i16x8::ZERO;
    let (mut long, mut of_words, mut of_pairs) = (0u32, [0u32; 5], [0u32; 3]);
    let others = counts.token_gaps[span.clone()].iter().zip(&counts.token_pairs[span.clone()]);
    for (&token, (&gap, &pair)) in tokens.sentence(counts.body[place] as usize).iter().zip(others) {
        let marks = i16x8::splat(token.marks.0 as i16) & bytemuck::cast::<_, i16x8>(MARKS);
        marked = marked.saturating_add(marks.min(i16x8::ONE));
        let (stem, pair) = (&counts.stems[tokens.stem(token) as usize], &counts.pairs[pair as usize]);
        let is_long = tokens.spelling(token.word as usize).len() >= LONG_WORD;
        let is_new = gap == Counts::NEVER;
        long += u32::from(is_long);
        let word =
            [gap == 1, is_new, is_new & (stem.last > sentence), stem.first < lead, (stem.first == 0) & (lead > 0)];
        of_words.iter_mut().zip(word).for_each(|(sum, holds)| *sum += u32::from(holds & is_long));
        let pair = [pair.first < sentence, (pair.sentences > 0) & (pair.last > sentence), pair.first < lead];
        of_pairs.iter_mut().zip(pair).for_each(|(sum, holds)| *sum += u32::from(holds));
    }
    let (per_long, per_token) = (4.0 / (long + 1) as f32, 4.0 / span.len() as f32);
    let marked = marked.to_array();
    std::array::from_fn(|feature| match feature {
        0..5 => of_words[feature] as f32 * per_long,
        5..8 => of_pairs[feature - 5] as f32 * per_token,
        _ => f32::from(marked[feature - 8]) * per_token,
    })
}
