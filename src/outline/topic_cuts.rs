//! Cuts a document where its topic changes.
//!
//! Each section is taken to draw its words, and its sentences' HMM topics, from a distribution of its own, and dynamic
//! programming finds the likeliest cuts (Utiyama and Isahara 2001). A fixed cost for each section sets their number.

use std::ops::Range;

use crate::model::analyzed::AnalyzedDocument;
use crate::model::hmm::MAX_TOPICS;

/// A cut can fall between any two blocks. A long document has longer blocks, and so longer sections.
const MOST_BLOCKS: usize = 600;
const MOST_BLOCKS_IN_A_SECTION: usize = 48;
/// In words. A block ends at the first new paragraph after this length, or inside a paragraph that is long.
const SHORTEST_BLOCK: usize = 25;
const LONG_PARAGRAPH: usize = 200;
/// In words. A shorter section would be as long as its summary.
const SHORTEST_SECTION: usize = 80;

/// A section's distribution starts as if it had drawn this many symbols from the whole document's.
const PRIOR_SYMBOLS: f32 = 300.0;
/// In nats.
const SECTION_COST: f64 = 5.0;

/// A run of sentences that no cut divides.
struct Block {
    first_sentence: usize,
    words: usize,
    /// Its part of the document's symbols.
    symbols: Range<usize>,
}

/// The first sentence of each section.
#[inline(never)]
pub fn topic_cuts(analyzed: &AnalyzedDocument) -> Vec<usize> {
    let (blocks, symbols) = blocks(analyzed);
    let mut prior = vec![0.0; MAX_TOPICS + analyzed.tokens.stems.len()];
    symbols.iter().for_each(|&symbol| prior[symbol as usize] += 1.0);
    // The square root flattens the document's counts, or its commonest words would seem to belong everywhere alike.
    prior.iter_mut().for_each(|count| *count = libm::sqrtf(*count));
    let scale = PRIOR_SYMBOLS / prior.iter().sum::<f32>();
    prior.iter_mut().for_each(|count| *count *= scale);
    // For each number of blocks, the log-likelihood of their best cuts, and where the last section starts.
    let mut best = vec![(f64::NEG_INFINITY, 0); blocks.len() + 1];
    best[0].0 = 0.0;
    let mut counts = prior.clone();
    for start in 0..blocks.len() {
        let reach = &blocks[start..blocks.len().min(start + MOST_BLOCKS_IN_A_SECTION)];
        let (mut likelihood, mut seen, mut words) = (best[start].0 - SECTION_COST, f64::from(PRIOR_SYMBOLS), 0);
        for (end, block) in (start + 1..).zip(reach) {
            // One logarithm for many symbols: so few chances cannot underflow.
            for run in symbols[block.symbols.clone()].chunks(24) {
                let (mut above, mut below) = (1.0, 1.0);
                for &symbol in run {
                    above *= f64::from(counts[symbol as usize]);
                    below *= seen;
                    counts[symbol as usize] += 1.0;
                    seen += 1.0;
                }
                likelihood += libm::log(above / below);
            }
            words += block.words;
            if words >= SHORTEST_SECTION && likelihood > best[end].0 {
                best[end] = (likelihood, start);
            }
        }
        for &symbol in &symbols[reach[0].symbols.start..reach[reach.len() - 1].symbols.end] {
            counts[symbol as usize] = prior[symbol as usize];
        }
    }
    let starts = std::iter::successors(Some(blocks.len()), |&end| (end > 0).then(|| best[end].1)).skip(1);
    let mut cuts: Vec<_> = starts.map(|start| blocks[start].first_sentence).collect();
    cuts.reverse();
    cuts
}

/// The blocks, and the symbols that they draw: each sentence's topic, and the stems of its content words.
fn blocks(analyzed: &AnalyzedDocument) -> (Vec<Block>, Vec<u32>) {
    let (sentences, tokens) = (&analyzed.document.sentences, &analyzed.tokens);
    let words: usize = sentences.iter().map(|sentence| sentence.words as usize).sum();
    // In a short document a cut can fall between any two paragraphs.
    let shortest = SHORTEST_BLOCK.min(words / 100 + 1) + words / MOST_BLOCKS;
    let (mut blocks, mut symbols) = (Vec::<Block>::new(), Vec::with_capacity(tokens.tokens.len()));
    let has_paragraphs = sentences.iter().skip(1).any(|sentence| sentence.opens_paragraph);
    for (at, sentence) in sentences.iter().enumerate() {
        let is_break = (sentence.opens_paragraph || !has_paragraphs) && sentence.antecedent_distance == 0;
        let enough = shortest + if is_break { 0 } else { LONG_PARAGRAPH };
        if blocks.last().is_none_or(|block| block.words >= enough) {
            blocks.push(Block { first_sentence: at, words: 0, symbols: symbols.len()..symbols.len() });
        }
        if sentence.role.is_content() {
            symbols.push(analyzed.topics[at].into());
            let content = tokens.sentence(at).iter().filter(|&&token| tokens.is_content(token));
            symbols.extend(content.map(|&token| MAX_TOPICS as u32 + tokens.stem(token)));
        }
        if let Some(block) = blocks.last_mut() {
            (block.words, block.symbols.end) = (block.words + sentence.words as usize, symbols.len());
        }
    }
    (blocks, symbols)
}
