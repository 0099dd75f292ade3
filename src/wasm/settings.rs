//! The options of a call, and the models that they can name.

use std::cell::RefCell;

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use crate::{Error, Format, Length, Model, Options, Summarizer};

#[wasm_bindgen]
extern "C" {
    /// Options that `src/js/arguments.ts` has checked, with a slot in place of the model.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Settings;
    #[wasm_bindgen(method, getter)]
    fn length(this: &Settings) -> LengthName;
    #[wasm_bindgen(method, getter)]
    fn sentences(this: &Settings) -> Option<usize>;
    #[wasm_bindgen(method, getter, js_name = maxWords)]
    fn max_words(this: &Settings) -> Option<usize>;
    #[wasm_bindgen(method, getter, js_name = maxChars)]
    fn max_chars(this: &Settings) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn format(this: &Settings) -> FormatName;
    #[wasm_bindgen(method, getter)]
    fn query(this: &Settings) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn ratio(this: &Settings) -> Option<f32>;
    #[wasm_bindgen(method, getter)]
    fn title(this: &Settings) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn slot(this: &Settings) -> Option<usize>;

    /// One of several documents, which has been checked too.
    pub type Item;
    #[wasm_bindgen(method, getter)]
    pub fn text(this: &Item) -> JsString;
    #[wasm_bindgen(method, getter)]
    pub fn format(this: &Item) -> FormatName;
    #[wasm_bindgen(method, getter)]
    pub fn title(this: &Item) -> Option<String>;
}

#[wasm_bindgen]
enum LengthName {
    Short = "short",
    Normal = "normal",
    Long = "long",
}

#[wasm_bindgen]
pub enum FormatName {
    Text = "text",
    Markdown = "markdown",
    Html = "html",
    Lines = "lines",
}

impl FormatName {
    /// The format, if one was named.
    pub fn given(self) -> Option<Format> {
        match self {
            Self::Text => Some(Format::Text),
            Self::Markdown => Some(Format::Markdown),
            Self::Html => Some(Format::Html),
            Self::Lines => Some(Format::Lines),
            _ => None,
        }
    }
}

thread_local! {
    /// The callers' models that were used last. `src/js/slots.ts` says which goes where.
    static MODELS: RefCell<Vec<Model>> = const { RefCell::new(Vec::new()) };
}

/// Reads a model file into `slot`, which is either in use or the first free one. An error changes nothing.
#[wasm_bindgen(js_name = loadModel)]
pub fn load_model(slot: usize, bytes: &[u8]) -> Result<(), Error> {
    let model = Model::from_bytes(bytes)?;
    MODELS.with_borrow_mut(|models| match models.get_mut(slot) {
        Some(old) => *old = model,
        None => models.push(model),
    });
    Ok(())
}

impl Settings {
    /// Does `work` with the summarizer that these settings describe.
    pub fn apply<T>(&self, work: impl FnOnce(&Summarizer) -> T) -> T {
        MODELS.with_borrow(|models| {
            let model = match self.slot() {
                Some(slot) => &models[slot],
                None => Model::shipped(),
            };
            work(&Summarizer::with_model(model, self.options()))
        })
    }

    fn options(&self) -> Options {
        Options {
            length: match self.length() {
                LengthName::Short => Length::Short,
                LengthName::Long => Length::Long,
                _ => Length::Normal,
            },
            sentences: self.sentences(),
            max_words: self.max_words(),
            max_chars: self.max_chars(),
            format: self.format().given().unwrap_or_default(),
            ratio: self.ratio(),
            title: self.title(),
            query: self.query(),
        }
    }
}
