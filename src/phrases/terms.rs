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

/// The terms of the sentence at `at`.
pub fn terms(analyzed: &AnalyzedDocument, at: usize, language: Language) -> Vec<Term> {
    let is_english = language == Language::English;
    let (sentence, all) = (&analyzed.document.sentences[at], &analyzed.tokens);
    let (text, tokens) = (analyzed.document.sentence(at), all.sentence(at));
    let mut terms: Vec<Term> = Vec::with_capacity(tokens.len());
    let (mut last_end, mut follows_character) = (0, false);
    for (place, (&token, mut span)) in tokens.iter().zip(token_spans(text)).enumerate() {
        let (gap, stem) = (&text[last_end.min(span.start)..span.start], all.stems[all.stem(token) as usize]);
        let spelling = str::from_utf8(all.spelling(token.word as usize)).unwrap_or_default();
        let is_character = spelling.starts_with(is_unspaced);
        let is_capital = token.marks.0 & Marks::CAPITAL != 0;
        let is_apostrophe = matches!(gap, "'" | "’");
        // "C++", "C#", and the last stop of "U.S.".
        let tail = if gap == "." && span.len() == 1 && is_capital { ['.'; 2] } else { ['+', '#'] };
        span.end = text.len() - text[span.end..].trim_start_matches(tail).len();
        last_end = span.end;
        let span = sentence.text.start + span.start..sentence.text.start + span.end;
        let is_glued = matches!(gap, "-" | "." | "_" | "/" | "&" | "‑" | "@" | "://")
            || is_apostrophe && is_capital && is_english && span.len() > 2;
        let may_glue = !std::mem::replace(&mut follows_character, is_character) && !is_character;
        match terms.last_mut() {
            Some(term) if is_glued && may_glue => {
                (term.text.end, term.tokens.end, term.key) = (span.end, place + 1, pair_key(term.key, stem));
                term.noun_ending = if is_english { noun_ending(spelling) } else { 1.0 };
                term.part = match term.part {
                    _ if term.text.len() > LONGEST_TERM
                        || analyzed.document.text[term.text.clone()].contains([':', '@']) =>
                    {
                        Part::Empty
                    }
                    Part::Number => Part::Number,
                    _ => Part::Content,
                };
            }
            previous => {
                // The first half of "don't" or "jusqu'à" is no word.
                if let Some(term) = previous.filter(|_| is_apostrophe && (spelling == "t" || !is_english)) {
                    term.part = Part::Empty;
                }
                let is_name = token.marks.0 & Marks::INNER_CAPITAL != 0 || is_capital && place > 0;
                terms.push(Term {
                    part: if span.len() > LONGEST_TERM { Part::Empty } else { part(all, token, spelling, language) },
                    text: span,
                    tokens: place..place + 1,
                    key: stem,
                    is_name: is_name && sentence.role != Role::Heading,
                    is_joined: place > 0
                        && (gap == " " && may_glue
                            || gap.is_empty()
                                && terms.last().is_some_and(|last| (last.part == Part::Character) == is_character)),
                    precedes_noun: BEFORE_NOUNS.has(spelling) || !is_english && spelling.len() <= 3,
                    follows_verb: is_english && AFTER_VERBS.has(spelling),
                    noun_ending: if is_english && !is_name { noun_ending(spelling) } else { 1.0 },
                });
            }
        }
    }
    terms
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

fn part(tokens: &Tokens, token: Token, spelling: &str, language: Language) -> Part {
    let letters = spelling.chars().count();
    let is_acronym = token.marks.0 & Marks::INNER_CAPITAL != 0;
    let is_name = is_acronym || token.marks.0 & (Marks::CAPITAL | Marks::FIRST) == Marks::CAPITAL;
    match spelling.chars().next().unwrap_or_default() {
        c if is_hiragana(c) => Part::Empty,
        c if is_unspaced(c) && language != Language::Japanese && EMPTY_CHARACTERS.contains(c) => Part::Empty,
        c if is_unspaced(c) => Part::Character,
        _ if token.marks.0 & Marks::NUMBER != 0 => Part::Number,
        _ if matches!(spelling, "of" | "de") => Part::Link,
        _ if !tokens.is_content(token)
            || EMPTY.has(spelling) && (!is_acronym || spelling == "ok")
            || letters == 1 && !is_name =>
        {
            Part::Empty
        }
        _ if language == Language::English || is_acronym => Part::Content,
        _ if letters <= 3 && !is_name || EMPTY_IN_OTHER_LANGUAGES.has(spelling) => Part::Empty,
        _ => Part::Content,
    }
}
