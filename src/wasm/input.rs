//! A JavaScript string as UTF-8, and the way back from byte offsets to the string's own.

use std::cell::Cell;

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use crate::text::utf16_len;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> EncodeResult;

    type EncodeResult;
    #[wasm_bindgen(method, getter)]
    fn read(this: &EncodeResult) -> u32;
    #[wasm_bindgen(method, getter)]
    fn written(this: &EncodeResult) -> usize;
}

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
}

/// One document's text.
pub struct Utf8Text {
    text: String,
    is_ascii: bool,
    /// The last offset converted, in bytes and in UTF-16 units.
    cursor: Cell<(usize, usize)>,
}

impl Utf8Text {
    /// Has the engine encode straight into wasm memory, where a `&str` argument would be copied by a JavaScript loop.
    /// A lone surrogate becomes U+FFFD, which is also one UTF-16 unit, so offsets hold.
    pub fn copy(source: &JsString) -> Self {
        let units = source.length();
        let mut bytes = Vec::new();
        // Room for the worst case, three bytes a unit, would treble the memory that English needs.
        let read = append(source, units as usize + units as usize / 16, &mut bytes);
        if read < units {
            append(&source.slice(read, units), 3 * (units - read) as usize, &mut bytes);
        }
        let is_ascii = bytes.len() == units as usize;
        // SAFETY: `encodeInto` writes only whole, valid UTF-8 sequences, and `append` keeps just what it wrote.
        Self { text: unsafe { String::from_utf8_unchecked(bytes) }, is_ascii, cursor: Cell::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Counts from the offset last asked for, so that a pass over the sentences in order takes linear time.
    pub fn utf16_offset(&self, byte: usize) -> usize {
        if self.is_ascii {
            return byte;
        }
        let byte = self.text.floor_char_boundary(byte);
        let (last_byte, last_unit) = self.cursor.get();
        let unit = match byte >= last_byte {
            true => last_unit + utf16_len(&self.text[last_byte..byte]),
            false => last_unit - utf16_len(&self.text[byte..last_byte]),
        };
        self.cursor.set((byte, unit));
        unit
    }
}

/// Encodes as much of `source` as fits in `room` more bytes, and returns how many of its units that was.
fn append(source: &JsString, room: usize, bytes: &mut Vec<u8>) -> u32 {
    let start = bytes.len();
    bytes.resize(start + room, 0);
    let encoded = ENCODER.with(|encoder| encoder.encode_into(source, &mut bytes[start..]));
    bytes.truncate(start + encoded.written());
    encoded.read()
}
