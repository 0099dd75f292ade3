//! How often, and where, each stem and each pair of stems occurs.

use wide::i16x8;

use crate::model::analyzed::AnalyzedDocument;
use crate::text::{Interner, Marks, Role, Tokens, pair_key};

/// The tokens that count as a document's opening.
const OPENING_TOKENS: usize = 200;
/// The sentences that count as its lead.
pub const LEAD_SENTENCES: u32 = 3;

/// The occurrences of one stem or pair.
#[derive(Clone, Copy)]
pub struct Tally {
    /// In all, in the first eighth, the last eighth, the opening, the lead, headings, capitals, and quotations.
    pub counts: i16x8,
    /// Places among the body's sentences.
    pub first: u32,
    pub last: u32,
    /// How many sentences have it.
    pub sentences: u32,
}

impl Tally {
    pub const ALL: usize = 0;
    pub const CAPITALS: usize = 6;
    pub const QUOTED: usize = 7;
    const NONE: Self = Self { counts: i16x8::ZERO, first: u32::MAX, last: u32::MAX, sentences: 0 };

    /// Counts an occurrence, and gives the sentence of the one before.
    #[inline]
    fn add(&mut self, occurrence: i16x8, sentence: u32) -> u32 {
        self.counts = self.counts.saturating_add(occurrence);
        self.first = self.first.min(sentence);
        self.sentences += u32::from(self.last != sentence);
        std::mem::replace(&mut self.last, sentence)
    }
}

/// The counts of a document's body: the sentences that have tokens, less boilerplate and the headings on top.
pub struct Counts<'a> {
    pub analyzed: &'a AnalyzedDocument,
    /// The body's sentences, as indices into the document.
    pub body: Vec<u32>,
    /// Where each of them starts among the body's tokens, and where the last ends.
    pub starts: Vec<u32>,
    pub stems: Vec<Tally>,
    /// For each stem, whether the title has it.
    pub in_title: Vec<bool>,
    /// Pair 0 stands for none.
    pub pairs: Vec<Tally>,
    pub pair_keys: Vec<u64>,
    pub token_words: Vec<u32>,
    pub token_sentences: Vec<u32>,
    pub token_pairs: Vec<u32>,
    /// How many sentences back each token's stem last occurred: 0 in this one, and [`Self::NEVER`] if nowhere.
    pub token_gaps: Vec<u8>,
}

impl<'a> Counts<'a> {
    pub const NEVER: u8 = u8::MAX;

    #[cfg(feature = "train")]
    pub fn new(analyzed: &'a AnalyzedDocument) -> Self {
        Self::of_body(analyzed, true)
    }

    #[inline(never)]
    pub fn of_body(analyzed: &'a AnalyzedDocument, skips_top_headings: bool) -> Self {
        let (tokens, sentences) = (&analyzed.tokens, &analyzed.document.sentences);
        // A title counts the same whether it stands on top or is given apart, and a stamp such as "Draft" counts for nothing.
        let start =
            sentences.iter().position(|sentence| sentence.role.is_content() || !skips_top_headings).unwrap_or(0) as u32;
        let body_of = |boilerplate: bool| -> Vec<u32> {
            let belongs =
                |at: usize| !tokens.span(at).is_empty() && (boilerplate || sentences[at].role != Role::Boilerplate);
            (if boilerplate { 0 } else { start }..sentences.len() as u32).filter(|&at| belongs(at as usize)).collect()
        };
        let body = Some(body_of(false)).filter(|body| !body.is_empty()).unwrap_or_else(|| body_of(true));
        let total: usize = body.iter().map(|&at| tokens.span(at as usize).len()).sum();
        let (token_pairs, pair_keys) = number_pairs(tokens, &body, total);
        let mut counts = Self {
            analyzed,
            starts: vec![0],
            stems: vec![Tally::NONE; tokens.stems.len()],
            in_title: title_stems(analyzed),
            pairs: vec![Tally::NONE; pair_keys.len()],
            pair_keys,
            token_words: Vec::with_capacity(total),
            token_sentences: Vec::with_capacity(total),
            token_pairs,
            token_gaps: Vec::with_capacity(total),
            body,
        };
        (0..counts.body.len()).for_each(|sentence| counts.add_sentence(sentence as u32, total));
        counts
    }

    fn add_sentence(&mut self, sentence: u32, total: usize) {
        let (tokens, at, start) =
            (&self.analyzed.tokens, self.body[sentence as usize] as usize, self.token_words.len());
        let is_heading = self.analyzed.document.sentences[at].role == Role::Heading;
        let places = [start * 8 < total, start * 8 >= total * 7, start < OPENING_TOKENS, sentence < LEAD_SENTENCES];
        let [early, late, opening, lead] = places.map(i16::from);
        let place = i16x8::from_array([1, early, late, opening, lead, is_heading.into(), 0, 0]);
        let counted_marks = i16x8::from_array([0, 0, 0, 0, 0, 0, Marks::CAPITAL as i16, Marks::QUOTED as i16]);
        self.fetch_pairs(start..start + tokens.span(at).len());
        // A capital that opens a sentence says nothing of the word.
        let mut ignored = Marks::CAPITAL;
        let mut pair_ending_here = None;
        for (&token, &pair) in tokens.sentence(at).iter().zip(&self.token_pairs[start..]) {
            let marks = token.marks.0 & !std::mem::take(&mut ignored);
            let occurrence = place | (i16x8::splat(marks as i16) & counted_marks).min(i16x8::ONE);
            let before = self.stems[tokens.stem(token) as usize].add(occurrence, sentence);
            self.token_gaps.push(sentence.checked_sub(before).map_or(Self::NEVER, |gap| gap.min(254) as u8));
            self.token_words.push(token.word);
            if let Some(pair) = pair_ending_here.replace(pair) {
                self.pairs[pair as usize].add(occurrence, sentence);
            }
        }
        self.token_sentences.resize(self.token_words.len(), sentence);
        self.starts.push(self.token_words.len() as u32);
    }

    /// Brings the tallies of these tokens' pairs into the cache all at once. A book has too many to stay there, and a
    /// loop that does more at each token would wait for each in turn.
    #[inline]
    pub fn fetch_pairs(&self, tokens: std::ops::Range<usize>) {
        const CACHED_PAIRS: usize = 1 << 13;
        if self.pairs.len() > CACHED_PAIRS {
            let first_places = self.token_pairs[tokens].iter().map(|&pair| self.pairs[pair as usize].first);
            std::hint::black_box(first_places.fold(0, |seen, first| seen ^ first));
        }
    }

    pub fn token_count(&self) -> usize {
        self.token_words.len()
    }

    /// Where one of the body's sentences lies among the body's tokens.
    pub fn span(&self, sentence: usize) -> std::ops::Range<usize> {
        self.starts[sentence] as usize..self.starts[sentence + 1] as usize
    }
}

/// The number of the pair that each of the body's `total` tokens starts, and the key of each number.
#[inline(never)]
fn number_pairs(tokens: &Tokens, body: &[u32], total: usize) -> (Vec<u32>, Vec<u64>) {
    // Growing the table would leave holes that wasm memory never gives back.
    let mut pairs = Interner::with_capacity(total.min((1 << 15) + total / 2).min(1 << 22));
    let (mut numbers, mut keys) = (Vec::with_capacity(total), Vec::new());
    pairs.intern(0);
    for &at in body {
        keys.clear();
        keys.extend(tokens.sentence(at as usize).iter().map(|&token| tokens.stems[tokens.stem(token) as usize]));
        (1..keys.len()).for_each(|second| keys[second - 1] = pair_key(keys[second - 1], keys[second]));
        keys.pop();
        pairs.intern_all(&keys, &mut numbers);
        numbers.push(0);
    }
    (numbers, pairs.into_keys())
}

fn title_stems(analyzed: &AnalyzedDocument) -> Vec<bool> {
    let stems = &analyzed.tokens.stems;
    let Some(title) = &analyzed.document.title else { return vec![false; stems.len()] };
    let (title, mut keys) = (Tokens::of_text(title), Interner::with_capacity(16));
    let content = title.words.iter().filter(|word| word.is_content);
    content.for_each(|word| _ = keys.intern(title.stems[word.stem as usize]));
    stems.iter().map(|&stem| keys.get(stem).is_some()).collect()
}
