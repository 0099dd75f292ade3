//! Writes Unicode's decompositions and lower cases in the compact form that `src/text/unicode.rs` reads. The libraries'
//! own tables hardly compress, and would be six times as much to download.

use std::path::PathBuf;
use std::{env, fs, io};

use unicode_normalization::char::decompose_canonical;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    write_table("decompositions.txt", |c| {
        let mut parts = Vec::new();
        decompose_canonical(c, |part| parts.push(part));
        parts
    })?;
    write_table("lower_cases.txt", |c| c.to_lowercase().collect())
}

/// Writes an entry for each character that `map` changes: how far it is past the last one, how many parts it becomes,
/// and the parts. Each number is written as the character with that code. A lone part is given by the bits in which it
/// differs from the character, where that is a small number, since whole alphabets then repeat one entry.
fn write_table(name: &str, map: fn(char) -> Vec<char>) -> io::Result<()> {
    let (mut table, mut previous) = (String::new(), 0);
    // Hangul syllables are taken apart by arithmetic.
    for c in ('\0'..'가').chain('\u{D7A4}'..'\u{30000}') {
        let (code, parts) = (u32::from(c), map(c).into_iter().map(u32::from).collect::<Vec<_>>());
        let entry = match parts[..] {
            [same] if same == code => continue,
            [near] if near ^ code < 0x4000 => vec![code - previous, 0, near ^ code],
            _ => [&[code - previous, parts.len() as u32], &parts[..]].concat(),
        };
        table.extend(entry.into_iter().map(|number| char::from_u32(number).expect("no number is a surrogate")));
        previous = code;
    }
    fs::write(PathBuf::from(env::var_os("OUT_DIR").expect("Cargo names a folder")).join(name), table)
}
