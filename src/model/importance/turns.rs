//! What a conversation's turns say about each sentence.

use super::counts::Counts;
use crate::nn::macros::features;
use crate::nn::scale::{flag, log};

features! {
    /// All are zero outside a conversation. The *asker* is whoever has the earliest turn.
    pub struct TurnFeatures {
        in_conversation,
        in_first_turn,
        /// The asker speaks again, most often to say whether an answer worked.
        asker_returns,
        opens_turn,
        log_place_in_turn,
        log_turn_tokens,
        /// 2 in the last turn, 1 in the one before it, and so on down.
        near_last_turn,
        /// The asker has the next turn.
        asker_replies,
    }
}

#[derive(Clone, Copy, Default)]
struct TurnStats {
    tokens: usize,
    /// Its first sentence's place in the body.
    first_place: usize,
    is_askers: bool,
    /// Its place in time among the turns that have anything to say.
    rank: usize,
}

pub struct Conversation<'a> {
    counts: &'a Counts<'a>,
    /// In the order of the document's turns.
    turns: Vec<TurnStats>,
    /// The turns that have anything to say, earliest first.
    spoken: Vec<usize>,
}

impl<'a> Conversation<'a> {
    /// `None` unless at least two turns have anything to say.
    #[inline(never)]
    pub fn new(counts: &'a Counts) -> Option<Self> {
        let document = &counts.analyzed.document;
        document.turns.get(1)?;
        let mut turns = vec![TurnStats::default(); document.turns.len()];
        let mut by_order = vec![None; turns.len()];
        for (place, &at) in counts.body.iter().enumerate().rev() {
            let Some(turn) = document.sentences[at as usize].turn.map(|turn| turn as usize) else { continue };
            turns[turn].tokens += counts.span(place).len();
            turns[turn].first_place = place;
            by_order[(document.turns[turn].order as usize).min(turns.len() - 1)] = Some(turn);
        }
        let spoken: Vec<usize> = by_order.into_iter().flatten().collect();
        spoken.get(1)?;
        let asker = &document.turns[spoken[0]].speaker;
        for (rank, &turn) in spoken.iter().enumerate() {
            turns[turn].rank = rank;
            turns[turn].is_askers = asker.is_some() && document.turns[turn].speaker == *asker;
        }
        Some(Self { counts, turns, spoken })
    }

    /// The features of the sentence at this place in the body.
    #[inline(never)]
    pub fn features(&self, place: usize) -> TurnFeatures {
        let sentence = &self.counts.analyzed.document.sentences[self.counts.body[place] as usize];
        let Some(turn) = sentence.turn.map(|turn| self.turns[turn as usize]) else { return TurnFeatures::default() };
        let next = self.spoken.get(turn.rank + 1).map(|&next| self.turns[next]);
        TurnFeatures {
            in_conversation: 1.0,
            in_first_turn: flag(turn.rank == 0) * 2.0,
            asker_returns: flag(turn.rank > 0 && turn.is_askers) * 2.0,
            opens_turn: flag(place == turn.first_place),
            log_place_in_turn: log(place - turn.first_place) / 2.0,
            log_turn_tokens: log(turn.tokens) / 2.0 - 2.5,
            near_last_turn: 2.0 / (self.spoken.len() - turn.rank) as f32,
            asker_replies: flag(next.is_some_and(|next| next.is_askers)),
        }
    }
}
