//! Summaries of live elements. The DOM is read into the same [`Page`](crate::text::formats::html::Page) as HTML is.

mod places;
mod style;
mod walk;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::text;
use crate::text::formats::html::Extent;
use crate::wasm::{Reply, Settings};

/// The summary of the article within `element`, packed as a [`Reply`] with a range for each sentence attached.
#[wasm_bindgen(js_name = summarizeElement)]
pub fn summarize_element(element: &Element, settings: &Settings) -> Result<JsValue, JsValue> {
    let (page, places) = walk::read(element)?;
    let document = text::read_markup(page.into_blocks(Extent::Article), None);
    let summary = settings.apply(|summarizer| summarizer.summarize_document(document))?;
    let ranges = Array::new();
    for sentence in &summary.sentences {
        ranges.push(&places.range(sentence.start..sentence.end)?.into());
    }
    Ok(Reply::new(&|_, byte| places.unit(byte)).summary(&summary).finish_with(&ranges))
}
