//! Plain text in, sentences and roles out.

mod boundaries;
mod conversations;
mod layout;
mod roles;
mod titles;

use crate::text::{Document, Format, Role, read};

fn document(input: &str) -> Document {
    read(input, Format::Text).unwrap()
}

fn texts(document: &Document, wanted: impl Fn(&super::Sentence) -> bool) -> Vec<String> {
    let sentences = document.sentences.iter().filter(|sentence| wanted(sentence));
    sentences.map(|sentence| document.text[sentence.text.clone()].into()).collect()
}

fn sentences(input: &str) -> Vec<String> {
    texts(&document(input), |_| true)
}

fn with_role(input: &str, role: Role) -> Vec<String> {
    texts(&document(input), |sentence| sentence.role == role)
}

fn prose(input: &str) -> Vec<String> {
    with_role(input, Role::Prose)
}
