//! Works out the chooser's inputs: a row for each candidate, and one for End.

use super::State;
use super::choice_row::{CandidateFeatures, NeedFeatures, ReaderFeatures, Row, SummaryFeatures, TOPIC_INPUTS};
use super::gain::GainModel;
use super::length::{end_gain, end_weight};
use crate::model::analyzed::AnalyzedDocument;
use crate::model::chooser::Chooser;
use crate::model::hmm::{Hmm, MAX_TOPICS};
use crate::model::prediction::{Coverage, Prediction};
use crate::nn::matrix::{Fixed, Matrix, ONE};
use crate::nn::scale::{flag, log, push_fixed};
use crate::text::Role;

/// How much word overlap counts in an everyday document, beside 1 in any other.
pub const EVERYDAY_OVERLAP_WEIGHT: f32 = 0.15;
/// What a guess at a sentence's role takes off its gain.
const FRAGMENT_PENALTY: f32 = 2.0;
const DOUBT_PENALTY: f32 = 6.0;
/// What each sentence already taken from the same stretch of a book takes off it.
const CROWDING_PENALTY: f32 = 0.8;
/// How far back a sentence is sought for this one to lean on, past headings and boilerplate.
const NEAR_SENTENCES: usize = 6;

/// What the chooser knows of the document.
pub struct ChoiceFeatures<'a> {
    pub analyzed: &'a AnalyzedDocument,
    pub prediction: &'a Prediction,
    pub gains: GainModel,
    hmm: &'a Hmm,
    topic_shares: [f32; MAX_TOPICS],
    /// How much word overlap counts.
    pub overlap_weight: f32,
    /// The chance of the likeliest outcome.
    best_outcome: f32,
}

/// What the chooser knows of the summary so far.
#[derive(Clone)]
pub struct SummaryState {
    pub coverage: Coverage,
    is_chosen: Vec<bool>,
    topic_counts: [u32; MAX_TOPICS],
    furthest: f32,
    /// The chances that no sentence so far is the point, and that none is an outcome.
    needs_point: f32,
    needs_outcome: f32,
    /// The share of the document's point that lies in sentences not yet taken.
    point_left: f32,
    keys_told: f32,
    /// How many sentences come from each stretch.
    stretch_counts: Vec<u32>,
}

impl<'a> ChoiceFeatures<'a> {
    pub fn new(analyzed: &'a AnalyzedDocument, prediction: &'a Prediction, hmm: &'a Hmm, gains: GainModel) -> Self {
        let (mut topic_shares, mut total) = ([0.0; MAX_TOPICS], 1.0);
        for (&topic, stats) in analyzed.topics.iter().zip(&prediction.sentences) {
            topic_shares[usize::from(topic)] += stats.tokens;
            total += stats.tokens;
        }
        Self {
            analyzed,
            prediction,
            gains,
            hmm,
            topic_shares: topic_shares.map(|tokens| tokens / total),
            overlap_weight: 1.0 - (1.0 - EVERYDAY_OVERLAP_WEIGHT) * prediction.everyday,
            best_outcome: prediction.sentences.iter().fold(0.0, |best, stats| stats.judgment.outcome.max(best)),
        }
    }

    pub fn start(&self) -> SummaryState {
        let is_chosen = vec![false; self.analyzed.topics.len()];
        SummaryState {
            coverage: self.prediction.uncovered(),
            is_chosen,
            topic_counts: [0; MAX_TOPICS],
            furthest: 0.0,
            needs_point: 1.0,
            needs_outcome: 1.0,
            point_left: 1.0,
            keys_told: 0.0,
            stretch_counts: vec![0; self.prediction.stretches()],
        }
    }

    pub fn remember(&self, so_far: &mut SummaryState, sentence: usize) {
        self.prediction.cover(&mut so_far.coverage, sentence);
        so_far.is_chosen[sentence] = true;
        so_far.topic_counts[usize::from(self.analyzed.topics[sentence])] += 1;
        let stats = &self.prediction.sentences[sentence];
        so_far.furthest = so_far.furthest.max(stats.position);
        // The floors keep these from fading into slow subnormal numbers.
        so_far.needs_point = (so_far.needs_point * (1.0 - stats.judgment.point)).max(1e-6);
        so_far.needs_outcome = (so_far.needs_outcome * (1.0 - stats.judgment.outcome)).max(1e-6);
        so_far.point_left -= stats.judgment.point_share;
        so_far.keys_told += stats.judgment.key;
        so_far.stretch_counts[self.stretch(sentence)] += 1;
    }

    fn stretch(&self, sentence: usize) -> usize {
        let stretches = self.prediction.stretches();
        ((self.prediction.sentences[sentence].position * stretches as f32) as usize).min(stretches - 1)
    }

    pub fn role_penalty(&self, sentence: usize) -> f32 {
        match self.analyzed.document.sentences[sentence].role {
            Role::Fragment => FRAGMENT_PENALTY,
            Role::Doubtful => DOUBT_PENALTY,
            _ => 0.0,
        }
    }

    /// A quick estimate of a sentence's score, by which the chooser's candidates are found. It never rises as the summary grows.
    pub fn priority(&self, so_far: &SummaryState, sentence: usize, matches: [f32; 2]) -> f32 {
        let gain = self.gains.gain(self.prediction, sentence, matches) - self.role_penalty(sentence);
        let crowding = if so_far.stretch_counts.len() > 1 { so_far.stretch_counts[self.stretch(sentence)] } else { 0 };
        self.overlap_weight * gain - CROWDING_PENALTY * crowding as f32
            + self.prediction.everyday * self.prediction.sentences[sentence].judgment.promise()
    }

    /// The chooser's input for each of `rows`.
    pub fn matrix<M>(
        &self,
        state: &State<M>,
        so_far: &SummaryState,
        rows: &mut dyn Iterator<Item = Row>,
    ) -> Matrix<Fixed> {
        let [mut summary, mut needs] = [Vec::new(), Vec::new()];
        push_fixed(&mut summary, &self.summary_features(state.chosen.len(), &so_far.coverage).values());
        push_fixed(&mut needs, &self.need_features(so_far).values());
        let mut data = Vec::with_capacity(rows.size_hint().0 * Chooser::FEATURES);
        for row in rows {
            push_fixed(&mut data, &row.candidate.values());
            let mut topics = [0; TOPIC_INPUTS];
            row.topic.inspect(|&topic| topics[usize::from(topic) % TOPIC_INPUTS] = ONE);
            data.extend_from_slice(&topics);
            data.extend_from_slice(&summary);
            push_fixed(&mut data, &row.reader.values());
            data.extend_from_slice(&needs);
        }
        Matrix { data, columns: Chooser::FEATURES }
    }

    /// The chooser's input for each of `sentences`, and last for End.
    pub fn rows<M>(&self, state: &State<M>, so_far: &SummaryState, sentences: &[usize]) -> Matrix<Fixed> {
        let rows = sentences.iter().map(|&sentence| self.row(state, so_far, sentence));
        self.matrix(state, so_far, &mut rows.chain([self.end_row(so_far)]))
    }

    fn end_row(&self, so_far: &SummaryState) -> Row {
        let gain = end_weight(self.prediction, self.overlap_weight) * end_gain(so_far.coverage.tokens, self.gains.aim);
        Row { candidate: CandidateFeatures { gain, ..Default::default() }, ..Row::default() }
    }

    pub fn row<M>(&self, state: &State<M>, so_far: &SummaryState, sentence: usize) -> Row {
        let candidate = self.candidate_features(&state.chosen, so_far, sentence);
        let reader = self.reader_features(so_far, sentence, candidate.novelty / 2.0);
        Row { candidate, topic: Some(self.analyzed.topics[sentence]), reader }
    }

    fn summary_features(&self, count: usize, coverage: &Coverage) -> SummaryFeatures {
        let (gains, length, f1) = (&self.gains, self.prediction.length, self.prediction.f1(coverage));
        SummaryFeatures {
            is_empty: flag(count == 0),
            has_one: flag(count == 1),
            log_sentences: log(count).min(6.0) / 2.0,
            share_of_length: (coverage.tokens / length).min(3.0),
            share_of_expected: (coverage.tokens / (gains.tokens + 1.0)).min(3.0),
            expected_overrun: (gains.tokens / length).min(4.0) - 1.0,
            log_length: log(length as usize) - 6.5,
            log_shortlist: log(self.prediction.ngram_matches.len()) - 10.0,
            stem_f1: f1[0] * 4.0,
            pair_f1: f1[1] * 6.0,
            final_stem_f1: gains.f1[0] * 10.0 - 4.0,
            final_pair_f1: gains.f1[1] * 10.0 - 2.0,
            stem_recall: (coverage.matches[0] / length).min(2.0) * 2.0,
            pair_recall: (coverage.matches[1] / length).min(2.0) * 4.0,
            has_exact_count: flag(gains.exact_count.is_some()),
            nearness_to_count: gains.exact_count.map_or(0.0, |wanted| 1.0 / wanted.saturating_sub(count).max(1) as f32),
        }
    }

    fn need_features(&self, so_far: &SummaryState) -> NeedFeatures {
        let everyday = self.prediction.everyday;
        NeedFeatures {
            everyday: everyday * 2.0,
            needs_point: everyday * so_far.needs_point * 2.0,
            needs_outcome: everyday * so_far.needs_outcome * 2.0,
            share_of_aim: (so_far.coverage.tokens / self.gains.aim).min(2.0) * 2.0,
            point_left: everyday * so_far.point_left * 2.0,
            outcome_left: everyday * so_far.needs_outcome * self.best_outcome * 4.0,
            keys_told: everyday * so_far.keys_told.min(4.0) / 2.0,
            log_document_tokens: log(self.prediction.tokens as usize).clamp(8.0, 13.0) / 2.0 - 5.0,
        }
    }

    fn candidate_features(&self, chosen: &[usize], so_far: &SummaryState, at: usize) -> CandidateFeatures {
        let (stats, sentence) = (&self.prediction.sentences[at], &self.analyzed.document.sentences[at]);
        let (matches, first) = (self.prediction.matches(&so_far.coverage, at), self.gains.first_matches[at]);
        let (tokens, topic, last) = (stats.tokens.max(1.0), self.analyzed.topics[at], chosen.last().copied());
        let gain = self.gains.gain(self.prediction, at, matches) - self.role_penalty(at);
        let fair_share = chosen.len() as f32 / so_far.stretch_counts.len() as f32;
        let crowding = so_far.stretch_counts[self.stretch(at)] as f32 - fair_share;
        CandidateFeatures {
            gain: self.overlap_weight * gain - CROWDING_PENALTY * crowding,
            is_sentence: 1.0,
            stem_matches: (matches[0] / 5.0).min(6.0),
            pair_matches: (matches[1] / 3.0).min(6.0),
            stem_density: matches[0] / tokens * 6.0,
            pair_density: matches[1] / tokens * 10.0,
            worth: stats.rank,
            repeated_stems: (first[0] - matches[0]) / tokens * 8.0,
            repeated_pairs: (first[1] - matches[1]) / tokens * 16.0,
            novelty: matches[0] / (first[0] + 0.1) * 2.0,
            log_tokens: log(tokens as usize) - 4.5,
            share_of_length: (tokens / self.prediction.length).min(3.0) * 2.0,
            position: stats.position * 3.0 - 1.0,
            log_place: log(stats.place as usize) / 2.0 - 1.5,
            is_first: flag(stats.place == 0),
            step_from_last: last.map_or(0.0, |last| stats.position - self.prediction.sentences[last].position) * 2.0,
            steps_back: flag(stats.position < so_far.furthest),
            follows_chosen: flag(so_far.has(at.wrapping_sub(1))),
            precedes_chosen: flag(so_far.has(at + 1)),
            opens_with_anaphor: flag(sentence.antecedent_distance > 0),
            topic_share: self.topic_shares[usize::from(topic)] * 2.0,
            log_topic_uses: log(so_far.topic_counts[usize::from(topic)] as usize).min(4.0),
            topic_transition: self.hmm.log_transition(last.map(|last| self.analyzed.topics[last]), topic) / 3.0 + 1.0,
            topic_importance: self.hmm.importance[usize::from(topic)] * 3.0,
        }
    }

    /// `novelty` is the share of the sentence's expected matches that the summary has not used up.
    fn reader_features(&self, so_far: &SummaryState, at: usize, novelty: f32) -> ReaderFeatures {
        let (sentences, stats) = (&self.analyzed.document.sentences, &self.prediction.sentences[at]);
        let (judgment, weight) = (stats.judgment, 4.0 * self.prediction.everyday);
        let mut earlier = (at.saturating_sub(NEAR_SENTENCES)..at).rev();
        let previous = earlier.find(|&before| sentences[before].role.is_content());
        // The rules bring the antecedent of a sentence that opens with an anaphor.
        let is_alone =
            flag(sentences[at].antecedent_distance == 0 && !previous.is_some_and(|before| so_far.has(before)));
        let next = self.prediction.sentences.get(at + 1).map(|next| next.judgment).unwrap_or_default();
        ReaderFeatures {
            needed_point: weight * judgment.point * so_far.needs_point,
            needed_point_share: weight * judgment.point_share * so_far.needs_point,
            needed_outcome: weight * judgment.outcome * so_far.needs_outcome,
            key: weight * judgment.key,
            new_key: weight * judgment.key * novelty,
            stray: weight * judgment.stray * is_alone,
            junk: weight * judgment.junk,
            anchors_chosen: weight * next.stray * flag(so_far.has(at + 1)),
            plain_point: 3.0 * judgment.point,
            plain_key: 3.0 * judgment.key,
            plain_stray: 3.0 * judgment.stray * is_alone,
            plain_junk: 3.0 * judgment.junk,
            dangles: 2.0 * judgment.leans * is_alone,
            penalty: self.role_penalty(at) / 3.0,
            opens_way: weight * next.leans * next.key * flag(!so_far.has(at + 1)),
            title_match: stats.title_match,
        }
    }
}

impl SummaryState {
    fn has(&self, sentence: usize) -> bool {
        self.is_chosen.get(sentence) == Some(&true)
    }
}
