//! A priority queue for lazy greedy selection: scores only ever fall, so a step recomputes only those near the top.

use std::collections::BinaryHeap;

/// A heap of sentences. Each entry packs a score, as bits that sort as it does, above the sentence's inverted index,
/// so that the earliest wins a tie.
#[derive(Debug, Clone, Default)]
pub struct Ranking(BinaryHeap<u64>);

fn pack(sentence: usize, score: f32) -> u64 {
    let bits = score.to_bits();
    u64::from(bits ^ if bits >> 31 == 1 { u32::MAX } else { 1 << 31 }) << 32 | u64::from(!(sentence as u32))
}

fn unpack(entry: u64) -> (usize, f32) {
    let bits = (entry >> 32) as u32;
    (!(entry as u32) as usize, f32::from_bits(bits ^ if bits >> 31 == 1 { 1 << 31 } else { u32::MAX }))
}

impl Ranking {
    pub fn push(&mut self, sentence: usize, score: f32) {
        self.0.push(pack(sentence, score));
    }

    pub fn pop(&mut self) -> Option<usize> {
        self.0.pop().map(|entry| unpack(entry).0)
    }

    /// Every sentence with its score, best first.
    #[inline(never)]
    pub fn into_sorted(mut self) -> Vec<(usize, f32)> {
        std::iter::from_fn(|| self.0.pop().map(unpack)).collect()
    }

    /// The best `count` sentences, best first, which stay ranked. `rescore` is given a sentence and its last score,
    /// and gives its score now, or `None` to drop it.
    pub fn best(&mut self, count: usize, rescore: &mut dyn FnMut(usize, f32) -> Option<f32>) -> Vec<usize> {
        let mut best: Vec<u64> = Vec::with_capacity(count + 1);
        let mut beaten = Vec::new();
        while self.0.peek().is_some_and(|&next| best.len() < count || next > best[count - 1]) {
            let Some((sentence, score)) = self.0.pop().map(unpack) else { break };
            let Some(entry) = rescore(sentence, score).map(|score| pack(sentence, score)) else { continue };
            best.insert(best.partition_point(|&other| other > entry), entry);
            beaten.extend(best.drain(count.min(best.len())..));
        }
        best.iter().chain(&beaten).for_each(|&entry| self.0.push(entry));
        best.into_iter().map(|entry| unpack(entry).0).collect()
    }
}

impl FromIterator<(usize, f32)> for Ranking {
    fn from_iter<I: IntoIterator<Item = (usize, f32)>>(scores: I) -> Self {
        Self(scores.into_iter().map(|(sentence, score)| pack(sentence, score)).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::Ranking;

    #[test]
    fn it_finds_the_best_after_scores_fall_and_the_earliest_wins_a_tie() {
        let mut ranking: Ranking = [9.0, 8.0, -1.0, 3.0, -2.0, 3.0].into_iter().enumerate().collect();
        let now = [Some(-1.5), None, Some(-1.0), Some(3.0), Some(-2.0), Some(3.0)];
        assert_eq!(ranking.best(3, &mut |sentence, _| now[sentence]), [3, 5, 2]);
        assert_eq!(ranking.best(9, &mut |_, score| Some(score)), [3, 5, 2, 0, 4]);
    }
}
