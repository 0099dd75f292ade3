//! A light English stemmer. Its stems are never shown: it only has to bring a word's forms together, quickly.

use crate::text::keys::hash_start;

/// A stem this short keeps its final y, without which it is often another word: policy, party, county, story. Longer
/// ones drop it, which joins economy to economic.
const LONGEST_BEFORE_Y: usize = 5;

/// A word's first `length` bytes, and a letter to put after them.
struct Stem {
    length: usize,
    ending: Option<u8>,
}

/// The key of the stem of the lower-case word that is the first `length` of `bytes`.
pub fn stem_key(bytes: &[u8], length: usize) -> u64 {
    match stem(&bytes[..length]) {
        Stem { length, ending: None } => hash_start(bytes, length),
        Stem { length, ending: Some(letter) } => {
            let mut spelling = [letter; 8];
            spelling[..length].copy_from_slice(&bytes[..length]);
            hash_start(&spelling, length + 1)
        }
    }
}

fn stem(word: &[u8]) -> Stem {
    let cut = |stem: &[u8]| Stem { length: stem.len(), ending: None };
    let ending = |stem: &[u8], letter| Stem { length: stem.len(), ending: Some(letter) };
    if word.len() <= 3 || !word[word.len() - 1].is_ascii_lowercase() {
        return cut(word);
    }
    let has_vowel = |stem: &[u8]| stem.iter().any(|&letter| is_vowel(letter) || letter == b'y');
    let mut stem = match word {
        // These are not plurals.
        [.., b's' | b'u' | b'i', b's'] | b"news" | b"goods" | b"odds" | b"lens" | b"bias" | b"alias" => word,
        [stem @ .., b's'] => stem,
        _ => word,
    };
    stem = match stem {
        [.., b'e', b'e', b'd'] => stem,
        [rest @ .., b'i', b'e', b'd'] if rest.len() >= 2 => &stem[..rest.len() + 2],
        [rest @ .., b'e', b'd'] | [rest @ .., b'i', b'n', b'g'] if has_vowel(rest) => match rest {
            [] | [_] | [_, b'y'] | b"be" | b"do" | b"go" => stem,
            // "Used" and "noted" are not forms of "us" and "not".
            _ if rest.len() == 2 || keeps_its_e(rest) => return ending(rest, b'e'),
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
    // The y of "happy" and "carry" is an i in "happiness" and "carrier".
    let had_y = matches!(word[stem.len()..], [b'e', b'r', ..] | [b'n', ..]);
    // "The" and "on" must stay apart from "thee" and "one", and so must other words this short.
    match stem {
        [rest @ .., b'i', b'e'] | [rest @ .., b'y']
            if (2..=LONGEST_BEFORE_Y).contains(&rest.len()) && !is_vowel(rest[rest.len() - 1]) =>
        {
            ending(rest, b'y')
        }
        [rest @ .., b'i'] if had_y && rest.len() <= LONGEST_BEFORE_Y => ending(rest, b'y'),
        [rest @ .., b'i', b'e'] | [rest @ .., b'e' | b'y' | b'i'] if rest.len() >= 4 => cut(rest),
        [rest @ .., b'e'] if rest.len() == 3 && !keeps_its_e(rest) => cut(rest),
        _ => cut(stem),
    }
}

fn is_vowel(letter: u8) -> bool {
    matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u')
}

/// Whether these letters are a common word both with an e after them and without.
fn keeps_its_e(letters: &[u8]) -> bool {
    matches!(letters, b"not" | b"her" | b"for" | b"car" | b"win")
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
    fn stem(word: &str) -> u64 {
        super::stem_key(word.as_bytes(), word.len())
    }

    #[test]
    fn forms_of_a_word_share_a_stem() {
        for forms in [
            &["study", "studies", "studied", "studying"][..],
            &["plan", "plans", "planned", "planning"],
            &["investigate", "investigated", "investigation", "investigators"],
            &["vote", "votes", "voted", "voting"],
            &["process", "processes", "processing"],
            &["city", "cities"],
            &["try", "tries", "tried", "trying"],
            &["copy", "copies", "copied", "copying"],
            &["policy", "policies"],
            &["police", "policed", "policing"],
            &["supply", "supplies", "supplied", "suppliers"],
            &["movie", "movies"],
            &["economy", "economies", "economic"],
            &["identify", "identifies", "identified"],
            &["use", "uses", "used", "using"],
            &["die", "dies", "died"],
            &["note", "notes", "noted", "noting"],
            &["lens", "lenses"],
        ] {
            assert!(forms.iter().all(|form| stem(form) == stem(forms[0])), "{forms:?}");
        }
    }

    #[test]
    fn different_words_keep_different_stems() {
        let pairs = "note/not noted/not this/thing here/her state/station 2019/2010 policy/police party/part \
                     county/count story/store cookie/cook news/new goods/good used/us cared/car";
        for (a, b) in pairs.split(' ').filter_map(|pair| pair.split_once('/')) {
            assert_ne!(stem(a), stem(b), "{a} and {b}");
        }
    }
}
