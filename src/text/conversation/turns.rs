//! Collects turns, and spells each person's name one way in all of them.

use crate::text::characters::{is_accent, is_invisible};
use crate::text::{Interner, Turn, pair_key};

pub struct Turns {
    pub list: Vec<Turn>,
    people: Interner,
    /// Each person's name as it was first written.
    names: Vec<String>,
}

impl Default for Turns {
    fn default() -> Self {
        Self { list: Vec::new(), people: Interner::with_capacity(8), names: Vec::new() }
    }
}

impl Turns {
    /// Adds a turn that comes after all so far, and gives its index. An empty name is that of no one.
    #[inline(never)]
    pub fn add(&mut self, name: &str) -> u32 {
        let speaker = (!name.is_empty()).then(|| {
            let person = self.people.intern(name_key(name)) as usize;
            if person == self.names.len() {
                let mut spelling = String::new();
                for c in name.chars().filter(|&c| !is_invisible(c)) {
                    if !c.is_whitespace() || !spelling.ends_with(' ') {
                        spelling.push(if c.is_whitespace() { ' ' } else { c });
                    }
                }
                self.names.push(spelling);
            }
            self.names[person].clone()
        });
        let order = self.list.len() as u32;
        self.list.push(Turn { speaker, order });
        order
    }

    /// The index of the turn in which `name` speaks now: the last one if it is theirs, or else a new one.
    #[inline(never)]
    pub fn speak(&mut self, name: &str) -> u32 {
        match self.list.last() {
            Some(last) if name_key(last.speaker.as_deref().unwrap_or("")) == name_key(name) => last.order,
            _ => self.add(name),
        }
    }
}

/// The same for "Ana Silva", "ANA SILVA" and "Silva, Ana".
#[inline(never)]
pub fn name_key(name: &str) -> u64 {
    let (mut key, mut word) = (0u64, 0);
    for c in name.chars().filter(|&c| !is_invisible(c) && !is_accent(c)) {
        if c.is_alphanumeric() {
            word = pair_key(word, u64::from(c.to_ascii_lowercase()));
        } else {
            key = key.wrapping_add(std::mem::take(&mut word));
        }
    }
    key.wrapping_add(word)
}
