//! The options of a call, and the models that they can name.

use std::cell::RefCell;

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
    fn slot(this: &Settings) -> Option<usize>;
}

#[wasm_bindgen]
enum LengthName {
    Short = "short",
    Normal = "normal",
    Long = "long",
}

#[wasm_bindgen]
enum FormatName {
    Text = "text",
    Markdown = "markdown",
    Html = "html",
    Lines = "lines",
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
            format: match self.format() {
                FormatName::Markdown => Format::Markdown,
                FormatName::Html => Format::Html,
                FormatName::Lines => Format::Lines,
                _ => Format::Text,
            },
            query: self.query(),
        }
    }
}
