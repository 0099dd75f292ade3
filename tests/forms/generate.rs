//! Writes a clean document (paragraphs between blank lines) again, as people paste and save it.

use fastrand::Rng;
use unicode_normalization::UnicodeNormalization;

pub struct Form {
    pub name: &'static str,
    pub write: fn(&str, &mut Rng) -> String,
}

/// Forms that change only which characters spell the text.
pub const SPELLINGS: &[Form] = &[
    Form { name: "crlf", write: |text, _| text.replace('\n', "\r\n") },
    Form { name: "byte-order mark", write: |text, _| format!("\u{FEFF}{text}") },
    Form { name: "tabs", write: |text, rng| respace(text, "\t", rng).replace("\n\n", "\n\n\t") },
    Form { name: "doubled spaces", write: |text, rng| respace(text, "  ", rng) },
    Form { name: "non-breaking spaces", write: |text, rng| respace(text, "\u{A0}", rng) },
    Form { name: "curly quotes", write: |text, _| curl(text) },
    Form { name: "straight quotes", write: |text, _| straighten(text) },
    Form { name: "decomposed accents", write: |text, _| text.nfd().collect() },
    Form { name: "ligatures", write: |text, _| text.replace("ffi", "ﬃ").replace("fi", "ﬁ").replace("fl", "ﬂ") },
    Form {
        name: "soft hyphens",
        write: |text, rng| sprinkle(text, rng, '\u{AD}', |a, b| a.is_alphabetic() && b.is_alphabetic()),
    },
    Form { name: "zero-width", write: |text, rng| sprinkle(text, rng, '\u{200B}', |_, _| true) },
];

/// Forms that change its lines and pages, or add to it.
pub const LAYOUTS: &[Form] = &[
    Form { name: "single newlines", write: |text, _| text.replace("\n\n", "\n") },
    Form { name: "cited", write: cite },
    Form { name: "wrapped", write: |text, rng| wrap(text, rng.usize(60..100), false) },
    Form { name: "hyphenated", write: |text, rng| wrap(text, rng.usize(60..100), true) },
    Form { name: "paged", write: |text, rng| paginate(&wrap(text, rng.usize(60..100), false), rng) },
];

/// Wrapped with no blank lines, as text comes out of a PDF. A paragraph that fills its last line cannot be seen to end.
pub const PDF: Form = Form {
    name: "wrapped, single newlines",
    write: |text, rng| wrap(text, rng.usize(60..100), false).replace("\n\n", "\n"),
};

/// A sentence's text with the differences between the forms taken out, for comparing them.
pub fn essence(text: &str) -> String {
    let mut in_citation = false;
    let kept = text.nfkd().filter(|&c| {
        in_citation = c == '[' || in_citation && (c.is_ascii_digit() || c == ',' || c == ' ');
        c.is_alphanumeric() && !in_citation
    });
    kept.collect()
}

fn respace(text: &str, space: &str, rng: &mut Rng) -> String {
    text.split_inclusive(' ')
        .map(|word| if rng.usize(..6) == 0 { word.replace(' ', space) } else { word.into() })
        .collect()
}

fn straighten(text: &str) -> String {
    text.replace(['“', '”'], "\"").replace(['‘', '’'], "'")
}

fn curl(text: &str) -> String {
    let mut before = ' ';
    let curled = text.chars().map(|c| {
        let opens = std::mem::replace(&mut before, c).is_whitespace();
        match c {
            '"' => ['”', '“'][usize::from(opens)],
            '\'' => ['’', '‘'][usize::from(opens)],
            _ => c,
        }
    });
    curled.collect()
}

fn sprinkle(text: &str, rng: &mut Rng, extra: char, fits_between: fn(char, char) -> bool) -> String {
    let mut out = String::new();
    for c in text.chars() {
        if rng.usize(..12) == 0 && out.chars().next_back().is_some_and(|before| fits_between(before, c)) {
            out.push(extra);
        }
        out.push(c);
    }
    out
}

/// Adds marks after stops and commas, as an encyclopedia does, and before them, as a paper does.
fn cite(text: &str, rng: &mut Rng) -> String {
    let cited = text.split_inclusive([' ', '\n']).map(|chunk| {
        let (word, space) = chunk.split_at(chunk.trim_end().len());
        let number = rng.u32(1..120);
        match (
            word.strip_suffix(['.', ',']).filter(|bare| bare.len() > 4 && bare.chars().all(char::is_lowercase)),
            rng.usize(..6),
        ) {
            (Some(_), 0) => format!("{word}[{number}]{space}"),
            (Some(_), 1) => format!("{word}[{number}][{}]{space}", number + 1),
            (Some(bare), 2) => format!("{bare} [{number}, {}]{}{space}", number + 3, &word[bare.len()..]),
            _ => chunk.into(),
        }
    });
    cited.collect()
}

fn wrap(text: &str, width: usize, hyphenates: bool) -> String {
    let mut out = String::new();
    for paragraph in text.split('\n') {
        let mut column = 0;
        for mut word in paragraph.split(' ') {
            if column > 0 && column + 1 + word.chars().count() > width {
                if let Some((first, rest)) = break_word(word, width.saturating_sub(column + 2)).filter(|_| hyphenates) {
                    out += &format!(" {}-", first.trim_end_matches('-'));
                    word = rest;
                }
                out.push('\n');
                column = 0;
            } else if column > 0 {
                out.push(' ');
                column += 1;
            }
            out += word;
            column += word.chars().count();
        }
        out.push('\n');
    }
    out
}

/// Breaks a word at its own hyphen, or else before a consonant and a vowel, within `room` letters.
fn break_word(word: &str, room: usize) -> Option<(&str, &str)> {
    let letters = word.as_bytes();
    let is_vowel = |at: usize| b"aeiouy".contains(&letters[at]);
    let place = (3..=room.min(word.len().saturating_sub(3))).rev().find(|&at| match word.contains('-') {
        true => letters[at - 1] == b'-' && letters[at - 2].is_ascii_alphabetic() && letters[at].is_ascii_alphabetic(),
        false => letters[at - 2..at + 3].iter().all(u8::is_ascii_lowercase) && !is_vowel(at) && is_vowel(at + 1),
    });
    place.map(|at| word.split_at(at))
}

fn paginate(text: &str, rng: &mut Rng) -> String {
    let lines: Vec<_> = text.lines().collect();
    let style = rng.usize(..3);
    let pages = lines.chunks(rng.usize(20..45).min(lines.len() / 3 + 1)).zip(1..).map(|(lines, page)| {
        let (body, header) = (lines.join("\n"), "Quarterly Review of Local Affairs");
        match style {
            0 => format!("{header}\n\n{body}\n\n{page}\n\u{C}"),
            1 => format!("{body}\n\nPage {page} of 99\n{header}\n\n"),
            _ => format!("{body}\n- {page} -\n{header}\n"),
        }
    });
    pages.collect()
}
