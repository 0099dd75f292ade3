//! What the judge knows of a sentence beyond what the coarse pass does.

use crate::model::importance::counts::Counts;
use crate::nn::macros::features;
use crate::nn::matrix::{Fixed, Matrix, to_float};
use crate::nn::scale::{flag, log, push_fixed};
use crate::text::{Marks, Role, is_invisible};

features! {
    pub struct JudgeFeatures {
        /// The coarse pass's estimate of its worth.
        rank,
        rank_behind_best,
        /// Its lead in rank over every sentence before it.
        rank_ahead_so_far,
        /// How widely its content words are used in the rest of the document.
        centrality,
        log_content_words,
        /// The share of its content words that occur in no other sentence.
        unique_words,
        /// The share that one of the last three sentences had.
        recent_words,
        /// Its first content word has occurred before.
        opens_with_known,
        is_first_prose,
        is_second_prose,
        log_prose_before,
        opens_paragraph,
        log_paragraphs_before,
        /// Code, a table, a quotation from a mail or other boilerplate stands just before it.
        follows_boilerplate,
        precedes_boilerplate,
        is_doubtful,
        starts_with_capital,
        ends_in_stop,
        ends_in_question,
        ends_in_exclamation,
        ends_in_colon,
        is_very_short,
        has_title,
        is_quotation,
    }
}

/// The mark that ends a sentence, behind any closing quotes and brackets.
fn last_mark(text: &str) -> Option<char> {
    text.chars().rev().find(|&c| !is_invisible(c) && !matches!(c, ' ' | '"' | '”' | ')' | '\'' | '’'))
}

#[inline(never)]
pub fn sentence_features(counts: &Counts, ranks: &Matrix<Fixed>) -> Matrix<Fixed> {
    let (document, tokens) = (&counts.analyzed.document, &counts.analyzed.tokens);
    let rank = |place: usize| to_float(ranks.row(place)[0]);
    let best = (0..counts.body.len()).map(rank).fold(f32::MIN, f32::max);
    let has_title = flag(counts.in_title.iter().zip(&counts.stems).any(|(&has, tally)| has && tally.sentences > 0));
    let is_boilerplate = |at: usize| document.sentences.get(at).is_some_and(|other| other.role == Role::Boilerplate);
    let mut data = Vec::with_capacity(counts.body.len() * JudgeFeatures::COUNT);
    let (mut best_so_far, mut prose, mut paragraphs) = (-1.0f32, 0, 0);
    for (place, at) in counts.body.iter().map(|&at| at as usize).enumerate() {
        let (sentence, span) = (&document.sentences[at], counts.span(place));
        let (mut content, mut spread, mut unique, mut recent, mut opens_with_known) = (0, 0.0, 0, 0, false);
        for (&word, &gap) in counts.token_words[span.clone()].iter().zip(&counts.token_gaps[span.clone()]) {
            let word = &tokens.words[word as usize];
            let holders = counts.stems[word.stem as usize].sentences as usize;
            let is_counted = word.is_content & (gap > 0);
            opens_with_known |= is_counted & (content == 0) & (gap != Counts::NEVER);
            content += usize::from(is_counted);
            spread += flag(is_counted) * log(holders - 1);
            unique += usize::from(is_counted & (holders == 1));
            recent += usize::from(is_counted & (gap <= 3));
        }
        let per_word = 1.0 / (content + 2) as f32;
        let last = last_mark(document.sentence(at));
        let is_prose = sentence.role == Role::Prose;
        let features = JudgeFeatures {
            rank: rank(place),
            rank_behind_best: (rank(place) - best).max(-3.0) + 1.5,
            rank_ahead_so_far: (rank(place) - best_so_far).clamp(-1.0, 2.0),
            centrality: spread * per_word * 8.0 / (2.0 + log(counts.body.len())) - 1.0,
            log_content_words: log(content) - 3.0,
            unique_words: unique as f32 * per_word * 4.0 - 1.0,
            recent_words: recent as f32 * per_word * 4.0 - 1.0,
            opens_with_known: flag(opens_with_known),
            is_first_prose: flag(is_prose && prose == 0) * 2.0,
            is_second_prose: flag(is_prose && prose == 1) * 2.0,
            log_prose_before: log(prose).min(7.0) / 2.0 - 2.0,
            opens_paragraph: flag(sentence.opens_paragraph),
            log_paragraphs_before: log(paragraphs).min(6.0) / 2.0 - 1.5,
            follows_boilerplate: flag(is_boilerplate(at.wrapping_sub(1))),
            precedes_boilerplate: flag(is_boilerplate(at + 1)),
            is_doubtful: flag(sentence.role == Role::Doubtful) * 2.0,
            starts_with_capital: flag(tokens.sentence(at)[0].marks.0 & Marks::CAPITAL != 0),
            ends_in_stop: flag(matches!(last, Some('.' | '。'))),
            ends_in_question: flag(matches!(last, Some('?' | '？'))) * 2.0,
            ends_in_exclamation: flag(matches!(last, Some('!' | '！'))) * 2.0,
            ends_in_colon: flag(matches!(last, Some(':' | '：'))) * 2.0,
            is_very_short: flag(span.len() < 6),
            has_title,
            is_quotation: flag(tokens.sentence(at)[0].marks.0 & Marks::QUOTED != 0),
        };
        push_fixed(&mut data, &features.values());
        best_so_far = best_so_far.max(rank(place));
        prose += usize::from(is_prose);
        paragraphs += usize::from(sentence.opens_paragraph);
    }
    Matrix { data, columns: JudgeFeatures::COUNT }
}
