//! The functions that `src/js` calls. It has checked the arguments; this side moves text in and results out.

mod dom;
mod input;
mod reply;
mod settings;

use js_sys::{Array, JsString, RangeError};
use wasm_bindgen::prelude::*;

use crate::{Error, Input};
use input::Utf8Text;
use reply::Reply;
use settings::{Item, Settings};

/// The summary of `text`, packed as a [`Reply`].
#[wasm_bindgen]
pub fn summarize(text: &JsString, settings: &Settings) -> Result<JsValue, Error> {
    let text = Utf8Text::copy(text);
    let summary = settings.apply(|summarizer| summarizer.summarize(text.text()))?;
    Ok(Reply::new(&|_, byte| text.utf16_offset(byte)).summary(&summary).finish())
}

/// The explanation of `text`, packed as a [`Reply`].
#[wasm_bindgen]
pub fn explain(text: &JsString, settings: &Settings) -> Result<JsValue, Error> {
    let text = Utf8Text::copy(text);
    let explanation = settings.apply(|summarizer| summarizer.explain(text.text()))?;
    Ok(Reply::new(&|_, byte| text.utf16_offset(byte)).explanation(&explanation).finish())
}

/// One summary of `items`, or its explanation, packed as a [`Reply`].
#[wasm_bindgen(js_name = summarizeMany)]
pub fn summarize_many(
    #[wasm_bindgen(unchecked_param_type = "readonly object[]")] items: &Array,
    settings: &Settings,
    explains: bool,
) -> Result<JsValue, Error> {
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

/// The words of `text`, as `maxWords` counts them.
#[wasm_bindgen(js_name = countWords)]
pub fn count_words(text: &JsString) -> usize {
    crate::count_words(Utf8Text::copy(text).text())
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
