//! A sentence as the words that a reader sees, each of one or more tokens, and what part each can play in a phrase.

use std::ops::Range;

use crate::model::analyzed::AnalyzedDocument;
use crate::text::{Lexicon, Marks, Role, Token, Tokens, is_unspaced, pair_key, token_spans};

/// Words that name nothing, beyond the tokenizer's function words. The lists are spelled as tokens are folded.
static EMPTY: Lexicon<512> = Lexicon::new(include_str!("words/empty.txt"));
/// Outside English, any word of up to three letters in lower case is taken for one too.
static EMPTY_IN_OTHER_LANGUAGES: Lexicon<512> = Lexicon::new(include_str!("words/empty_in_other_languages.txt"));
const EMPTY_CHARACTERS: &str = include_str!("words/empty_characters.txt");
static BEFORE_NOUNS: Lexicon<64> = Lexicon::new(include_str!("words/before_nouns.txt"));
static AFTER_VERBS: Lexicon<32> = Lexicon::new(include_str!("words/after_verbs.txt"));

/// In bytes. A longer term is an address or an identifier.
const LONGEST_TERM: usize = 48;
/// Function words are about two fifths of English prose, and a few of them are words of other languages too.
const LEAST_FUNCTION_WORDS_IN_ENGLISH: f32 = 0.15;

/// Where in a phrase a term may stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// Anywhere.
    Content,
    /// Anywhere, but not alone: one character of a script without spaces.
    Character,
    /// After a name, as in "Windows 11".
    Number,
    /// Inside only, as in "Bank of England".
    Link,
    /// Nowhere.
    Empty,
}

/// A word such as "sea", "Node.js" or "long-term".
pub struct Term {
    /// Its bytes within the document's text.
    pub text: Range<usize>,
    /// Its places among its sentence's tokens.
    pub tokens: Range<usize>,
    /// The same for all spellings with the same stems.
    pub key: u64,
    pub part: Part,
    /// It has a capital that neither the start of a sentence nor a heading's style explains.
    pub is_name: bool,
    /// No punctuation parts it from the term before.
    pub is_joined: bool,
    is_address: bool,
    /// It is an article, a possessive or a preposition, so a noun is likely to follow.
    pub precedes_noun: bool,
    /// It is an article, a possessive or an object pronoun, so a content word before it is likely to be a verb.
    pub follows_verb: bool,
    /// From 0 to 1, how well it could end a noun phrase, to go by its last letters.
    pub noun_ending: f32,
}

impl Term {
    pub fn is_content(&self) -> bool {
        matches!(self.part, Part::Content | Part::Character)
    }
}

/// The languages whose words need telling apart in ways of their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    English,
    Japanese,
    Other,
}

impl Language {
    pub fn of(analyzed: &AnalyzedDocument) -> Self {
        let (tokens, text) = (&analyzed.tokens, &analyzed.document.text);
        let function_words = tokens.tokens.iter().filter(|&&token| !tokens.is_content(token)).count();
        if function_words as f32 >= LEAST_FUNCTION_WORDS_IN_ENGLISH * tokens.tokens.len() as f32 {
            Self::English
        } else if text.chars().take(2000).any(is_hiragana) {
            Self::Japanese
        } else {
            Self::Other
        }
    }
}

/// Japanese writes its grammar in these.
fn is_hiragana(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{309F}')
}

/// A token as its sentence has it.
struct Piece<'a> {
    token: Token,
    /// Folded.
    spelling: &'a str,
    /// Its bytes within the document's text.
    text: Range<usize>,
    /// What stands between it and the token before.
    gap: &'a str,
    is_character: bool,
}

impl Piece<'_> {
    fn has(&self, mark: u16) -> bool {
        self.token.marks.0 & mark != 0
    }

    fn follows_apostrophe(&self) -> bool {
        matches!(self.gap, "'" | "’")
    }

    /// Whether it goes on with the word before, as in "Node.js" or "O'Brien".
    fn is_glued(&self, language: Language) -> bool {
        let is_surname = self.has(Marks::CAPITAL) && self.text.len() > 2 && language == Language::English;
        matches!(self.gap, "-" | "." | "_" | "/" | "&" | "‑" | "@" | "://") || self.follows_apostrophe() && is_surname
    }

    /// A capital that opens a sentence says nothing of the word.
    fn is_name(&self) -> bool {
        self.has(Marks::INNER_CAPITAL) || self.has(Marks::CAPITAL) && !self.has(Marks::FIRST)
    }
}

/// The terms of the sentence at `at`.
#[inline(never)]
pub fn terms(analyzed: &AnalyzedDocument, at: usize, language: Language) -> Vec<Term> {
    let (tokens, is_english) = (&analyzed.tokens, language == Language::English);
    let is_heading = analyzed.document.sentences[at].role == Role::Heading;
    let mut terms: Vec<Term> = Vec::with_capacity(tokens.span(at).len());
    let mut follows_character = false;
    for (place, piece) in pieces(analyzed, at).enumerate() {
        let stem = tokens.stems[tokens.stem(piece.token) as usize];
        let is_name = piece.is_name() && !is_heading;
        let noun_ending = if is_english && !is_name { noun_ending(piece.spelling) } else { 1.0 };
        let is_spaced = !std::mem::replace(&mut follows_character, piece.is_character) && !piece.is_character;
        let mut is_joined = false;
        if let Some(last) = terms.last_mut() {
            if is_spaced && piece.is_glued(language) {
                (last.text.end, last.tokens.end) = (piece.text.end, place + 1);
                (last.key, last.noun_ending) = (pair_key(last.key, stem), noun_ending);
                last.is_address |= matches!(piece.gap, "@" | "://") || last.text.len() > LONGEST_TERM;
                last.part = match last.part {
                    _ if last.is_address => Part::Empty,
                    Part::Number => Part::Number,
                    _ => Part::Content,
                };
                continue;
            }
            // The first half of "don't" or "jusqu'à" is no word.
            if piece.follows_apostrophe() && (piece.spelling == "t" || !is_english) {
                last.part = Part::Empty;
            }
            let is_same_script = (last.part == Part::Character) == piece.is_character;
            is_joined = piece.gap == " " && is_spaced || piece.gap.is_empty() && is_same_script;
        }
        terms.push(Term {
            part: part(tokens, &piece, language),
            tokens: place..place + 1,
            key: stem,
            is_name,
            is_joined,
            is_address: false,
            precedes_noun: BEFORE_NOUNS.has(piece.spelling) || !is_english && piece.spelling.len() <= 3,
            follows_verb: is_english && AFTER_VERBS.has(piece.spelling),
            noun_ending,
            text: piece.text,
        });
    }
    terms
}

fn pieces(analyzed: &AnalyzedDocument, at: usize) -> impl Iterator<Item = Piece<'_>> {
    let (text, offset) = (analyzed.document.sentence(at), analyzed.document.sentences[at].text.start);
    let mut last_end = 0;
    analyzed.tokens.sentence(at).iter().zip(token_spans(text)).map(move |(&token, span)| {
        let gap = &text[last_end.min(span.start)..span.start];
        // "C++", "C#", and the last stop of "U.S.".
        let is_initial = gap == "." && span.len() == 1 && token.marks.0 & Marks::CAPITAL != 0;
        let belongs = |byte: &u8| if is_initial { *byte == b'.' } else { matches!(byte, b'+' | b'#') };
        last_end = span.end + text[span.end..].bytes().take(2).take_while(belongs).count();
        let spelling = str::from_utf8(analyzed.tokens.spelling(token.word as usize)).unwrap_or_default();
        let is_character = spelling.starts_with(is_unspaced);
        Piece { token, spelling, text: offset + span.start..offset + last_end, gap, is_character }
    })
}

/// English participles and adverbs seldom end a noun phrase, though "housing" and "speed" do.
fn noun_ending(spelling: &str) -> f32 {
    match spelling.as_bytes() {
        [.., b'e', b'e', b'd'] => 1.0,
        [_, _, .., b'e', b'd'] => 0.15,
        [_, _, .., b'l', b'y'] | [_, _, _, .., b'i', b'n', b'g'] => 0.5,
        _ => 1.0,
    }
}

fn part(tokens: &Tokens, piece: &Piece, language: Language) -> Part {
    let Piece { token, spelling, .. } = *piece;
    let (letters, is_name) = (spelling.chars().count(), piece.is_name());
    let is_acronym = piece.has(Marks::INNER_CAPITAL) && spelling != "ok";
    match spelling.chars().next().unwrap_or_default() {
        _ if piece.text.len() > LONGEST_TERM => Part::Empty,
        c if is_hiragana(c) => Part::Empty,
        c if is_unspaced(c) && language != Language::Japanese && EMPTY_CHARACTERS.contains(c) => Part::Empty,
        c if is_unspaced(c) => Part::Character,
        _ if piece.has(Marks::NUMBER) => Part::Number,
        _ if matches!(spelling, "of" | "de") => Part::Link,
        _ if !tokens.is_content(token) || EMPTY.has(spelling) && !is_acronym || letters == 1 && !is_name => Part::Empty,
        _ if language == Language::English || is_acronym => Part::Content,
        _ if letters <= 3 && !is_name || EMPTY_IN_OTHER_LANGUAGES.has(spelling) => Part::Empty,
        _ => Part::Content,
    }
}
