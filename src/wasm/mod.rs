//! The functions that `src/js` calls. It has checked the arguments; this side moves text in and results out.

mod dom;
mod input;
mod reply;
mod settings;

use js_sys::{Array, JsString, RangeError};
use wasm_bindgen::prelude::*;

use crate::Error;
use input::Input;
use reply::Reply;
use settings::Settings;

/// One summary of `texts`, packed as a [`Reply`].
#[wasm_bindgen]
pub fn summarize(
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] texts: &Array,
    settings: &Settings,
) -> Result<JsValue, Error> {
    let inputs: Vec<_> = texts.iter().map(|text| Input::copy(text.unchecked_ref())).collect();
    let texts: Vec<_> = inputs.iter().map(Input::text).collect();
    let summary = settings.apply(|summarizer| summarizer.summarize_many(&texts))?;
    let mut reply = Reply::default();
    reply.summary(&summary, |document, byte| inputs[document].utf16_offset(byte));
    Ok(reply.finish(&JsValue::UNDEFINED))
}

/// The explanation of `text`, packed as a [`Reply`] with the topics' words attached.
#[wasm_bindgen]
pub fn explain(text: &JsString, settings: &Settings) -> Result<JsValue, JsValue> {
    let input = Input::copy(text);
    let explanation = settings.apply(|summarizer| summarizer.explain(input.text()))?;
    let mut reply = Reply::default();
    reply.explanation(&explanation, |_, byte| input.utf16_offset(byte));
    Ok(reply.finish(&serde_wasm_bindgen::to_value(&explanation.topic_words)?))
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
