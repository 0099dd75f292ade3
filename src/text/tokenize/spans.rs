//! Where the tokens lie in their sentence. Few calls need to know, so the tokenizer does not record it.

use std::ops::Range;

use super::fold::{Kind, kind};
use crate::text::normalize::citations;
use crate::text::scan::char_at;

/// The bytes of each of the tokens of `sentence`.
#[inline(never)]
pub fn token_spans(sentence: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::with_capacity(sentence.len() / 4);
    let (mut at, mut in_word) = (0, false);
    while at < sentence.len() {
        let c = char_at(sentence, at);
        let may_cite = c == '[' || ('\u{80}'..'\u{3000}').contains(&c);
        let citation = may_cite.then(|| citations::mark_len(sentence, at)).flatten();
        let end = at + citation.unwrap_or(c.len_utf8());
        let kind = match c {
            _ if c.is_ascii_alphanumeric() => Kind::Letter,
            _ if c.is_ascii() || citation.is_some() => Kind::Mark(b' '),
            _ => kind(c),
        };
        match (kind, spans.last_mut()) {
            (Kind::Letter | Kind::Invisible, Some(span)) if in_word => span.end = end,
            (Kind::Letter | Kind::Ideograph, _) => spans.push(at..end),
            _ => {}
        }
        in_word = kind == Kind::Letter || in_word && kind == Kind::Invisible;
        at = end;
    }
    spans
}

#[cfg(test)]
mod tests {
    use super::token_spans;
    use crate::text::Tokens;

    #[test]
    fn each_span_spells_the_token_that_the_tokenizer_finds_there() {
        let pieces =
            ["a", "Zü", "e\u{301}", "\u{AD}", " ", "-", "’", "[12]", "[", "²", "漢", "の", "ภ", "ह्", "3.5", "😀"];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let text: String = (0..12).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let key = |tokens: &Tokens, at: usize| tokens.words[tokens.tokens[at].word as usize].key;
            let (tokens, spans) = (Tokens::of_text(&text), token_spans(&text));
            assert_eq!(spans.len(), tokens.tokens.len(), "{text}");
            for (at, span) in spans.into_iter().enumerate().filter(|(_, span)| !text[span.clone()].contains('²')) {
                assert_eq!(key(&Tokens::of_text(&text[span]), 0), key(&tokens, at), "{text}");
            }
        }
    }
}
