//! The way back from offsets in a page's text to its nodes.

use std::cell::Cell;

use wasm_bindgen::prelude::*;
use web_sys::{Node, Range};

use crate::text::utf16_len;

/// A text node that was read.
struct Place {
    node: Node,
    /// Where it starts in `Places::text`, in bytes and in UTF-16 units.
    byte: usize,
    unit: usize,
}

/// The text nodes that were read, and their text.
#[derive(Default)]
pub struct Places {
    text: String,
    places: Vec<Place>,
    units: usize,
    /// The last offset converted, so that many sentences in one node take linear time.
    cursor: Cell<(usize, usize)>,
}

impl Places {
    /// Records that `node` has `text`, and gives the bytes by which that is known from now on.
    pub fn add(&mut self, node: &Node, text: &str) -> std::ops::Range<usize> {
        let byte = self.text.len();
        self.places.push(Place { node: node.clone(), byte, unit: self.units });
        self.text += text;
        self.units += utf16_len(text);
        // The space keeps the end of one node apart from the start of the next.
        self.text.push(' ');
        byte..byte + text.len()
    }

    /// Counts text that is not read.
    pub fn skip(&mut self, units: u32) {
        self.units = self.units.saturating_add(units as usize);
    }

    pub fn units(&self) -> usize {
        self.units
    }

    /// The offset of `byte` in the element's `textContent`.
    pub fn unit(&self, byte: usize) -> usize {
        let place = self.place(byte);
        let cursor = Some(self.cursor.get()).filter(|&(from, _)| place.byte < from && from <= byte);
        let (from, unit) = cursor.unwrap_or((place.byte, place.unit));
        let unit = unit + utf16_len(self.text.get(from..byte).unwrap_or_default());
        self.cursor.set((byte, unit));
        unit
    }

    pub fn range(&self, bytes: std::ops::Range<usize>) -> Result<Range, JsValue> {
        let (first, last) = (self.place(bytes.start), self.place(bytes.end));
        let range = first.node.owner_document().unwrap_throw().create_range()?;
        let start = (self.unit(bytes.start) - first.unit) as u32;
        range.set_start(&first.node, start)?;
        range.set_end(&last.node, (self.unit(bytes.end) - last.unit) as u32)?;
        if range.collapsed() {
            // A range cannot enter or leave a shadow tree, so it gets the sentence's first node alone.
            range.select_node_contents(&first.node)?;
            range.set_start(&first.node, start)?;
        }
        Ok(range)
    }

    fn place(&self, byte: usize) -> &Place {
        &self.places[self.places.partition_point(|place| place.byte <= byte) - 1]
    }
}
