//! HTML: tokens become a [`Page`], the page's runs become paragraphs, and those of the article become blocks.

mod article;
mod classes;
mod clues;
mod context;
mod nesting;
mod output;
mod page;
mod paragraphs;
mod scripts;
mod streaming;
mod tags;
mod titles;
mod tokens;
mod twins;

pub use clues::{Attribute, Clues};
#[cfg(target_arch = "wasm32")]
pub use clues::{HIDING_CLASS, KEEPS_LINES, MUTED, NARROW_ONLY, READER_ONLY, WIDE_ONLY};
pub use output::Extent;
pub use page::{MAX_DEPTH, Page};
pub use tags::Tag;

use crate::Error;
use crate::text::Blocks;

#[inline(never)]
pub fn read(input: &str) -> Result<Blocks, Error> {
    let mut page = Page::default();
    let html = input.trim_start_matches('\u{FEFF}');
    page.html(html, input.len() - html.len())?;
    Ok(page.into_blocks(Extent::Article))
}
