//! Reads word vectors in word2vec's text format: a word and its numbers a line, after an optional line of two counts.

use std::collections::HashSet;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::nn::byte_table::ByteTable;
use crate::nn::matrix::Matrix;
use crate::nn::vectors::WordVectors;
use crate::nn::vocabulary::Vocabulary;
use crate::text::Tokens;

/// Such files list the commonest words first, and may list millions. A model keeps this many, and those in training.
const LEADING_WORDS: usize = 20_000;

pub fn read(path: &Path, in_training: &dyn Fn(u64) -> bool) -> Result<WordVectors> {
    let parsed = File::open(path).map_err(Into::into).and_then(|file| parse(BufReader::new(file), in_training));
    parsed.with_context(|| format!("cannot read word vectors from {}", path.display()))
}

fn parse(file: impl BufRead, in_training: &dyn Fn(u64) -> bool) -> Result<WordVectors> {
    let (mut keys, mut seen, mut values) = (Vec::new(), HashSet::new(), Vec::new());
    let (mut declared_words, mut width, mut words) = (None, None, 0);
    for (number, line) in (1..).zip(file.split(b'\n')) {
        let line = line?;
        ensure!(
            !line.contains(&0) && !line.starts_with(b"\x1F\x8B") && !line.starts_with(b"\xFD7zXZ"),
            "line {number} is not UTF-8 text: unpack the file, or convert it from the binary format or UTF-16"
        );
        // word2vec cuts long words at a byte, not at a character.
        let line = String::from_utf8_lossy(&line);
        let mut fields = line.trim_start_matches('\u{FEFF}').split_ascii_whitespace();
        let Some(word) = fields.next() else { continue };
        if width.is_none()
            && let (Ok(count), [columns]) = (word.parse::<usize>(), &fields.clone().collect::<Vec<_>>()[..])
            && let Ok(columns) = columns.parse::<usize>()
        {
            (declared_words, width) = (Some(count), Some(columns));
            continue;
        }
        words += 1;
        let width = *width.get_or_insert_with(|| fields.clone().count());
        let tokens = Tokens::of_text(word);
        let ([_], [word]) = (&tokens.tokens[..], &tokens.words[..]) else { continue };
        // Case is folded, and the first spelling is the commonest.
        if (words <= LEADING_WORDS || in_training(word.key)) && seen.insert(word.key) {
            let start = values.len();
            for field in fields {
                let value = field.parse::<f32>().ok().filter(|value| value.is_finite());
                values.push(value.with_context(|| format!("line {number}: {field:.20?} is not a number"))?);
            }
            let found = values.len() - start;
            ensure!(found > 0, "line {number} has no numbers after its word");
            ensure!(found == width, "line {number} has {found} numbers, not {width}");
            // A layer needs an even number of inputs.
            values.resize(start + width.next_multiple_of(2), 0.0);
            keys.push(word.key);
        }
    }
    if let Some(declared) = declared_words.filter(|&declared| words < declared) {
        bail!("its first line promises {declared} words, but it ends after {words}");
    }
    ensure!(!keys.is_empty(), "it has no vectors");
    ensure!(keys.iter().any(|&key| in_training(key)), "none of its words is in the documents: is its language theirs?");
    let (words, columns) = (Vocabulary::new(&keys), values.len() / keys.len());
    let mut table = Matrix::zeros(words.rows(), columns);
    for (&key, vector) in keys.iter().zip(values.chunks_exact(columns)) {
        table.row_mut(words.row(key).expect("the word was just added")).copy_from_slice(vector);
    }
    Ok(WordVectors { words, table: ByteTable::quantize(&table) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::hash_word;

    #[test]
    fn reads_files_however_they_were_saved() {
        for file in [
            "3 3\nTide 1 -0.5 0.25\ntide 9 9 9\nnew_moon 1 1 1\n",
            "\u{FEFF}2 3\r\ntide 1.0 -5e-1 0.25 \r\n\r\n, 0 0 0",
            "tide\t1\t-0.5\t0.25\n",
        ] {
            let (vectors, mut tide) = (parse(file.as_bytes(), &|_| true).unwrap(), [0.0; 4]);
            assert!(vectors.add(hash_word(b"tide"), 1.0, &mut tide));
            assert_eq!((vectors.words.rows(), tide.map(|value| (value * 20.0).round())), (1, [20.0, -10.0, 5.0, 0.0]));
        }
    }

    #[test]
    fn names_what_is_wrong() {
        for (file, cause) in [
            (&b""[..], "no vectors"),
            (b"2 2\ntide 1 2\nmoon 1\n", "line 3 has 1 numbers, not 2"),
            (b"tide 1 2\nmoon 1 NaN\n", "line 2: \"NaN\" is not a number"),
            (b"tide\nmoon\n", "line 1 has no numbers"),
            (b"5 2\ntide 1 2\n", "promises 5 words"),
            (b"1 2\ntide \x00\x00\x80\x3F", "binary format"),
            (b"\x1F\x8B\x08", "unpack"),
        ] {
            let message = parse(file, &|_| true).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
        assert!(parse(&b"tide 1 2"[..], &|_| false).unwrap_err().to_string().contains("language"));
    }
}
