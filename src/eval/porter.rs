//! Porter's stemmer (1980), with the departures of NLTK's default mode, on which published ROUGE figures rest.

const IRREGULAR: [(&str, &str); 15] = [
    ("skies", "sky"),
    ("dying", "die"),
    ("lying", "lie"),
    ("tying", "tie"),
    ("news", "news"),
    ("innings", "inning"),
    ("inning", "inning"),
    ("outings", "outing"),
    ("outing", "outing"),
    ("cannings", "canning"),
    ("canning", "canning"),
    ("howe", "howe"),
    ("proceed", "proceed"),
    ("exceed", "exceed"),
    ("succeed", "succeed"),
];
const DOUBLE_SUFFIXES: [(&str, &str); 20] = [
    ("ational", "ate"),
    ("tional", "tion"),
    ("enci", "ence"),
    ("anci", "ance"),
    ("izer", "ize"),
    ("bli", "ble"),
    ("entli", "ent"),
    ("eli", "e"),
    ("ousli", "ous"),
    ("ization", "ize"),
    ("ation", "ate"),
    ("ator", "ate"),
    ("alism", "al"),
    ("iveness", "ive"),
    ("fulness", "ful"),
    ("ousness", "ous"),
    ("aliti", "al"),
    ("iviti", "ive"),
    ("biliti", "ble"),
    ("fulli", "ful"),
];
const SINGLE_SUFFIXES: [(&str, &str); 7] =
    [("icate", "ic"), ("ative", ""), ("alize", "al"), ("iciti", "ic"), ("ical", "ic"), ("ful", ""), ("ness", "")];
const LAST_SUFFIXES: [&str; 19] = [
    "al", "ance", "ence", "er", "ic", "able", "ible", "ant", "ement", "ment", "ent", "ion", "ou", "ism", "ate", "iti",
    "ous", "ive", "ize",
];

/// The stem of a word of lower-case ASCII letters and digits. As in ROUGE, words of up to three letters stay whole.
pub fn stem(word: &str) -> String {
    if let Some((_, stem)) = IRREGULAR.iter().find(|entry| entry.0 == word) {
        return (*stem).into();
    }
    let mut word = String::from(word);
    if word.len() > 3 {
        drop_plural(&mut word);
        drop_participle(&mut word);
        drop_derivations(&mut word);
        tidy_ending(&mut word);
    }
    word
}

fn drop_plural(word: &mut String) {
    if word.ends_with("sses") || (word.ends_with("ies") && word.len() > 4) {
        word.truncate(word.len() - 2);
    } else if word.ends_with('s') && !word.ends_with("ss") {
        word.pop();
    }
}

fn drop_participle(word: &mut String) {
    if word.ends_with("ied") {
        word.truncate((word.len() - 2).max(if word.len() == 4 { 3 } else { 0 }));
    } else if word.ends_with("eed") {
        replace(word, &[("eed", "ee")]);
    } else if let Some(rest) = word.strip_suffix("ed").or(word.strip_suffix("ing"))
        && consonants(rest).any(|consonant| !consonant)
    {
        word.truncate(rest.len());
        let is_double = matches!(word.as_bytes(), [.., a, b] if a == b) && ends_in_consonant(word);
        if is_double && !word.ends_with(['l', 's', 'z']) {
            word.pop();
        } else if ["at", "bl", "iz"].iter().any(|end| word.ends_with(end))
            || (!is_double && is_one_short_syllable(word))
        {
            word.push('e');
        }
    }
    if word.strip_suffix('y').is_some_and(|rest| rest.len() > 1 && ends_in_consonant(rest)) {
        word.replace_range(word.len() - 1.., "i");
    }
}

fn drop_derivations(word: &mut String) {
    replace(word, &[("alli", "al")]);
    match word.ends_with("logi") {
        true => replace(word, &[("ogi", "og")]),
        false => replace(word, &DOUBLE_SUFFIXES),
    }
    replace(word, &SINGLE_SUFFIXES);
    if let Some(rest) = LAST_SUFFIXES.iter().find_map(|suffix| word.strip_suffix(suffix))
        && measure(rest) > 1
        && (!word.ends_with("ion") || rest.ends_with(['s', 't']))
    {
        word.truncate(rest.len());
    }
}

fn tidy_ending(word: &mut String) {
    if word.strip_suffix('e').is_some_and(|rest| measure(rest) > 0 && !is_one_short_syllable(rest)) {
        word.pop();
    }
    if word.ends_with("ll") && measure(word) > 1 {
        word.pop();
    }
}

/// Applies the first rule whose suffix matches, provided that a syllable is left before it.
fn replace(word: &mut String, rules: &[(&str, &str)]) {
    if let Some((rest, ending)) = rules.iter().find_map(|(suffix, ending)| Some((word.strip_suffix(suffix)?, ending)))
        && measure(rest) > 0
    {
        word.replace_range(rest.len().., ending);
    }
}

/// Whether each letter is a consonant. A "y" after a consonant is a vowel.
fn consonants(word: &str) -> impl Iterator<Item = bool> {
    word.bytes().scan(false, |before, letter| {
        *before = if letter == b'y' { !*before } else { !b"aeiou".contains(&letter) };
        Some(*before)
    })
}

fn ends_in_consonant(word: &str) -> bool {
    consonants(word).last() == Some(true)
}

/// How many times a consonant follows a vowel.
fn measure(word: &str) -> usize {
    consonants(word).zip(consonants(word).skip(1)).filter(|&pair| pair == (false, true)).count()
}

fn is_one_short_syllable(word: &str) -> bool {
    let ends_short = match consonants(word).collect::<Vec<_>>()[..] {
        [false, true] => true,
        [.., true, false, true] => !word.ends_with(['w', 'x', 'y']),
        _ => false,
    };
    ends_short && measure(word) == 1
}

#[cfg(test)]
mod tests {
    #[test]
    fn gives_the_stems_that_nltk_gives() {
        let pairs = "glasses:glass ponies:poni ties:tie cats:cat dying:die news:news died:die cried:cri \
                     agreed:agre feed:feed hoping:hope hopping:hop filling:fill rated:rate sing:sing aged:age \
                     happy:happi enjoy:enjoy rationally:ration hopefully:hope geology:geolog organization:organ \
                     electrical:electr goodness:good adoption:adopt opinion:opinion replacement:replac cease:ceas \
                     rate:rate controlled:control 1990s:1990";
        for (word, stem) in pairs.split(' ').filter_map(|pair| pair.split_once(':')) {
            assert_eq!(super::stem(word), stem);
        }
    }
}
