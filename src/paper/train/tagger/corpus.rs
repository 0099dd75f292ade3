//! Reads annotated sentences, and carries their tags over to the tokens that NextSum itself would find.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use crate::paper::weights::tagger::{CLASSES, ENTITIES, PARTS_OF_SPEECH};
use crate::text::Tokens;

/// One sentence, and the class of each of its tokens.
pub struct Tagged {
    pub tokens: Tokens,
    pub classes: Vec<u8>,
}

/// A line of an annotated file.
enum Line<'a> {
    Word { spelling: &'a str, class: u8, space_after: bool },
    Skipped,
}

pub fn treebank(paths: &[PathBuf]) -> Result<Vec<Tagged>> {
    read(paths, |line| match line.split('\t').collect::<Vec<_>>()[..] {
        _ if line.starts_with('#') => Ok(Line::Skipped),
        // A contraction's parts follow it on lines of their own.
        [id, ..] if id.contains(['-', '.']) => Ok(Line::Skipped),
        [_, spelling, _, _, tag, _, _, _, _, notes] => {
            let class = PARTS_OF_SPEECH.iter().position(|&known| known == tag).unwrap_or(CLASSES - 1) as u8;
            Ok(Line::Word { spelling, class, space_after: !notes.contains("SpaceAfter=No") })
        }
        _ => bail!("it does not have CoNLL-U's ten columns"),
    })
}

pub fn entities(paths: &[PathBuf]) -> Result<Vec<Tagged>> {
    read(paths, |line| {
        let (spelling, tag) = line.rsplit_once('\t').context("it is not a word, a tab and a tag")?;
        let class = ENTITIES.iter().position(|kind| tag.ends_with(kind)).map_or(0, |kind| kind as u8 + 1);
        Ok(Line::Word { spelling, class, space_after: true })
    })
}

fn read(paths: &[PathBuf], parse: fn(&str) -> Result<Line<'_>>) -> Result<Vec<Tagged>> {
    let mut sentences = Vec::new();
    for path in paths {
        let file = std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        let (mut words, before) = (Vec::new(), sentences.len());
        for (number, line) in (1..).zip(file.trim_start_matches('\u{FEFF}').lines().chain([""])) {
            if line.trim().is_empty() {
                sentences.extend(align(&std::mem::take(&mut words)));
            } else if let Line::Word { spelling, class, space_after } =
                parse(line).with_context(|| format!("{}, line {number}", path.display()))?
            {
                words.push((spelling, class, space_after));
            }
        }
        ensure!(sentences.len() > before, "{} has no sentences", path.display());
    }
    Ok(sentences)
}

/// A token takes the class of the word in which it starts: "didn't" is the tokens "didn" and "t", but the words "did"
/// and "n't".
fn align(words: &[(&str, u8, bool)]) -> Option<Tagged> {
    let lengths = |tokens: &Tokens| -> Vec<usize> {
        tokens.tokens.iter().map(|token| tokens.spelling(token.word as usize).len()).collect()
    };
    let (mut text, mut letter_classes) = (String::new(), Vec::new());
    for &(spelling, class, space_after) in words {
        if ["n't", "'s", "'m", "'d", "'re", "'ve", "'ll"].contains(&&*spelling.to_lowercase().replace('’', "'")) {
            text.truncate(text.trim_end().len());
        }
        text.extend([spelling, if space_after { " " } else { "" }]);
        letter_classes.extend(std::iter::repeat_n(class, lengths(&Tokens::of_text(spelling)).iter().sum()));
    }
    let (tokens, mut letter) = (Tokens::of_text(&text), 0);
    let class = |length: usize| {
        letter += length;
        letter_classes.get(letter - length).copied()
    };
    let classes = lengths(&tokens).into_iter().map(class).collect::<Option<Vec<_>>>()?;
    (!classes.is_empty()).then_some(Tagged { tokens, classes })
}

#[cfg(test)]
mod tests {
    #[test]
    fn tokens_take_the_class_of_the_word_they_start_in() {
        let words = [("It", 1, true), ("did", 2, true), ("n't", 3, true), ("e-mail", 4, false), (".", 5, true)];
        assert_eq!(super::align(&words).unwrap().classes, [1, 2, 3, 4, 4]);
    }
}
