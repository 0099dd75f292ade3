//! A light English stemmer. Its stems are never shown: it only has to bring a word's forms together, quickly.

/// How many leading bytes of a lower-case `word` make its stem.
pub fn stem_len(word: &[u8]) -> usize {
    if word.len() <= 3 || !word[word.len() - 1].is_ascii_lowercase() {
        return word.len();
    }
    let has_vowel = |stem: &[u8]| stem.iter().any(|letter| matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u' | b'y'));
    let mut stem = match word {
        [.., b's' | b'u' | b'i', b's'] => word,
        [stem @ .., b's'] => stem,
        _ => word,
    };
    stem = match stem {
        [.., b'e', b'e', b'd'] => stem,
        [rest @ .., b'e', b'd'] | [rest @ .., b'i', b'n', b'g'] if rest.len() >= 3 && has_vowel(rest) => match rest {
            [.., a, b] if a == b && rest.len() > 3 && !matches!(b, b'l' | b's' | b'z' | b'f') => {
                &rest[..rest.len() - 1]
            }
            _ => rest,
        },
        [rest @ .., b'l', b'y'] if rest.len() >= 5 => rest,
        _ => stem,
    };
    // Twice, for words such as "nationalization".
    for _ in 0..2 {
        stem = match without_derivation(stem) {
            Some(rest) if rest.len() >= 5 => rest,
            _ => break,
        };
    }
    // "The" and "on" must stay apart from "thee" and "one", and so must other words this short.
    match stem {
        [rest @ .., b'i', b'e'] | [rest @ .., b'e' | b'y' | b'i'] if rest.len() >= 4 => rest.len(),
        [rest @ .., b'e'] if rest.len() == 3 && !matches!(rest, b"not" | b"her" | b"for" | b"car" | b"win") => 3,
        _ => stem.len(),
    }
}

fn without_derivation(word: &[u8]) -> Option<&[u8]> {
    match word {
        [rest @ .., b'a', b't', b'i', b'o', b'n']
        | [rest @ .., b'a', b't', b'i', b'v', b'e']
        | [rest @ .., b'm', b'e', b'n', b't']
        | [rest @ .., b'n', b'e', b's', b's']
        | [rest @ .., b'a' | b'e', b'n', b'c', b'e' | b'y']
        | [rest @ .., b'a' | b'i', b'b', b'l', b'e']
        | [rest @ .., b'a', b't', b'o', b'r']
        | [rest @ .., b'a' | b'e', b'n', b't']
        | [rest @ .., b'i', b'o', b'n']
        | [rest @ .., b'i', b'v' | b'z', b'e']
        | [rest @ .., b'a', b't', b'e']
        | [rest @ .., b'i', b't', b'y']
        | [rest @ .., b'i', b't', b'i', b'e']
        | [rest @ .., b'f', b'u', b'l']
        | [rest @ .., b'o', b'u', b's']
        | [rest @ .., b'a', b'l' | b't']
        | [rest @ .., b'i', b'c' | b'z']
        | [rest @ .., b'e', b'r'] => Some(rest),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::stem_len;

    fn stem(word: &str) -> &str {
        &word[..stem_len(word.as_bytes())]
    }

    #[test]
    fn forms_of_a_word_share_a_stem() {
        for forms in [
            &["study", "studies", "studied", "studying"][..],
            &["plan", "plans", "planned", "planning"],
            &["investigate", "investigated", "investigation", "investigators"],
            &["vote", "votes", "voted", "voting"],
            &["process", "processes", "processing"],
        ] {
            assert!(forms.iter().all(|form| stem(form) == stem(forms[0])), "{forms:?}");
        }
    }

    #[test]
    fn different_words_keep_different_stems() {
        for (a, b) in [("note", "not"), ("this", "thing"), ("here", "her"), ("state", "station"), ("2019", "2010")] {
            assert_ne!(stem(a), stem(b));
        }
    }
}
