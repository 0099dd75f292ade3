//! The inputs of the network's coarse pass: each distinct word and each sentence.

use wide::i16x8;

use super::CoarseInputs;
use super::counts::{Counts, LEAD_SENTENCES, Tally};
use super::title::TitleMatch;
use super::turns::{Conversation, TurnFeatures};
use crate::nn::backend::Members;
use crate::nn::macros::features;
use crate::nn::matrix::{Fixed, Matrix, ONE};
use crate::nn::scale::{flag, log, logs, push_fixed};
use crate::nn::vocabulary::Vocabulary;
use crate::text::{Marks, Role};

/// In any language, words shorter than this many bytes are mostly grammar.
const LONG_WORD: usize = 4;
const OPENING_WORDS: usize = 4;
const TITLE_FLAGS: usize = 2;

/// A word has the logarithms of its stem's eight [`Tally::counts`], then its [`WordFeatures`] and its title flags.
pub const WORD_FEATURES: usize = 8 + WordFeatures::COUNT + TITLE_FLAGS;
pub const SENTENCE_FEATURES: usize = Place::COUNT + Overlaps::COUNT + TitleMatch::COUNT + TurnFeatures::COUNT;

features! {
    /// How long the document is, and how much of that is new: what the summary's length most depends on.
    pub struct SizeFeatures { log_tokens, over_1024, over_4096, under_512, stem_variety, pair_variety, sentence_density, log_sections, }
}

features! {
    /// Where and how often a word's stem occurs. Each feature is scaled to lie roughly between -2 and 2.
    struct WordFeatures {
        log_count, log_sentences, in_one_sentence, sentence_share, log_first, in_first_sentence, first_position, last_position,
        capital_share, quoted_share, count_per_sentence, letters, is_short, is_number, log_frequency, log_document_tokens,
    }
}

features! {
    /// Where a sentence stands in its document, section and paragraph.
    struct Place {
        log_tokens, log_sentences_before, log_tokens_before, log_sentences_after, position, is_first, is_second, log_document_tokens,
        is_heading, is_fragment, opens_with_anaphor, log_place_in_paragraph, closes_paragraph, near_heading, log_since_heading, log_headings,
    }
}

features! {
    /// The shares of a sentence's long words and of its pairs that occur elsewhere, and of its tokens that have each mark.
    struct Overlaps {
        words_in_previous, words_new, words_introduced, words_in_lead, words_in_first, pairs_earlier, pairs_later, pairs_in_lead,
        capitals, numbers, quoted, bracketed, commas, colons, questions, signs,
    }
}

pub fn coarse_inputs<'a>(
    counts: &'a Counts,
    title_matches: &[TitleMatch],
    vocabulary: &Vocabulary,
) -> CoarseInputs<'a> {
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
        sentences: sentence_features(counts, title_matches),
        size: size_features(counts, sections),
        token_words: &counts.token_words,
        token_sentences: &counts.token_sentences,
    }
}

fn size_features(counts: &Counts, sections: usize) -> Matrix<Fixed> {
    let (size, mut data) = (log(counts.token_count()), Vec::new());
    let features = SizeFeatures {
        log_tokens: size - 10.0,
        over_1024: (size - 10.0).max(0.0),
        over_4096: (size - 12.0).max(0.0),
        under_512: (9.0 - size).max(0.0),
        stem_variety: (log(counts.stems.len()) - size * 0.75 - 1.0) * 4.0,
        pair_variety: (log(counts.pairs.len()) - size + 0.4) * 5.0,
        sentence_density: (log(counts.body.len()) - size + 4.4) * 3.0,
        log_sections: log(sections) - 2.0,
    };
    push_fixed(&mut data, &features.values());
    Matrix { data, columns: SizeFeatures::COUNT }
}

#[inline(never)]
fn word_features(counts: &Counts) -> Matrix<Fixed> {
    let tokens = &counts.analyzed.tokens;
    let (per_sentence, size) = (1.0 / counts.body.len() as f32, log(counts.token_count()));
    let mut data = Vec::with_capacity(tokens.words.len() * WORD_FEATURES);
    for (number, word) in tokens.words.iter().enumerate() {
        let tally = &counts.stems[word.stem as usize];
        let lanes = tally.counts.to_array();
        let occurrences = lanes[Tally::ALL];
        let (per_occurrence, count) = (1.0 / f32::from(occurrences.max(1)), log(occurrences as usize));
        let spelling = tokens.spelling(number);
        // A word that only boilerplate has was never counted, and its row is never used.
        let [first, last] = [tally.first, tally.last].map(|at| (at as usize).min(counts.body.len()));
        data.extend_from_slice(&logs(tally.counts).to_array());
        let features = WordFeatures {
            log_count: count / 2.0 - 1.0,
            log_sentences: log(tally.sentences as usize) / 2.0 - 1.0,
            in_one_sentence: flag(tally.sentences == 1),
            sentence_share: (tally.sentences as f32 * per_sentence * 4.0).min(3.0),
            log_first: log(first) / 2.0 - 1.5,
            in_first_sentence: flag(first == 0) * 2.0,
            first_position: first as f32 * per_sentence * 3.0 - 1.0,
            last_position: last as f32 * per_sentence * 3.0 - 2.0,
            capital_share: f32::from(lanes[Tally::CAPITALS]) * per_occurrence * 2.0,
            quoted_share: f32::from(lanes[Tally::QUOTED]) * per_occurrence * 2.0,
            count_per_sentence: f32::from(occurrences) / tally.sentences.max(1) as f32 / 4.0,
            letters: spelling.len().min(14) as f32 / 3.0 - 2.0,
            is_short: flag(spelling.len() < LONG_WORD),
            is_number: flag(spelling[0].is_ascii_digit()) * 2.0,
            log_frequency: (count - size) / 2.0 + 4.0,
            log_document_tokens: size / 2.0 - 5.0,
        };
        push_fixed(&mut data, &features.values());
        data.extend(if counts.in_title[word.stem as usize] { title_flags(tally) } else { [0; TITLE_FLAGS] });
    }
    Matrix { data, columns: WORD_FEATURES }
}

/// That a stem is in the title, and that it is in the title and yet in few sentences.
fn title_flags(tally: &Tally) -> [Fixed; TITLE_FLAGS] {
    [2 * ONE, 2 * ONE / tally.sentences.clamp(1, 64) as Fixed]
}

#[inline(never)]
fn sentence_features(counts: &Counts, title_matches: &[TitleMatch]) -> Matrix<Fixed> {
    let sentences = &counts.analyzed.document.sentences;
    let (count, total) = (counts.body.len(), counts.token_count());
    let conversation = Conversation::new(counts);
    let mut data = Vec::with_capacity(count * SENTENCE_FEATURES);
    let (mut since_heading, mut since_paragraph, mut headings) = (None, 0, 0);
    for (place, &at) in counts.body.iter().enumerate() {
        let (sentence, span) = (&sentences[at as usize], counts.span(place));
        let is_heading = sentence.role == Role::Heading;
        let next = counts.body.get(place + 1).map(|&next| &sentences[next as usize]);
        since_heading = if is_heading { Some(0) } else { since_heading.map(|since| since + 1) };
        since_paragraph = if sentence.opens_paragraph { 0 } else { since_paragraph + 1 };
        headings += usize::from(is_heading);
        let features = Place {
            log_tokens: log(span.len()) - 4.0,
            log_sentences_before: log(place) / 2.0 - 2.0,
            log_tokens_before: log(span.start) / 3.0 - 2.5,
            log_sentences_after: log(count - 1 - place) / 2.0 - 2.0,
            position: span.start as f32 / total as f32 * 3.0 - 1.5,
            is_first: flag(place == 0) * 2.0,
            is_second: flag(place == 1) * 2.0,
            log_document_tokens: log(total) / 2.0 - 5.0,
            is_heading: flag(is_heading) * 2.0,
            is_fragment: flag(matches!(sentence.role, Role::Fragment | Role::Doubtful)) * 2.0,
            opens_with_anaphor: flag(sentence.antecedent_distance > 0),
            log_place_in_paragraph: log(since_paragraph) / 2.0,
            closes_paragraph: flag(next.is_none_or(|next| next.opens_paragraph)),
            near_heading: since_heading.map_or(0.0, |since| 3.0 / (1 + since) as f32),
            log_since_heading: since_heading.map_or(-1.0, |since| log(since) / 4.0),
            log_headings: log(headings) / 2.0,
        };
        push_fixed(&mut data, &features.values());
        push_fixed(&mut data, &overlaps(counts, place).values());
        push_fixed(&mut data, &title_matches.get(place).copied().unwrap_or_default().values());
        push_fixed(&mut data, &conversation.as_ref().map(|turns| turns.features(place)).unwrap_or_default().values());
    }
    Matrix { data, columns: SENTENCE_FEATURES }
}

fn overlaps(counts: &Counts, place: usize) -> Overlaps {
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
    counts.fetch_pairs(span.clone());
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
    let [words_in_previous, words_new, words_introduced, words_in_lead, words_in_first] =
        of_words.map(|count| count as f32 * per_long);
    let [pairs_earlier, pairs_later, pairs_in_lead] = of_pairs.map(|count| count as f32 * per_token);
    let [capitals, numbers, quoted, bracketed, commas, colons, questions, signs] =
        marked.to_array().map(|count| f32::from(count) * per_token);
    Overlaps {
        words_in_previous,
        words_new,
        words_introduced,
        words_in_lead,
        words_in_first,
        pairs_earlier,
        pairs_later,
        pairs_in_lead,
        capitals,
        numbers,
        quoted,
        bracketed,
        commas,
        colons,
        questions,
        signs,
    }
}
