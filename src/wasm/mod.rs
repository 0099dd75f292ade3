//! The functions that `src/js` calls. It has checked the arguments; this side moves text in and results out.

mod dom;
mod input;
mod reply;
mod settings;

use js_sys::{Array, JsString, RangeError};
use wasm_bindgen::prelude::*;

use crate::{Error, Input, Summarizer};
use input::Utf8Text;
use reply::Reply;
use settings::{Item, Settings};

/// The memory that even a document of a sentence or two takes while it is summarized with others.
const LEAST_BYTES_PER_DOCUMENT: usize = 4000;

/// The summary of `text`, packed as a [`Reply`].
#[wasm_bindgen]
pub fn summarize(text: &JsString, settings: &Settings) -> Result<JsValue, Error> {
    answer(text, settings, &|summarizer, text, reply| Ok(reply.summary(&summarizer.summarize(text)?).finish()))
}

/// The explanation of `text`, packed as a [`Reply`].
#[wasm_bindgen]
pub fn explain(text: &JsString, settings: &Settings) -> Result<JsValue, Error> {
    answer(text, settings, &|summarizer, text, reply| Ok(reply.explanation(&summarizer.explain(text)?).finish()))
}

/// One summary of `items`, or its explanation, packed as a [`Reply`].
#[wasm_bindgen(js_name = summarizeMany)]
pub fn summarize_many(
    #[wasm_bindgen(unchecked_param_type = "readonly object[]")] items: &Array,
    settings: &Settings,
    explains: bool,
) -> Result<JsValue, Error> {
    // The allocator grows memory a page at a time, and V8 may collect garbage at each growth, which takes time in
    // proportion to the caller's documents. Freeing one large block leaves the allocator with room for most of the work.
    let mut room = Vec::<u8>::new();
    _ = room.try_reserve((items.length() as usize).saturating_mul(LEAST_BYTES_PER_DOCUMENT));
    drop(std::hint::black_box(room));
    let copy = |item: Item| (Utf8Text::copy(&item.text()), item.format().given(), item.title());
    let items: Vec<_> = items.iter().map(|item| copy(item.unchecked_into())).collect();
    let inputs =
        items.iter().map(|(text, format, title)| Input { text: text.text(), format: *format, title: title.as_deref() });
    let inputs: Vec<_> = inputs.collect();
    let offset = |document: usize, byte| items[document].0.utf16_offset(byte);
    let mut reply = Reply::new(&offset);
    settings.apply(|summarizer| match explains {
        true => Ok(reply.explanation(&summarizer.explain_inputs(&inputs)?).finish()),
        false => Ok(reply.summary(&summarizer.summarize_inputs(&inputs)?).finish()),
    })
}

/// The description of `text`, packed as a [`Reply`].
#[wasm_bindgen]
pub fn describe(text: &JsString, settings: &Settings) -> Result<JsValue, Error> {
    answer(text, settings, &|summarizer, text, reply| Ok(reply.summary(&summarizer.describe(text)?).finish()))
}

/// The sections of `text`, packed as a [`Reply`].
#[wasm_bindgen]
pub fn outline(text: &JsString, settings: &Settings) -> Result<JsValue, Error> {
    answer(text, settings, &|summarizer, text, reply| Ok(reply.sections(&summarizer.outline(text)?).finish()))
}

/// The keywords of `text`, packed as a [`Reply`].
#[wasm_bindgen]
pub fn keywords(text: &JsString, settings: &Settings, count: usize) -> Result<JsValue, Error> {
    answer(text, settings, &|summarizer, text, reply| Ok(reply.keywords(&summarizer.keywords(text, count)?).finish()))
}

/// The words of `text`, as `maxWords` counts them.
#[wasm_bindgen(js_name = countWords)]
pub fn count_words(text: &JsString) -> usize {
    crate::count_words(Utf8Text::copy(text).text())
}

/// Calls a summarizer with one text, and writes the result.
type Work<'a> = &'a dyn Fn(&Summarizer, &str, &mut Reply) -> Result<JsValue, Error>;

#[inline(never)]
fn answer(text: &JsString, settings: &Settings, work: Work) -> Result<JsValue, Error> {
    let text = Utf8Text::copy(text);
    settings.apply(|summarizer| work(summarizer, text.text(), &mut Reply::new(&|_, byte| text.utf16_offset(byte))))
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let message = error.to_string();
        match error {
            Error::NotAModel | Error::NewerModel(_) | Error::DamagedModel(_) => js_sys::Error::new(&message).into(),
            _ => RangeError::new(&message).into(),
        }
    }
}
