//! Feeds html5gum's tokens to a [`Page`], without allocating for any of them.

use super::{Attribute, Clues, Page, Tag};
use crate::Error;
use crate::text::lexicon::Key;
use html5gum::{Emitter, Reader, State, Tokenizer};
use std::convert::Infallible;
use std::ops::Range;
use wide::u8x16;

impl Page {
    /// Adds `html`, which lies at `offset` in the input. Elements that it leaves open stay open.
    pub fn html(&mut self, html: &str, offset: usize) -> Result<(), Error> {
        let sink = Sink {
            page: self,
            html,
            offset,
            position: 0,
            text_start: 0,
            text_end: 0,
            name: Vec::new(),
            is_end_tag: false,
            self_closing: false,
            clues: None,
            attribute_name: Vec::new(),
            keeps_value: false,
            value: Vec::new(),
            last_start_tag: Key::EMPTY,
            is_in_title: false,
            meta: Default::default(),
            error: None,
        };
        match Tokenizer::new_with_emitter(Input(html.as_bytes()), sink).next() {
            Some(Ok(error)) => Err(error),
            _ => Ok(()),
        }
    }
}

/// The unread bytes. The library's own reader is inlined into each of its states, which makes much more code.
struct Input<'a>(&'a [u8]);

impl Reader for Input<'_> {
    type Error = Infallible;

    fn read_byte(&mut self) -> Result<Option<u8>, Infallible> {
        Ok(self.0.split_off_first().copied())
    }

    #[inline(never)]
    fn try_read_string(&mut self, expected: &[u8], case_sensitive: bool) -> Result<bool, Infallible> {
        let Some((next, rest)) = self.0.split_at_checked(expected.len()) else { return Ok(false) };
        let found = if case_sensitive { next == expected } else { next.eq_ignore_ascii_case(expected) };
        if found {
            self.0 = rest;
        }
        Ok(found)
    }

    #[inline(never)]
    fn read_until<'b>(&'b mut self, stops: &[u8], _: &'b mut [u8; 4]) -> Result<Option<&'b [u8]>, Infallible> {
        let (chunks, tail) = self.0.as_chunks::<16>();
        let in_chunks = chunks.iter().enumerate().find_map(|(index, &chunk)| {
            let is_stop = |found, &stop| found | u8x16::from(chunk).simd_eq(u8x16::splat(stop));
            let found = stops.iter().fold(u8x16::splat(0), is_stop).to_bitmask();
            (found != 0).then(|| index * 16 + found.trailing_zeros() as usize)
        });
        let in_tail = || chunks.len() * 16 + tail.iter().take_while(|byte| !stops.contains(byte)).count();
        Ok(self.0.split_off(..in_chunks.unwrap_or_else(in_tail).max(1)))
    }
}

struct Sink<'a> {
    page: &'a mut Page,
    html: &'a str,
    offset: usize,
    /// How far the tokenizer has read.
    position: usize,
    /// The bounds of text that stands in `html` as it reads, and has not gone to the page yet. It arrives in pieces
    /// that may part a character's bytes.
    text_start: usize,
    text_end: usize,
    name: Vec<u8>,
    is_end_tag: bool,
    self_closing: bool,
    clues: Option<Clues>,
    attribute_name: Vec<u8>,
    keeps_value: bool,
    value: Vec<u8>,
    last_start_tag: Key,
    is_in_title: bool,
    /// The property that the current `meta` tag sets, and its content.
    meta: (String, String),
    error: Option<Error>,
}

impl Sink<'_> {
    /// Hands over the waiting text. The next starts where the tokenizer now is.
    #[inline(never)]
    fn flush_text(&mut self) {
        if let Some(text) = self.html.get(self.text_start..self.text_end) {
            self.add_text(text, self.text_start..self.text_end);
        }
        (self.text_start, self.text_end) = (self.position, self.position);
    }

    fn add_text(&mut self, text: &str, source: Range<usize>) {
        if self.is_in_title {
            self.page.titles.tab += text;
        }
        self.page.text(text, self.offset + source.start..self.offset + source.end);
    }

    fn is_meta(&self) -> bool {
        self.name == b"meta"
    }

    #[inline(never)]
    fn add_meta_attribute(&mut self) {
        let value = str::from_utf8(&self.value).unwrap_or_default();
        match &*self.attribute_name {
            b"property" | b"name" if value.starts_with("og:") => self.meta.0 = value.into(),
            b"content" => self.meta.1 = value.into(),
            _ => {}
        }
    }

    /// What is known of the current tag, with its latest attribute taken in.
    #[inline(never)]
    fn clues(&mut self) -> Clues {
        if self.is_meta() {
            self.add_meta_attribute();
        }
        let clues = self.clues.get_or_insert_with(|| Clues::new(&self.name));
        if let Some(attribute) = Attribute::named(&self.attribute_name).filter(|_| clues.wants_attributes()) {
            clues.add(attribute, &self.value);
        }
        self.attribute_name.clear();
        self.value.clear();
        self.keeps_value = false;
        *clues
    }

    #[inline(never)]
    fn init_tag(&mut self, is_end_tag: bool) {
        self.name.clear();
        (self.is_end_tag, self.self_closing, self.clues) = (is_end_tag, false, None);
    }
}

#[inline(never)]
fn append(buffer: &mut Vec<u8>, bytes: &[u8]) {
    buffer.extend_from_slice(bytes);
}

impl Emitter for Sink<'_> {
    /// The only token is the one that stops the tokenizer.
    type Token = Error;

    fn pop_token(&mut self) -> Option<Error> {
        self.error.take()
    }

    fn move_position(&mut self, by: isize) {
        self.position = self.position.wrapping_add_signed(by);
    }

    fn init_string(&mut self) {
        if self.position != self.text_end {
            self.flush_text();
        }
    }

    #[inline(never)]
    fn emit_string(&mut self, text: &[u8]) {
        let start = self.text_end;
        match self.html.as_bytes().get(start..self.position) {
            Some(entity @ [b'&', ..]) if entity != text => {
                self.flush_text();
                self.add_text(str::from_utf8(text).unwrap_or_default(), start..self.position);
            }
            _ => self.text_end = self.position,
        }
    }

    fn emit_eof(&mut self) {
        self.flush_text();
    }

    fn init_start_tag(&mut self) {
        self.init_tag(false);
    }

    fn init_end_tag(&mut self) {
        self.init_tag(true);
    }

    fn push_tag_name(&mut self, name: &[u8]) {
        append(&mut self.name, name);
    }

    fn set_self_closing(&mut self) {
        self.self_closing = true;
    }

    fn init_attribute(&mut self) {
        self.clues();
    }

    fn push_attribute_name(&mut self, name: &[u8]) {
        append(&mut self.attribute_name, name);
    }

    #[inline(never)]
    fn init_attribute_value(&mut self) {
        self.keeps_value = Attribute::named(&self.attribute_name).is_some() || self.is_meta();
    }

    fn push_attribute_value(&mut self, value: &[u8]) {
        if self.keeps_value {
            append(&mut self.value, value);
        }
    }

    #[inline(never)]
    fn emit_current_tag(&mut self) -> Option<State> {
        self.flush_text();
        let clues = self.clues();
        // The `title` of a picture in SVG is ordinary markup, and names only the picture.
        let opens_title =
            clues.tag == Tag::TabTitle && !self.is_end_tag && !self.self_closing && !self.page.is_hidden();
        self.is_in_title = opens_title && self.page.titles.tab.is_empty();
        if self.is_meta() {
            let (property, content) = std::mem::take(&mut self.meta);
            self.page.titles.add_meta(&property, &content);
        }
        if self.is_end_tag {
            self.page.end_tag(clues.name);
            return None;
        }
        self.last_start_tag = clues.name;
        self.error = self.page.start_tag(clues, self.self_closing).err();
        match clues.tag {
            Tag::Script if !self.self_closing => Some(State::ScriptData),
            Tag::Raw if !self.self_closing => Some(State::RawText),
            _ => opens_title.then_some(State::RcData),
        }
    }

    #[inline(never)]
    fn current_is_appropriate_end_tag_token(&mut self) -> bool {
        self.is_end_tag && Key::of_bytes(&self.name) == self.last_start_tag
    }

    #[inline(never)]
    fn emit_current_comment(&mut self) {
        self.flush_text();
        self.error = self.page.read_boundary(self.html.as_bytes().get(..self.position).unwrap_or_default()).err();
    }

    fn should_emit_errors(&mut self) -> bool {
        false
    }

    fn emit_error(&mut self, _: html5gum::Error) {}
    fn set_last_start_tag(&mut self, _: Option<&[u8]>) {}
    fn init_comment(&mut self) {}
    fn push_comment(&mut self, _: &[u8]) {}
    fn init_doctype(&mut self) {}
    fn push_doctype_name(&mut self, _: &[u8]) {}
    fn set_force_quirks(&mut self) {}
    fn set_doctype_public_identifier(&mut self, _: &[u8]) {}
    fn set_doctype_system_identifier(&mut self, _: &[u8]) {}
    fn push_doctype_public_identifier(&mut self, _: &[u8]) {}
    fn push_doctype_system_identifier(&mut self, _: &[u8]) {}
    fn emit_current_doctype(&mut self) {}
    fn init_processing_instruction(&mut self) {}
    fn push_processing_instruction_target(&mut self, _: &[u8]) {}
    fn push_processing_instruction_data(&mut self, _: &[u8]) {}
    fn emit_current_processing_instruction(&mut self) {}
}
